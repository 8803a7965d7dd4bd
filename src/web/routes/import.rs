//! Bringing puzzles in: the grid editor, and pasted text or a file.

use std::sync::Arc;

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use serde::Deserialize;
use utoipa_axum::routes;

use crate::store::puzzles::NewPuzzle;
use crate::sudoku::grid::{CellSet, Grid, Mark};
use crate::sudoku::puzzle::list_cells;
use crate::sudoku::rated::Difficulty;
use crate::web::api::errors::ErrorResponses;
use crate::web::api::inspect::{InspectResponse, Verdict};
use crate::web::api::puzzles::PuzzleRequest;
use crate::web::error::Result;
use crate::web::http::extractors::{Json, ListForm, Query};
use crate::web::http::policy::Policy;
use crate::web::input::board_form::BoardForm;
use crate::web::input::chosen_puzzles::ChosenPuzzles;
use crate::web::input::pupil_sessions::PupilSessions;
use crate::web::input::text;
use crate::web::input::upload::{Problem, Upload, UploadedPuzzle, VISITOR_LIMITS};
use crate::web::input::visitor::Visitor;
use crate::web::route_table::RouteTable;
use crate::web::services::analyzer::Analyzer;
use crate::web::services::puzzles::{CUSTOM_PREFIX, Puzzles};
use crate::web::urls;
use crate::web::views::board::Board;
use crate::web::views::page_context::PageContext;
use crate::web::views::thumbnail::Thumbnail;

pub fn routes() -> RouteTable {
    RouteTable::default()
        .route(Policy::PAGE, "/import", get(editor).post(editor))
        .route(Policy::PAGE, "/import/preview", post(preview).layer(DefaultBodyLimit::max(VISITOR_LIMITS.body_bytes())))
        .route(Policy::PAGE, "/import/save", post(save_chosen))
        .api(Policy::API, routes!(inspect))
}

/// Say whether a grid has one solution, none or many, and how to mend it
#[utoipa::path(
    post,
    path = "/api/inspect",
    request_body = PuzzleRequest,
    responses((status = 200, description = "The verdict", body = InspectResponse), ErrorResponses)
)]
async fn inspect(
    State(analyzer): State<Arc<Analyzer>>,
    asker: PupilSessions,
    Json(request): Json<PuzzleRequest>,
) -> Result<Json<InspectResponse>> {
    let grid: Grid = request.puzzle.parse()?;
    Ok(Json(InspectResponse::new(&grid, analyzer.diagnose(&asker, grid).await?)))
}

#[derive(Template, WebTemplate)]
#[template(path = "import.html")]
struct ImportPage {
    page: PageContext,
    grid: Grid,
    verdict: InspectResponse,
    /// What was pasted, and why it was refused.
    text: String,
    refusal: Option<String>,
}

impl ImportPage {
    async fn new(analyzer: &Analyzer, asker: &PupilSessions, page: PageContext, grid: Grid) -> Result<Self> {
        let verdict = InspectResponse::new(&grid, analyzer.diagnose(asker, grid).await?);
        Ok(Self { page, grid, verdict, text: String::new(), refusal: None })
    }

    fn board(&self) -> Board {
        let board = Board::form(&Grid::EMPTY, "The puzzle's givens").filled(&self.grid);
        match self.verdict.solutions {
            Verdict::One => board,
            Verdict::Conflict => board.clashing(self.verdict.cells),
            Verdict::None => board.flagged(self.verdict.cells, "wrong", "may be mistyped"),
            Verdict::Many => board.flagged(self.verdict.cells, "differs", "solutions differ here"),
        }
    }

    /// The editor with the clue added, for a browser without JavaScript.
    fn path_with(&self, clue: &Mark) -> String {
        let mut grid = self.grid;
        grid.set(clue.cell, clue.digit);
        urls::editor(&grid)
    }
}

#[derive(Deserialize)]
struct EditorQuery {
    puzzle: Option<String>,
}

async fn editor(
    State(analyzer): State<Arc<Analyzer>>,
    asker: PupilSessions,
    page: PageContext,
    Query(query): Query<EditorQuery>,
    form: Option<BoardForm>,
) -> Result<ImportPage> {
    let (grid, unreadable) = match (form, query.puzzle) {
        (Some(form), _) => (form.typed, form.unreadable),
        (None, Some(text)) => (text.parse()?, CellSet::EMPTY),
        (None, None) => (Grid::EMPTY, CellSet::EMPTY),
    };
    let mut editor = ImportPage::new(&analyzer, &asker, page, grid).await?;
    if !unreadable.is_empty() {
        editor.verdict.message += &format!(" These held no digit and were left blank: {}.", list_cells(unreadable));
    }
    Ok(editor)
}

#[derive(Template, WebTemplate)]
#[template(path = "preview.html")]
struct PreviewPage {
    page: PageContext,
    puzzles: Vec<(UploadedPuzzle, Difficulty)>,
    problems: Vec<Problem>,
}

async fn preview(
    State(analyzer): State<Arc<Analyzer>>,
    asker: PupilSessions,
    page: PageContext,
    visitor: Visitor,
    request: Request,
) -> Result<Response> {
    let upload = Upload::receive(request, VISITOR_LIMITS).await?;
    let text = upload.text.clone();
    let collection = match analyzer.read_upload(&asker, upload).await {
        Ok(collection) => collection,
        Err(error) => {
            let editor = ImportPage::new(&analyzer, &asker, page, Grid::EMPTY).await?;
            return Ok(error.on_page(|refusal| ImportPage { text, refusal, ..editor }));
        }
    };
    let mut puzzles = Vec::new();
    // One job for each, so that other visitors' work gets turns in between.
    for uploaded in collection.puzzles {
        let assessment = analyzer.assess_uploaded(uploaded.puzzle).await?;
        puzzles.push((uploaded, assessment.into()));
    }
    let status = if puzzles.is_empty() { StatusCode::UNPROCESSABLE_ENTITY } else { StatusCode::OK };
    Ok((status, visitor, PreviewPage { page, puzzles, problems: collection.problems }).into_response())
}

async fn save_chosen(
    State(analyzer): State<Arc<Analyzer>>,
    State(puzzles): State<Arc<Puzzles>>,
    asker: PupilSessions,
    visitor: Visitor,
    ListForm(chosen): ListForm<ChosenPuzzles>,
) -> Result<(Visitor, Redirect)> {
    // All are checked before any is saved.
    let mut checked = Vec::new();
    for (grid, title) in chosen.entries()? {
        let puzzle = analyzer.prove(&asker, grid.parse()?).await?;
        checked.push(NewPuzzle { puzzle, title: text::title(title)?, id_prefix: CUSTOM_PREFIX });
    }
    for new in &checked {
        puzzles.save(new, &visitor).await?;
    }
    Ok((visitor, Redirect::to("/games#saved")))
}
