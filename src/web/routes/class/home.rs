//! What a class's code leads to: the question who you are, or a pupil's own work.

use std::sync::Arc;

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::{FromRequestParts, State};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use serde::Deserialize;

use crate::store::Store;
use crate::store::pupil_sign_in::Enrollment;
use crate::web::error::Result;
use crate::web::extract::class_access::ClassAccess;
use crate::web::http::extractors::Query;
use crate::web::http::policy::Policy;
use crate::web::input::class_code;
use crate::web::input::pupil_sessions::PupilSessions;
use crate::web::input::visitor::Visitor;
use crate::web::route_table::RouteTable;
use crate::web::services::progress::{Work, improvements};
use crate::web::services::pupils::Pupils;
use crate::web::state::AppState;
use crate::web::urls;
use crate::web::views::class_code_page::ClassCodePage;
use crate::web::views::clock_text::clock_text;
use crate::web::views::due_text::due_text;
use crate::web::views::join_page::{JoinForm, JoinPage};
use crate::web::views::page_context::PageContext;
use crate::web::views::thumbnail::Thumbnail;

/// So many assignments are shown with their boards. The rest are a list.
const MAX_IN_FRONT: usize = 6;

pub fn routes() -> RouteTable {
    RouteTable::default().route(Policy::PRIVATE_PAGE, "/c", get(enter_code)).route(
        Policy::PRIVATE_PAGE,
        "/c/{code}/me",
        get(own_page),
    )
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
#[template(path = "class/puzzles.html")]
struct PuzzlesPage {
    page: PageContext,
    pupil: Enrollment,
    in_front: Vec<Work>,
    earlier: Vec<Work>,
    improvements: Vec<&'static str>,
    has_joined_already: bool,
}

#[derive(FromRequestParts)]
#[from_request(state(AppState))]
pub struct HomeRequest {
    page: PageContext,
    sessions: PupilSessions,
    pupils: State<Arc<Pupils>>,
    store: State<Store>,
}

impl HomeRequest {
    async fn work_of(self, pupil: Enrollment, has_joined_already: bool) -> Result<Response> {
        let progress = self.pupils.own_progress(&pupil).await?;
        let (mut in_front, mut earlier) = (Vec::new(), Vec::new());
        for work in Work::list(&self.store.assignments(pupil.class.id).await?, &progress) {
            let is_newest = in_front.is_empty() && earlier.is_empty();
            let is_wanted = !work.assignment.closed && (is_newest || !work.is_done());
            if is_wanted && in_front.len() < MAX_IN_FRONT { in_front.push(work) } else { earlier.push(work) }
        }
        let mut improvements = improvements(&progress);
        improvements.retain(|&words| !pupil.class.hides_clock || words != "Faster");
        let cookie = self.sessions.renew(&pupil.class.code);
        let page = PuzzlesPage { page: self.page, pupil, in_front, earlier, improvements, has_joined_already };
        Ok((cookie, page).into_response())
    }
}

/// On shared devices it asks each time, so that the next child does not land in the last one's work.
pub async fn arrive(
    request: HomeRequest,
    ClassAccess { class, pupil, .. }: ClassAccess,
    visitor: Visitor,
    Query(form): Query<JoinForm>,
) -> Result<Response> {
    let Some(pupil) = pupil.filter(|_| form.return_code.is_empty() && !class.shared_devices) else {
        let pupils = request.pupils.list(class.id).await?;
        return Ok((visitor, JoinPage { page: request.page, class, pupils, form, refusal: None }).into_response());
    };
    if let Some(number) = form.puzzle
        && request.store.pupil_puzzle_by_number(pupil.pupil_id, number).await?.is_some()
    {
        return Ok(Redirect::to(&urls::class_puzzle(&class.code, number)).into_response());
    }
    request.work_of(pupil, form.has_joined_already).await
}

async fn own_page(request: HomeRequest, ClassAccess { class, pupil, .. }: ClassAccess) -> Result<Response> {
    match pupil {
        Some(pupil) => request.work_of(pupil, false).await,
        None => Ok(Redirect::to(&urls::class(&class.code)).into_response()),
    }
}
