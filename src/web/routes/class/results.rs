//! A class on paper and in a spreadsheet.

use axum::extract::{Query, State};
use axum::response::{IntoResponse, Response};

use super::teacher::Teacher;
use crate::formats::write::{Format, csv_row};
use crate::store::pupils::Work;
use crate::store::puzzles::RatedPuzzle;
use crate::web::app::App;
use crate::web::download;
use crate::web::error::{Error, Result};
use crate::web::frame::Frame;
use crate::web::routes::worksheet::{SheetRequest, print};

const COLUMNS: [&str; 9] = ["name", "puzzle", "grade", "status", "right", "blanks", "mistakes", "hints", "seconds"];

pub async fn csv(State(app): State<App>, Teacher { class, .. }: Teacher) -> Result<impl IntoResponse> {
    let puzzles = app.store.class_puzzles(class.id).await?;
    // Without the byte order mark, Excel reads names in its local code page.
    let mut file = ["\u{feff}".as_bytes(), &csv_row(COLUMNS).map_err(Error::internal)?].concat();
    for work in app.store.class_work(class.id).await? {
        file.extend(csv_row(fields(&work, puzzles.get(work.number as usize - 1))).map_err(Error::internal)?);
    }
    Ok((download::headers("attachment", &format!("{} results", class.title), Format::Csv.file_type()), file))
}

fn fields(work: &Work, puzzle: Option<&RatedPuzzle>) -> [String; COLUMNS.len()] {
    let status = match (work.is_done(), work.board == work.givens && work.elapsed_ms == 0) {
        (true, _) => "finished",
        (false, true) => "not started",
        (false, false) => "in progress",
    };
    [
        work.name.clone(),
        work.number.to_string(),
        puzzle.map(|puzzle| puzzle.difficulty.grade.to_string()).unwrap_or_default(),
        status.to_owned(),
        (if work.is_done() { work.blanks() } else { work.right() }).to_string(),
        work.blanks().to_string(),
        work.mistakes.to_string(),
        work.hints.to_string(),
        (work.best_ms.unwrap_or(work.elapsed_ms) / 1000).to_string(),
    ]
}

pub async fn worksheet(
    State(app): State<App>,
    frame: Frame,
    Teacher { class, .. }: Teacher,
    Query(request): Query<SheetRequest>,
) -> Result<Response> {
    let (sheet, puzzles) = (request.empty_sheet(&class.title)?, app.store.class_puzzles(class.id).await?);
    print(&app, &frame, sheet, move || Ok(puzzles)).await
}
