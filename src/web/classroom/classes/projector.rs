//! The class's code, large enough for a projector.

use crate::web::base::prelude::*;
use crate::web::classroom::sign_in::class_access::ClassAccess;
use crate::web::enrollment::Class;

pub fn routes() -> RouteTable {
    RouteTable::default().route(Policy::PRIVATE_PAGE, "/c/{code}/projector", get(show))
}

#[derive(Template, WebTemplate)]
#[template(path = "classroom/classes/projector.html")]
struct ProjectorPage {
    page: PageContext,
    class: Class,
}

#[derive(Deserialize)]
struct PassQuery {
    #[serde(default)]
    pass: String,
}

/// Its address never holds the teacher's secret. The code alone opens it, and with the pass from the teacher's page it
/// also opens while the school's address is throttled for wrong codes.
async fn show(
    State(store): State<Store>,
    page: PageContext,
    Path(code): Path<String>,
    Query(PassQuery { pass }): Query<PassQuery>,
    access: std::result::Result<ClassAccess, Response>,
) -> Result<Response> {
    let class = match access {
        Ok(access) => access.class,
        Err(refusal) => match store.class_by_projector_pass(&code, &pass).await? {
            Some(class) => class,
            None => return Ok(refusal),
        },
    };
    Ok(ProjectorPage { page, class }.into_response())
}
