//! Bringing puzzles in: the grid editor, and pasted text or a file.

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::{DefaultBodyLimit, Multipart, Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use axum_extra::extract::Form;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::help::PuzzleRequest;
use super::openapi::{CellSchema, MarkSchema, Refusal};
use super::puzzles::CUSTOM;
use crate::store::puzzles::{Difficulty, NewPuzzle};
use crate::sudoku::diagnose::{Diagnosis, diagnose};
use crate::sudoku::grid::{CellSet, Grid, Mark};
use crate::sudoku::logic::assess;
use crate::sudoku::puzzle::list_cells;
use crate::web::app::App;
use crate::web::board::Board;
use crate::web::error::{Error, Result};
use crate::web::frame::Frame;
use crate::web::playing::Submitted;
use crate::web::text::{self, link_text};
use crate::web::thumbnail::Thumbnail;
use crate::web::upload::{Found, Problem, Upload, VISITOR_LIMITS};
use crate::web::visitor::Visitor;

/// No Sudoku with fewer givens has just one solution.
const FEWEST_GIVENS: usize = 17;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/import", get(editor).post(editor))
        .route("/import/preview", post(preview).layer(DefaultBodyLimit::max(VISITOR_LIMITS.body_bytes())))
        .route("/import/save", post(save_chosen))
        .route("/api/inspect", post(inspect))
}

#[derive(Serialize, ToSchema)]
pub struct Verdict {
    /// `one`, `conflict`, `none` or `many`.
    solutions: &'static str,
    message: String,
    /// The givens that clash or are suspect, or the cells where two solutions differ.
    #[schema(value_type = Vec<CellSchema>)]
    cells: CellSet,
    /// With many solutions: a given to add.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<MarkSchema>)]
    clue: Option<Mark>,
}

impl Verdict {
    fn on(grid: &Grid) -> Self {
        let verdict = |solutions, message, cells| Self { solutions, message, cells, clue: None };
        let givens = grid.filled_count();
        match diagnose(grid) {
            Diagnosis::Sound => verdict("one", format!("One solution, from {givens} givens."), CellSet::EMPTY),
            Diagnosis::Clash(error) => verdict("conflict", format!("No solution. {error}"), error.cells()),
            Diagnosis::Unsolvable(cells) if cells.is_empty() => verdict(
                "none",
                "No solution, and more than one given is wrong. Compare with the original.".to_owned(),
                cells,
            ),
            Diagnosis::Unsolvable(cells) => verdict(
                "none",
                format!("No solution. Removing any one marked given mends that: {}.", list_cells(cells)),
                cells,
            ),
            Diagnosis::Ambiguous { clue, .. } if givens < FEWEST_GIVENS => {
                let message = format!(
                    "Many solutions so far. You have {givens} of the {FEWEST_GIVENS} givens that a puzzle needs at least."
                );
                Self { clue, ..verdict("many", message, CellSet::EMPTY) }
            }
            Diagnosis::Ambiguous { cells, clue } => Self {
                clue,
                ..verdict(
                    "many",
                    format!("Many solutions. Two of them differ in the {} marked cells.", cells.len()),
                    cells,
                )
            },
        }
    }
}

/// Say whether a grid has one solution, none or many, and how to mend it
#[utoipa::path(post, path = "/api/inspect", request_body = PuzzleRequest, responses((status = 200, body = Verdict), Refusal))]
pub async fn inspect(State(app): State<App>, Json(request): Json<PuzzleRequest>) -> Result<Json<Verdict>> {
    let grid: Grid = request.puzzle.parse()?;
    app.work.hints.run(move || Json(Verdict::on(&grid))).await
}

#[derive(Template, WebTemplate)]
#[template(path = "import.html")]
struct ImportPage {
    frame: Frame,
    grid: Grid,
    verdict: Verdict,
    /// What was pasted, and why it was refused.
    text: String,
    refusal: Option<String>,
}

impl ImportPage {
    async fn new(app: &App, frame: Frame, grid: Grid) -> Result<Self> {
        let verdict = app.work.hints.run(move || Verdict::on(&grid)).await?;
        Ok(Self { frame, grid, verdict, text: String::new(), refusal: None })
    }

    fn board(&self) -> Board {
        let board = Board::form(&Grid::EMPTY, "The puzzle's givens").filled(&self.grid);
        match self.verdict.solutions {
            "conflict" => board.clashing(self.verdict.cells),
            "none" => board.flagged(self.verdict.cells, "wrong", "may be mistyped"),
            _ => board.flagged(self.verdict.cells, "differs", "solutions differ here"),
        }
    }

    /// The editor with the clue added, for a browser without JavaScript.
    fn path_with(&self, clue: &Mark) -> String {
        let mut grid = self.grid;
        grid.set(clue.cell, clue.digit);
        format!("/import?puzzle={}", link_text(&grid))
    }
}

#[derive(Deserialize)]
struct Draft {
    puzzle: Option<String>,
}

async fn editor(
    State(app): State<App>,
    frame: Frame,
    Query(draft): Query<Draft>,
    Submitted(form): Submitted,
) -> Result<ImportPage> {
    let (grid, unreadable) = match form {
        Some(form) => form.digits(),
        None => (draft.puzzle.map_or(Ok(Grid::EMPTY), |text| text.parse())?, CellSet::EMPTY),
    };
    let mut page = ImportPage::new(&app, frame, grid).await?;
    if !unreadable.is_empty() {
        page.verdict.message += &format!(" These held no digit and were left blank: {}.", list_cells(unreadable));
    }
    Ok(page)
}

#[derive(Template, WebTemplate)]
#[template(path = "preview.html")]
struct PreviewPage {
    frame: Frame,
    puzzles: Vec<(Found, Difficulty)>,
    problems: Vec<Problem>,
}

async fn preview(State(app): State<App>, frame: Frame, visitor: Visitor, form: Multipart) -> Result<Response> {
    let upload = Upload::receive(form, VISITOR_LIMITS).await?;
    let text = upload.text.clone();
    let collection = match app.work.solves.run(move || upload.collect(VISITOR_LIMITS)).await? {
        Ok(collection) => collection,
        Err(error) => {
            let page = ImportPage::new(&app, frame, Grid::EMPTY).await?;
            return Ok(error.on_page(|refusal| ImportPage { text, refusal, ..page }));
        }
    };
    let mut puzzles = Vec::new();
    // One job for each, so that other visitors' work gets turns in between.
    for found in collection.puzzles {
        let puzzle = found.puzzle;
        let assessment = app.work.solves.run(move || assess(&puzzle)).await?;
        app.catalog.remember(puzzle, assessment);
        puzzles.push((found, assessment.into()));
    }
    let status = if puzzles.is_empty() { StatusCode::UNPROCESSABLE_ENTITY } else { StatusCode::OK };
    Ok((status, visitor, PreviewPage { frame, puzzles, problems: collection.problems }).into_response())
}

/// The puzzles that were ticked in a preview.
#[derive(Deserialize)]
pub struct Chosen {
    /// Each is a grid, a space and a title.
    #[serde(default)]
    chosen: Vec<String>,
}

impl Chosen {
    fn entries(&self) -> Result<impl Iterator<Item = (&str, &str)>> {
        match self.chosen.len() {
            0 => Err(Error::bad_request("No puzzle is ticked. Go back and tick at least one.")),
            count if count > VISITOR_LIMITS.puzzles => {
                Err(Error::too_large(format!("{} puzzles at a time is the limit.", VISITOR_LIMITS.puzzles)))
            }
            _ => Ok(self.chosen.iter().map(|entry| entry.split_once(' ').unwrap_or((entry, "")))),
        }
    }

    /// One grid a line, for another form's text box.
    pub fn grids(&self) -> Result<String> {
        Ok(self.entries()?.flat_map(|(grid, _)| [grid, "\n"]).collect())
    }
}

async fn save_chosen(
    State(app): State<App>,
    visitor: Visitor,
    Form(chosen): Form<Chosen>,
) -> Result<(Visitor, Redirect)> {
    let mut puzzles = Vec::new();
    for (grid, title) in chosen.entries()?.collect::<Vec<_>>() {
        puzzles.push(NewPuzzle { puzzle: app.prove(grid).await?, title: text::title(title)?, level: CUSTOM });
    }
    for puzzle in &puzzles {
        app.save_puzzle(puzzle, &visitor).await?;
    }
    Ok((visitor, Redirect::to("/games#saved")))
}
