//! Vim Sudoku's page and its personal bests.

use askama::Template;
use askama_web::WebTemplate;
use axum::extract::{Query, State};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::openapi::Refusal;
use crate::store::vim::VimBest;
use crate::sudoku::generate::{Level, Method};
use crate::sudoku::grid::{Cell, Grid};
use crate::web::app::App;
use crate::web::board::Board;
use crate::web::catalog::Pick;
use crate::web::error::{Error, Result};
use crate::web::frame::Frame;
use crate::web::visitor::Visitor;

pub fn routes() -> Router<App> {
    Router::new().route("/vim", get(page)).route("/api/vim/results", post(submit))
}

#[derive(Template, WebTemplate)]
#[template(path = "vim.html")]
struct VimPage {
    frame: Frame,
    board: Board,
    puzzle: Option<Grid>,
    bests: Vec<VimBest>,
}

async fn page(
    State(app): State<App>,
    frame: Frame,
    visitor: Visitor,
    Query(pick): Query<Pick>,
) -> Result<impl IntoResponse> {
    let puzzle = pick.puzzle(&app).await?.map(|puzzle| *puzzle.givens());
    let bests = app.store.vim_bests(&visitor.id).await?;
    Ok((visitor, VimPage { frame, board: Board::grid(&Grid::EMPTY, "Vim Sudoku board"), puzzle, bests }))
}

impl VimPage {
    fn best_at(&self, level: &Level) -> Option<&VimBest> {
        self.bests.iter().find(|best| best.level == level.slug())
    }
}

#[derive(Deserialize, ToSchema)]
pub struct VimResult {
    puzzle: String,
    /// The finished grid.
    board: String,
    seconds: u32,
    keystrokes: u32,
}

#[derive(Serialize, ToSchema)]
pub struct VimScore {
    score: u32,
    /// Whether it is the visitor's best at its level. Only puzzles with 41, 31 or 21 givens have a level.
    is_best: bool,
    bests: Vec<VimBest>,
}

/// Hand in a finished game of Vim Sudoku
#[utoipa::path(post, path = "/api/vim/results", operation_id = "submit_vim_result", request_body = VimResult,
    responses((status = 200, body = VimScore), Refusal))]
pub async fn submit(
    State(app): State<App>,
    visitor: Visitor,
    Json(result): Json<VimResult>,
) -> Result<impl IntoResponse> {
    let VimResult { seconds, keystrokes, .. } = result;
    let puzzle = app.prove(&result.puzzle).await?;
    if result.board.parse::<Grid>()? != *puzzle.solution() {
        return Err(Error::bad_request("The board is not this puzzle's solution."));
    }
    let givens = puzzle.givens();
    if (keystrokes as usize) < 81 - givens.filled_count() {
        return Err(Error::bad_request("There are fewer keystrokes than blanks."));
    }
    let score = score(seconds, keystrokes, par(givens));
    let mut is_best = false;
    if let Some(level) = Level::with_givens(givens.filled_count(), Method::Pattern) {
        let best = VimBest { level: level.slug().to_owned(), score, seconds, keystrokes };
        is_best = app.store.offer_vim_best(&visitor.id, &best).await?;
    }
    let bests = app.store.vim_bests(&visitor.id).await?;
    Ok((visitor, Json(VimScore { score, is_best, bests })))
}

/// `static/js/model/vim/score.js` explains par, and shows the same score during the game.
fn par(givens: &Grid) -> u32 {
    let blanks = 81 - givens.filled_count() as u32;
    (4 * blanks).saturating_sub(1 + u32::from(givens.get(Cell::from_index(0)).is_none()))
}

fn score(seconds: u32, keystrokes: u32, par: u32) -> u32 {
    100_000_u32
        .saturating_sub(seconds.saturating_mul(10))
        .saturating_sub(keystrokes.saturating_sub(par).saturating_mul(50))
}
