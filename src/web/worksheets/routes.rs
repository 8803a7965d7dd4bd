//! Printable worksheets.

use axum::http::{HeaderMap, header};

use super::api::{PrepareWorksheetRequest, PrepareWorksheetResponse};
use super::form::{MAX_WORKSHEET_PUZZLES, WorksheetForm};
use super::service::Worksheets;
use crate::sudoku::grid::Givens;
use crate::web::base::prelude::*;
use crate::web::base::{ListForm, Thumbnail};
use crate::web::enrollment::PupilSessions;
use crate::web::generate::{kind_cards, kind_menu};
use crate::web::puzzles::ChosenPuzzles;

pub fn routes() -> RouteTable {
    RouteTable::default()
        .route(Policy::PAGE, "/worksheet", get(async |page| WorksheetPage::blank(page)).post(form_with_chosen))
        .route(Policy::PAGE, "/worksheet.pdf", get(pdf).post(pdf))
        .api(Policy::API, routes!(prepare))
}

#[derive(Template, WebTemplate)]
#[template(path = "worksheets/page.html")]
struct WorksheetPage {
    page: PageContext,
    form: WorksheetForm,
    refusal: Option<Message>,
}

impl WorksheetPage {
    const fn sample_grid(&self) -> Thumbnail {
        Thumbnail::of(&Givens::EMPTY)
    }

    fn blank(page: PageContext) -> Self {
        Self { page, form: WorksheetForm::suggested(String::new()), refusal: None }
    }
}

async fn form_with_chosen(page: PageContext, chosen: Result<ListForm<ChosenPuzzles>>) -> Response {
    match chosen.and_then(|ListForm(chosen)| WorksheetForm::of_chosen(&chosen)) {
        Ok(form) => WorksheetPage { page, form, refusal: None }.into_response(),
        Err(error) => refuse_on_blank_form(page, error),
    }
}

async fn pdf(
    State(worksheets): State<Arc<Worksheets>>,
    pupil_sessions: PupilSessions,
    page: PageContext,
    headers: HeaderMap,
    form: Result<Form<WorksheetForm>>,
) -> Response {
    let form = match form {
        Ok(Form(form)) => form,
        Err(error) => return refuse_on_blank_form(page, error),
    };
    let answer = match form.path_with_new_seed() {
        // With the seed in the address, a reload or a key printed later has the same puzzles.
        Ok(Some(path)) if is_from_browser(&headers) => Ok(Redirect::to(&path).into_response()),
        Ok(_) => worksheets.create(&pupil_sessions, &form, page.origin.clone()).await.map(IntoResponse::into_response),
        Err(error) => Err(error),
    };
    answer.unwrap_or_else(|error| error.on_page(|refusal| WorksheetPage { page, form, refusal }))
}

/// Make the next puzzles of a worksheet, for about half a second
#[utoipa::path(
    post,
    path = "/api/worksheets/prepare",
    operation_id = "prepare_worksheet",
    request_body = PrepareWorksheetRequest,
    responses((status = 200, description = "How far the sheet is", body = PrepareWorksheetResponse), ErrorResponses)
)]
async fn prepare(
    State(worksheets): State<Arc<Worksheets>>,
    pupil_sessions: PupilSessions,
    Json(request): Json<PrepareWorksheetRequest>,
) -> Result<Json<PrepareWorksheetResponse>> {
    worksheets.prepare(&pupil_sessions, &request.form, request.ready).await.map(Json)
}

/// A program such as curl may not follow a redirect, so it gets its PDF at once.
fn is_from_browser(headers: &HeaderMap) -> bool {
    headers.get(header::ACCEPT).and_then(|value| value.to_str().ok()).is_some_and(|types| types.contains("text/html"))
}

/// For a request whose fields cannot be used at all.
fn refuse_on_blank_form(page: PageContext, error: Error) -> Response {
    error.on_page(|refusal| WorksheetPage { refusal, ..WorksheetPage::blank(page) })
}
