//! Questions about a position: hints, checks, ratings and the steps on offer.

use super::hints_api::{CheckResponse, HintResponse, PositionRequest, StepsResponse};
use super::service::Solver;
use crate::sudoku::grid::DigitSet;
use crate::web::base::prelude::*;
use crate::web::enrollment::PupilSessions;
use crate::web::puzzles::{Analyzer, PuzzleRequest, RateResponse};

pub fn routes() -> RouteTable {
    RouteTable::default()
        .api(Policy::API, routes!(hint))
        .api(Policy::API, routes!(check))
        .api(Policy::API, routes!(steps))
        .api(Policy::API, routes!(rate))
}

/// Get a hint
#[utoipa::path(
    post,
    path = "/api/hint",
    request_body = PositionRequest,
    responses(
        (status = 200, description = "A mistake, or the steps to the next digit", body = HintResponse),
        ErrorResponses,
    )
)]
async fn hint(
    State(analyzer): State<Arc<Analyzer>>,
    State(solver): State<Arc<Solver>>,
    pupil_sessions: PupilSessions,
    Json(request): Json<PositionRequest>,
) -> Result<Json<HintResponse>> {
    let puzzle = analyzer.prove(&pupil_sessions, request.givens()?).await?;
    let board = request.board(puzzle.givens())?;
    let marks = request.candidates(puzzle.rules().size())?.unwrap_or([DigitSet::EMPTY; 81]);
    solver.hint(&pupil_sessions, puzzle, board, marks, HintResponse::from).await.map(Json)
}

/// Check a board against the solution
#[utoipa::path(
    post,
    path = "/api/check",
    request_body = PositionRequest,
    responses((status = 200, description = "The wrong cells, and whether it is solved", body = CheckResponse), ErrorResponses)
)]
async fn check(
    State(analyzer): State<Arc<Analyzer>>,
    State(solver): State<Arc<Solver>>,
    pupil_sessions: PupilSessions,
    Json(request): Json<PositionRequest>,
) -> Result<Json<CheckResponse>> {
    let puzzle = analyzer.prove(&pupil_sessions, request.givens()?).await?;
    let board = request.board(puzzle.givens())?;
    let wrong = solver.wrong_cells(&pupil_sessions, &puzzle, &board).await?;
    Ok(Json(CheckResponse { wrong, solved: board == *puzzle.solution() }))
}

/// List the steps on offer in a position
///
/// One for each distinct result, simplest first, 500 at most.
#[utoipa::path(
    post,
    path = "/api/steps",
    request_body = PositionRequest,
    responses((status = 200, description = "The steps", body = StepsResponse), ErrorResponses)
)]
async fn steps(
    State(solver): State<Arc<Solver>>,
    pupil_sessions: PupilSessions,
    Json(request): Json<PositionRequest>,
) -> Result<Json<StepsResponse>> {
    let givens = request.givens()?;
    let board = givens.with(request.board(&givens)?);
    let candidates = request.candidates(givens.size())?.unwrap_or([DigitSet::ALL; 81]);
    Ok(Json(StepsResponse { steps: solver.steps(&pupil_sessions, board, candidates, request.wanted()?).await? }))
}

/// Rate a puzzle
#[utoipa::path(
    post,
    path = "/api/rate",
    request_body = PuzzleRequest,
    responses((status = 200, description = "The rating, grade and estimated time", body = RateResponse), ErrorResponses)
)]
async fn rate(
    State(analyzer): State<Arc<Analyzer>>,
    pupil_sessions: PupilSessions,
    Json(request): Json<PuzzleRequest>,
) -> Result<Json<RateResponse>> {
    let puzzle = analyzer.prove(&pupil_sessions, request.givens()?).await?;
    Ok(Json(analyzer.assess(puzzle).await?.into()))
}
