//! Printable worksheets.

use std::sync::Arc;

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use axum::routing::get;

use crate::formats::worksheet::Paper;
use crate::web::error::Result;
use crate::web::http::extractors::{Form, ListForm};
use crate::web::http::policy::Policy;
use crate::web::input::chosen_puzzles::ChosenPuzzles;
use crate::web::input::pupil_sessions::PupilSessions;
use crate::web::input::worksheet_form::{MAX_WORKSHEET_PUZZLES, WorksheetForm};
use crate::web::route_table::RouteTable;
use crate::web::services::worksheets::Worksheets;
use crate::web::views::kind_menu::kind_menu;
use crate::web::views::page_context::PageContext;

pub fn routes() -> RouteTable {
    RouteTable::default().route(Policy::PAGE, "/worksheet", get(blank_form).post(form_with_chosen)).route(
        Policy::PAGE,
        "/worksheet.pdf",
        get(pdf).post(pdf),
    )
}

#[derive(Template, WebTemplate)]
#[template(path = "worksheet.html")]
struct WorksheetPage {
    page: PageContext,
    form: WorksheetForm,
    refusal: Option<String>,
}

async fn blank_form(page: PageContext) -> WorksheetPage {
    WorksheetPage { page, form: WorksheetForm::suggested(String::new()), refusal: None }
}

async fn form_with_chosen(page: PageContext, ListForm(chosen): ListForm<ChosenPuzzles>) -> Result<WorksheetPage> {
    Ok(WorksheetPage { page, form: WorksheetForm::suggested(chosen.grids()?), refusal: None })
}

async fn pdf(
    State(worksheets): State<Arc<Worksheets>>,
    asker: PupilSessions,
    page: PageContext,
    Form(form): Form<WorksheetForm>,
) -> Response {
    match worksheets.create(&asker, &form, page.origin.clone()).await {
        Ok(pdf) => pdf.into_response(),
        Err(error) => error.on_page(|refusal| WorksheetPage { page, form, refusal }),
    }
}
