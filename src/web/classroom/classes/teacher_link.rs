//! The teacher link. Opening it leaves its secret in a cookie, and leads on to pages that hold none.

use axum::http::Uri;
use axum_extra::extract::CookieJar;

use super::service::Classes;
use super::teacher::Teacher;
use crate::web::base::prelude::*;

pub fn routes() -> RouteTable {
    let back_to_class = async |teacher: Teacher| Redirect::to(&teacher.path());
    let open = async |link: OpenedLink| link.lead_on().await;
    RouteTable::default()
        .route(Policy::PRIVATE_PAGE, "/t/{secret}", get(open).post(open))
        .route(Policy::PRIVATE_PAGE, "/t/{secret}/{*page}", get(open).post(open))
        .route(Policy::PRIVATE_PAGE, "/class/{code}/link", get(back_to_class).post(show))
}

#[derive(Deserialize)]
struct SecretInPath {
    secret: String,
}

#[derive(FromRequestParts)]
#[from_request(state(AppState))]
pub struct OpenedLink {
    classes: State<Arc<Classes>>,
    store: State<Store>,
    path: Path<SecretInPath>,
    uri: Uri,
}

impl OpenedLink {
    /// Whatever follows the secret is kept, so a link to any of the class's pages leads there.
    pub async fn lead_on(self) -> Result<(CookieJar, Redirect)> {
        let Self { classes, store, path: Path(SecretInPath { secret }), uri } = self;
        let teacher = Teacher::by_link(&store, &secret).await?;
        // The pages open even if this cannot be written.
        classes.note_link_taken(&teacher.class).await.ok();
        let page = uri.path().splitn(4, '/').nth(3).map_or_else(|| teacher.path(), |name| teacher.page(name));
        let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
        Ok((CookieJar::new().add(teacher.cookie()), Redirect::temporary(&(page + &query))))
    }
}

#[derive(Template, WebTemplate)]
#[template(path = "classroom/classes/teacher_link.html")]
struct LinkPage {
    page: PageContext,
    teacher: Teacher,
    link: String,
}

/// It answers only a button, so no address shows the link.
async fn show(State(classes): State<Arc<Classes>>, page: PageContext, teacher: Teacher) -> LinkPage {
    classes.note_link_taken(&teacher.class).await.ok();
    LinkPage { link: page.origin.url(&urls::teacher_link(&teacher.secret)), page, teacher }
}
