//! Vim Sudoku's page and its personal bests.

use super::api::{VimResultRequest, VimResultResponse};
use super::scores;
use super::sql::VimBest;
use crate::sudoku::generate::{Level, Method};
use crate::sudoku::grid::{Givens, Grid};
use crate::web::base::prelude::*;
use crate::web::base::{Board, Visitor};
use crate::web::enrollment::{ClassLink, PupilSessions};
use crate::web::puzzles::{Analyzer, PuzzleQuery};

pub fn routes() -> RouteTable {
    RouteTable::default().route(Policy::PAGE, "/vim", get(show)).api(Policy::API, routes!(submit))
}

#[derive(Template, WebTemplate)]
#[template(path = "vim/page.html")]
struct VimPage {
    page: PageContext,
    board: Board,
    puzzle: Option<Givens>,
    bests: Vec<VimBest>,
}

impl VimPage {
    fn best_at(&self, level: &Level) -> Option<&VimBest> {
        self.bests.iter().find(|best| best.level == *level)
    }
}

async fn show(
    State(analyzer): State<Arc<Analyzer>>,
    State(store): State<Store>,
    pupil_sessions: PupilSessions,
    class_link: ClassLink,
    page: PageContext,
    visitor: Visitor,
    Query(query): Query<PuzzleQuery>,
) -> Result<Response> {
    let puzzle = query.givens()?;
    if let Some(givens) = puzzle {
        if !givens.rules.is_classic() {
            return Err(Error::bad_request(t!("vim-refused-variant")));
        }
        analyzer.prove(&pupil_sessions, givens).await?;
        if let Some(board) = class_link.board_for(&givens).await? {
            return Ok(Redirect::to(&board.path).into_response());
        }
    }
    let bests = store.vim_bests(&visitor.id).await?;
    let board = Board::grid(&Givens::EMPTY, t!("vim-page-board"));
    Ok((visitor, VimPage { page, board, puzzle, bests }).into_response())
}

/// Hand in a finished game of Vim Sudoku
#[utoipa::path(
    post,
    path = "/api/vim/results",
    operation_id = "submit_vim_result",
    request_body = VimResultRequest,
    responses(
        (status = 200, description = "The score, and the visitor's bests", body = VimResultResponse),
        ErrorResponses,
    )
)]
async fn submit(
    State(analyzer): State<Arc<Analyzer>>,
    State(store): State<Store>,
    pupil_sessions: PupilSessions,
    visitor: Visitor,
    Json(result): Json<VimResultRequest>,
) -> Result<impl IntoResponse> {
    let puzzle = analyzer.prove(&pupil_sessions, Givens::classic(result.puzzle.parse()?)).await?;
    if result.board.parse::<Grid>()? != *puzzle.solution() {
        return Err(Error::bad_request(t!("vim-refused-unsolved")));
    }
    let response = scores::record(&store, &visitor, &puzzle.givens().grid, result.seconds, result.keystrokes).await?;
    Ok((visitor, Json(response)))
}
