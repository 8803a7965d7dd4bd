//! What a class's code leads to: joining, returning, leaving, and the pupil's own list of puzzles.

use std::sync::Arc;

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::State;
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
use crate::web::route_table::RouteTable;
use crate::web::services::pupils::Pupils;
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
}

#[derive(Template, WebTemplate)]
#[template(path = "class/puzzles.html")]
struct PuzzlesPage {
    page: PageContext,
    pupil: Enrollment,
    puzzles: Vec<(PupilProgress, RatedPuzzle)>,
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
    Query(form): Query<JoinForm>,
) -> Result<Response> {
    let Some(pupil) = pupil.filter(|_| form.return_code.is_empty()) else {
        return Ok(JoinPage { page, class, form, refusal: None }.into_response());
    };
    let progress = store.pupil_progress(class.id, pupil.pupil_id).await?;
    let puzzles = progress.into_iter().zip(store.pupil_puzzles(&pupil).await?).collect();
    Ok(PuzzlesPage { page, pupil, puzzles }.into_response())
}

async fn join(
    State(pupils): State<Arc<Pupils>>,
    page: PageContext,
    access: ClassAccess,
    Form(form): Form<JoinForm>,
) -> Response {
    match pupils.join(&access.class, access.pupil.as_ref(), &form.name).await {
        Ok(token) => {
            let jar = token.map(|token| CookieJar::new().add(PupilSessions::cookie(&access.class.code, &token)));
            (jar, Redirect::to(&urls::class_puzzle(&access.class.code, 1))).into_response()
        }
        Err(error) => error.on_page(|refusal| JoinPage { page, class: access.class, form, refusal }),
    }
}

async fn return_with_code(
    State(pupils): State<Arc<Pupils>>,
    page: PageContext,
    client: ClientIp,
    ClassAccess { class, .. }: ClassAccess,
    Form(form): Form<JoinForm>,
) -> Result<Response> {
    let Some(token) = pupils.redeem_return_code(client, &class, &form.return_code).await? else {
        let error = Error::not_found("That return code is wrong, used or too old. Ask your teacher for a new one.");
        return Ok(error.on_page(|refusal| JoinPage { page, class, form, refusal }));
    };
    let jar = CookieJar::new().add(PupilSessions::cookie(&class.code, &token));
    Ok((jar, Redirect::to(&urls::class(&class.code))).into_response())
}

/// "I'm someone else". The pupil's work stays, and the teacher can give it back.
async fn leave(ClassAccess { class, .. }: ClassAccess) -> (CookieJar, Redirect) {
    let jar = CookieJar::new().add(cookies::removal(PupilSessions::cookie(&class.code, "")));
    (jar, Redirect::to(&urls::class(&class.code)))
}
