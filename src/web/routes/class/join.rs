//! What a class's code leads to: joining, returning, leaving, and the pupil's own list of puzzles.

use std::sync::Arc;

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::{FromRequestParts, State};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum_extra::extract::CookieJar;
use serde::Deserialize;

use crate::store::Store;
use crate::store::classes::Class;
use crate::store::pupil_progress::PupilProgress;
use crate::store::pupils::Enrollment;
use crate::sudoku::rated::RatedPuzzle;
use crate::web::error::{Error, Result};
use crate::web::extract::class_access::ClassAccess;
use crate::web::http::client_ip::ClientIp;
use crate::web::http::cookies;
use crate::web::http::extractors::{Form, Query};
use crate::web::http::policy::Policy;
use crate::web::input::class_code;
use crate::web::input::pupil_sessions::PupilSessions;
use crate::web::input::visitor::Visitor;
use crate::web::route_table::RouteTable;
use crate::web::services::pupils::Pupils;
use crate::web::state::AppState;
use crate::web::urls;
use crate::web::views::class_code_page::ClassCodePage;
use crate::web::views::page_context::PageContext;
use crate::web::views::thumbnail::Thumbnail;

pub fn routes() -> RouteTable {
    RouteTable::default()
        .route(Policy::PRIVATE_PAGE, "/c", get(enter_code))
        .route(Policy::PRIVATE_PAGE, "/c/{code}", get(show).post(join))
        .route(Policy::PRIVATE_PAGE, "/c/{code}/return", post(return_with_code))
        .route(Policy::PRIVATE_PAGE, "/c/{code}/leave", post(leave))
}

#[derive(Deserialize)]
struct CodeQuery {
    #[serde(default)]
    code: String,
}

async fn enter_code(page: PageContext, Query(CodeQuery { code }): Query<CodeQuery>) -> Response {
    match class_code::normalize(&code).as_str() {
        "" => ClassCodePage { page, code, refusal: None }.into_response(),
        normalized => Redirect::to(&urls::class(normalized)).into_response(),
    }
}

#[derive(Template, WebTemplate)]
#[template(path = "class/join.html")]
struct JoinPage {
    page: PageContext,
    class: Class,
    form: JoinForm,
    refusal: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct JoinForm {
    name: String,
    #[serde(rename = "back")]
    return_code: String,
    /// Present if the form is from our own page, which came with a cookie.
    form_key: Option<String>,
    #[serde(rename = "joined")]
    has_joined_already: bool,
}

#[derive(Template, WebTemplate)]
#[template(path = "class/puzzles.html")]
struct PuzzlesPage {
    page: PageContext,
    pupil: Enrollment,
    puzzles: Vec<(PupilProgress, RatedPuzzle)>,
    has_joined_already: bool,
}

impl PuzzlesPage {
    fn is_all_done(&self) -> bool {
        self.puzzles.iter().all(|(progress, _)| progress.is_done())
    }
}

async fn show(
    State(store): State<Store>,
    page: PageContext,
    ClassAccess { class, pupil }: ClassAccess,
    visitor: Visitor,
    sessions: PupilSessions,
    Query(form): Query<JoinForm>,
) -> Result<Response> {
    let Some(pupil) = pupil.filter(|_| form.return_code.is_empty()) else {
        return Ok((visitor, JoinPage { page, class, form, refusal: None }).into_response());
    };
    let progress = store.pupil_progress(class.id, pupil.pupil_id).await?;
    let puzzles = progress.into_iter().zip(store.pupil_puzzles(&pupil).await?).collect();
    let list = PuzzlesPage { page, pupil, puzzles, has_joined_already: form.has_joined_already };
    Ok((sessions.renew(&class.code), list).into_response())
}

/// What both forms of the join page need.
#[derive(FromRequestParts)]
#[from_request(state(AppState))]
struct SignIn {
    page: PageContext,
    access: ClassAccess,
    visitor: Visitor,
    sessions: PupilSessions,
    pupils: State<Arc<Pupils>>,
}

impl SignIn {
    /// The join page sets the visitor's cookie. A browser that does not send it back would lose the pupil's too.
    fn check_cookies(&self, form: &JoinForm) -> Result<()> {
        if form.form_key.is_some() && self.visitor.is_new {
            return Err(Error::bad_request(
                "This browser did not keep the site's cookie, so it cannot remember who you are. \
                 Allow cookies for this site, or ask your teacher. Then try again.",
            ));
        }
        Ok(())
    }

    fn refuse(self, error: Error, form: JoinForm) -> Response {
        let Self { page, access: ClassAccess { class, .. }, visitor, .. } = self;
        (visitor, error.on_page(|refusal| JoinPage { page, class, form, refusal })).into_response()
    }

    /// Sets the pupil's cookie, and makes room for it among those of other classes.
    async fn cookies_with(&self, token: &str) -> Result<CookieJar> {
        let enrollments = self.pupils.enrollments(&self.sessions).await?;
        let jar = cookies::remove_some(CookieJar::new(), self.sessions.surplus(&enrollments));
        Ok(jar.add(PupilSessions::cookie(&self.access.class.code, token)))
    }
}

async fn join(sign_in: SignIn, Form(form): Form<JoinForm>) -> Result<Response> {
    if let Err(error) = sign_in.check_cookies(&form) {
        return Ok(sign_in.refuse(error, form));
    }
    let ClassAccess { class, pupil } = &sign_in.access;
    // An old copy of the join page. Whoever typed the name may or may not be the pupil who is signed in.
    if pupil.is_some() && form.form_key.is_some() {
        return Ok(Redirect::to(&urls::class_already_joined(&class.code)).into_response());
    }
    let first_puzzle = Redirect::to(&urls::class_puzzle(&class.code, 1));
    Ok(match sign_in.pupils.join(class, pupil.as_ref(), &form.name).await {
        Ok(Some(token)) => (sign_in.cookies_with(&token).await?, first_puzzle).into_response(),
        Ok(None) => first_puzzle.into_response(),
        Err(error) => sign_in.refuse(error, form),
    })
}

async fn return_with_code(sign_in: SignIn, client: ClientIp, Form(form): Form<JoinForm>) -> Result<Response> {
    if let Err(error) = sign_in.check_cookies(&form) {
        return Ok(sign_in.refuse(error, form));
    }
    let class = &sign_in.access.class;
    let Some(token) = sign_in.pupils.redeem_return_code(client, class, &form.return_code).await? else {
        let error = Error::not_found("That return code is wrong, used or too old. Ask your teacher for a new one.");
        return Ok(sign_in.refuse(error, form));
    };
    Ok((sign_in.cookies_with(&token).await?, Redirect::to(&urls::class(&class.code))).into_response())
}

/// "I'm someone else". The pupil's work stays, and the teacher can give it back.
async fn leave(ClassAccess { class, .. }: ClassAccess) -> (CookieJar, Redirect) {
    let jar = CookieJar::new().add(cookies::removal(PupilSessions::cookie(&class.code, "")));
    (jar, Redirect::to(&urls::class(&class.code)))
}
