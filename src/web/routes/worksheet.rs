//! Printable worksheets.

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Form, Router};
use serde::Deserialize;

use super::import::Chosen;
use crate::formats::worksheet::{self, Entry, Paper, Tiling, Worksheet, WorksheetError};
use crate::store::puzzles::RatedPuzzle;
use crate::sudoku::random::MAX_SEED;
use crate::web::app::App;
use crate::web::error::{Error, Result};
use crate::web::frame::Frame;
use crate::web::text::link_text;
use crate::web::wish::{Wish, is_on, kinds};
use crate::web::{download, text, upload};

const MOST_PUZZLES: usize = 200;

pub fn routes() -> Router<App> {
    Router::new().route("/worksheet", get(form).post(form_with_chosen)).route("/worksheet.pdf", get(make).post(make))
}

#[derive(Template, WebTemplate)]
#[template(path = "worksheet.html")]
struct WorksheetPage {
    frame: Frame,
    request: SheetRequest,
    refusal: Option<String>,
}

/// What the form sends, as it was typed, so that a refusal can show it again.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct SheetRequest {
    title: String,
    count: String,
    per_page: String,
    paper: Paper,
    answers: String,
    /// The teacher's own puzzles, in place of new ones.
    puzzles: String,
    #[serde(flatten)]
    wish: Wish,
}

async fn form(frame: Frame) -> WorksheetPage {
    WorksheetPage { frame, request: SheetRequest { answers: "1".to_owned(), ..Default::default() }, refusal: None }
}

async fn form_with_chosen(frame: Frame, chosen: axum_extra::extract::Form<Chosen>) -> Result<WorksheetPage> {
    let mut page = form(frame).await;
    page.request.puzzles = chosen.grids()?;
    Ok(page)
}

async fn make(State(app): State<App>, frame: Frame, Form(request): Form<SheetRequest>) -> Response {
    let sheet = request.fulfill(&app, &frame).await;
    sheet.unwrap_or_else(|error| error.on_page(|refusal| WorksheetPage { frame, request, refusal }))
}

impl SheetRequest {
    async fn fulfill(&self, app: &App, frame: &Frame) -> Result<Response> {
        let mut sheet = self.empty_sheet("Sudoku")?;
        let (order, seed, count, pasted) = (self.wish.order()?, self.wish.seed()?, self.count()?, self.puzzles.clone());
        if pasted.trim().is_empty() {
            sheet.footer = format!("Sudoku Saga · {} · seed {seed}", order.target);
        }
        let puzzles = move || {
            let own = upload::all_or_nothing(&pasted, MOST_PUZZLES)?;
            if !own.is_empty() {
                return Ok(own.iter().map(|found| RatedPuzzle::rate(&found.puzzle)).collect());
            }
            // Sheets with neighboring seeds must not share puzzles, so the steps between seeds are long.
            const STRIDE: u64 = 1_000_000_007;
            (0..count)
                .map(|number| Ok(RatedPuzzle::rate(&order.generate((seed + number * STRIDE) & MAX_SEED)?)))
                .collect()
        };
        print(app, frame, sheet, puzzles).await
    }

    fn count(&self) -> Result<u64> {
        match self.count.trim() {
            "" => Ok(4),
            text => text.parse().ok().filter(|count| (1..=MOST_PUZZLES as u64).contains(count)).ok_or_else(|| {
                Error::bad_request(format!(
                    "The number of puzzles must be from 1 to {MOST_PUZZLES}. For more, print several worksheets."
                ))
            }),
        }
    }

    fn per_page(&self) -> &str {
        if self.per_page.is_empty() { "4" } else { &self.per_page }
    }

    pub fn empty_sheet(&self, usual_title: &str) -> Result<Worksheet> {
        let title =
            Some(text::title(&self.title)?).filter(|title| !title.is_empty()).unwrap_or_else(|| usual_title.to_owned());
        worksheet::check_title(&title)?;
        let tiling = self.per_page().parse().ok().and_then(Tiling::of);
        Ok(Worksheet {
            title,
            footer: "Sudoku Saga".to_owned(),
            paper: self.paper,
            tiling: tiling.ok_or_else(|| Error::bad_request("A page takes 1, 2, 4 or 6 puzzles."))?,
            with_answers: is_on(&self.answers),
            entries: Vec::new(),
        })
    }
}

pub async fn print(
    app: &App,
    frame: &Frame,
    mut sheet: Worksheet,
    puzzles: impl FnOnce() -> Result<Vec<RatedPuzzle>> + Send + 'static,
) -> Result<Response> {
    let (headers, play) =
        (download::headers("inline", &sheet.title, ("pdf", "application/pdf")), frame.url("/play?puzzle="));
    let job = move || {
        let entry = |rated: RatedPuzzle| Entry {
            puzzle: rated.puzzle(),
            caption: rated.difficulty.to_string(),
            link: play.clone() + &link_text(&rated.givens),
        };
        sheet.entries = puzzles()?.into_iter().map(entry).collect();
        Result::Ok(sheet.to_pdf()?)
    };
    Ok((headers, app.work.hold(app.work.batches.run(job).await??)?).into_response())
}

impl From<WorksheetError> for Error {
    fn from(error: WorksheetError) -> Self {
        if matches!(error, WorksheetError::Font(_)) { Self::internal(error) } else { Self::bad_request(error) }
    }
}
