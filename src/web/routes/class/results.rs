//! A class on paper and in a spreadsheet.

use std::sync::Arc;

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use axum::routing::get;

use crate::formats::write::{Format, csv_row};
use crate::store::Store;
use crate::store::pupil_progress::PupilProgress;
use crate::sudoku::rated::RatedPuzzle;
use crate::web::error::{Error, Result};
use crate::web::extract::teacher::Teacher;
use crate::web::http::download::Download;
use crate::web::http::extractors::Query;
use crate::web::http::policy::Policy;
use crate::web::input::pupil_sessions::PupilSessions;
use crate::web::input::worksheet_form::WorksheetForm;
use crate::web::route_table::RouteTable;
use crate::web::services::worksheets::Worksheets;
use crate::web::urls;
use crate::web::views::page_context::PageContext;

const COLUMNS: [&str; 9] = ["name", "puzzle", "grade", "status", "right", "blanks", "mistakes", "hints", "seconds"];

pub fn routes() -> RouteTable {
    RouteTable::default().route(Policy::PRIVATE_PAGE, "/t/{secret}/results.csv", get(csv)).route(
        Policy::PRIVATE_PAGE,
        "/t/{secret}/worksheet.pdf",
        get(worksheet),
    )
}

async fn csv(State(store): State<Store>, Teacher { class, .. }: Teacher) -> Result<Download> {
    let puzzles = store.class_puzzles(class.id).await?;
    // Without the byte order mark, Excel reads names in its local code page.
    let mut file = ["\u{feff}".as_bytes(), &csv_row(COLUMNS).map_err(Error::internal)?].concat();
    for progress in store.class_progress(class.id).await? {
        let rated = puzzles.get(progress.number as usize - 1);
        file.extend(csv_row(fields(&progress, rated)).map_err(Error::internal)?);
    }
    Ok(Download::attachment(&format!("{} results", class.title), Format::Csv.file_type(), file))
}

fn fields(progress: &PupilProgress, puzzle: Option<&RatedPuzzle>) -> [String; COLUMNS.len()] {
    let status = match (progress.is_done(), progress.board == progress.puzzle.givens().grid && progress.elapsed_ms == 0)
    {
        (true, _) => "finished",
        (false, true) => "not started",
        (false, false) => "in progress",
    };
    [
        progress.name.clone(),
        progress.number.to_string(),
        puzzle.map(|puzzle| puzzle.difficulty.grade.to_string()).unwrap_or_default(),
        status.to_owned(),
        progress.right().to_string(),
        progress.blanks().to_string(),
        progress.mistakes.to_string(),
        progress.hints.to_string(),
        (progress.elapsed_ms / 1000).to_string(),
    ]
}

/// The teacher's worksheet form on its own, after a refusal.
#[derive(Template, WebTemplate)]
#[template(path = "class/worksheet.html")]
struct WorksheetPage {
    page: PageContext,
    teacher: Teacher,
    form: WorksheetForm,
    refusal: Option<String>,
}

async fn worksheet(
    State(worksheets): State<Arc<Worksheets>>,
    State(store): State<Store>,
    asker: PupilSessions,
    page: PageContext,
    teacher: Teacher,
    form: Result<Query<WorksheetForm>>,
) -> Response {
    let class = &teacher.class;
    let print = async |form: &WorksheetForm| {
        let sheet = form.empty_sheet(&class.title)?;
        let puzzles = store.class_puzzles(class.id).await?;
        worksheets.of_class(&asker, class.id, puzzles, sheet, page.origin.clone()).await
    };
    let (error, mut form) = match form {
        Ok(Query(form)) => match print(&form).await {
            Ok(pdf) => return pdf.into_response(),
            Err(error) => (error, form),
        },
        Err(error) => (error, WorksheetForm::suggested(String::new())),
    };
    // The refusal may be about the class's title, which stands in for an empty one.
    if form.title.trim().is_empty() {
        form = form.with_title(&class.title);
    }
    error.on_page(|refusal| WorksheetPage { page, teacher, form, refusal })
}
