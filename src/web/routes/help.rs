//! Questions about a position: hints, checks, ratings and the steps on offer.

use axum::extract::State;
use axum::routing::post;
use axum::{Json, Router};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::openapi::{CellSchema, Refusal, StepSchema, UnitSchema};
use crate::store::puzzles::Difficulty;
use crate::sudoku::explain::{ExplainedStep, explain, nudge};
use crate::sudoku::grid::{Cell, CellSet, Digit, DigitSet, Grid, Unit};
use crate::sudoku::logic::hint::{self, Hint};
use crate::sudoku::logic::{Grade, Position, Rating, Step, Technique, expert};
use crate::sudoku::puzzle::{Puzzle, PuzzleError, list_cells};
use crate::web::app::App;
use crate::web::error::{Error, Result};
use crate::web::playing::board_from;
use crate::web::seats::{Aid, Seats};
use crate::web::wish::parsed;

const MOST_INSTANCES: usize = 500;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/api/hint", post(hint))
        .route("/api/check", post(check))
        .route("/api/steps", post(steps))
        .route("/api/rate", post(rate))
}

#[derive(Deserialize, ToSchema)]
pub struct PositionRequest {
    puzzle: String,
    /// The givens and the player's digits. It defaults to the givens.
    board: Option<String>,
    /// The marks in each of the 81 cells, as strings of digits.
    candidates: Option<Vec<String>>,
    /// For `/api/steps`: the one technique to look for.
    technique: Option<String>,
}

impl PositionRequest {
    fn board(&self) -> Result<Grid> {
        board_from(&self.puzzle.parse()?, self.board.as_deref())
    }

    fn marks(&self) -> Result<Option<[DigitSet; 81]>> {
        let Some(cells) = &self.candidates else { return Ok(None) };
        let digits =
            |text: &String| text.bytes().map(|byte| Digit::new(byte.wrapping_sub(b'0'))).collect::<Option<DigitSet>>();
        let marks = cells.iter().map(digits).collect::<Option<Vec<DigitSet>>>().and_then(|marks| marks.try_into().ok());
        marks.map(Some).ok_or_else(|| Error::bad_request("The candidates must be 81 strings of the digits 1 to 9."))
    }
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum HintReply {
    /// Digits that are not the solution's.
    Mistake {
        #[schema(value_type = Vec<CellSchema>)]
        cells: CellSet,
    },
    /// Every blank has marks, and in these cells they lack the right digit.
    LostDigit {
        #[schema(value_type = Vec<CellSchema>)]
        cells: CellSet,
    },
    /// The steps up to and including the next placement.
    Step {
        #[schema(value_type = Vec<StepSchema>)]
        steps: Vec<ExplainedStep>,
        /// One for each step.
        guides: Vec<Guide>,
    },
    Solved,
}

/// What a page needs to lead a player to a step.
#[derive(Serialize, ToSchema)]
pub struct Guide {
    /// The technique's name for people.
    name: &'static str,
    /// Where to look, without giving the step away.
    nudge: String,
    #[schema(value_type = Vec<UnitSchema>)]
    units: Vec<Unit>,
    /// Those of the 81 cells before the step.
    candidates: Vec<String>,
}

impl Guide {
    fn to((position, step): &(Position, Step)) -> Self {
        let nudge = nudge(step);
        let candidates = Cell::all().map(|cell| position.digits(cell).iter().map(|digit| digit.to_string()).collect());
        Self { name: step.technique.name(), nudge: nudge.text, units: nudge.units, candidates: candidates.collect() }
    }
}

impl From<Hint> for HintReply {
    fn from(hint: Hint) -> Self {
        match hint {
            Hint::Mistake(cells) => Self::Mistake { cells },
            Hint::LostDigit(cells) => Self::LostDigit { cells },
            Hint::Solved => Self::Solved,
            Hint::Steps(steps) => Self::Step {
                guides: steps.iter().map(Guide::to).collect(),
                steps: steps.iter().map(|(_, step)| explain(step)).collect(),
            },
        }
    }
}

/// Get a hint
#[utoipa::path(post, path = "/api/hint", request_body = PositionRequest, responses((status = 200, body = HintReply), Refusal))]
pub async fn hint(
    State(app): State<App>,
    seats: Seats,
    Json(request): Json<PositionRequest>,
) -> Result<Json<HintReply>> {
    let puzzle = app.prove(&request.puzzle).await?;
    let (board, marks) = (request.board()?, request.marks()?.unwrap_or([DigitSet::EMPTY; 81]));
    seats.allow(&app, Aid::Hints, puzzle.solution()).await?;
    app.work.hints.run(move || Json(hint::hint(&puzzle, &board, &marks).into())).await
}

#[derive(Serialize, ToSchema)]
pub struct Checked {
    /// The cells whose digit is not the solution's.
    #[schema(value_type = Vec<CellSchema>)]
    wrong: CellSet,
}

/// Check a board against the solution
#[utoipa::path(post, path = "/api/check", request_body = PositionRequest, responses((status = 200, body = Checked), Refusal))]
pub async fn check(
    State(app): State<App>,
    seats: Seats,
    Json(request): Json<PositionRequest>,
) -> Result<Json<Checked>> {
    let puzzle = app.prove(&request.puzzle).await?;
    seats.allow(&app, Aid::Check, puzzle.solution()).await?;
    Ok(Json(Checked { wrong: request.board()?.differences(puzzle.solution()) }))
}

#[derive(Serialize, ToSchema)]
pub struct Instances {
    #[schema(value_type = Vec<StepSchema>)]
    steps: Vec<ExplainedStep>,
}

/// List the steps on offer in a position
///
/// One for each distinct result, simplest first, 500 at most.
#[utoipa::path(post, path = "/api/steps", request_body = PositionRequest, responses((status = 200, body = Instances), Refusal))]
pub async fn steps(
    State(app): State<App>,
    seats: Seats,
    Json(request): Json<PositionRequest>,
) -> Result<Json<Instances>> {
    let (board, marks) = (request.board()?, request.marks()?);
    let technique = request.technique.as_deref().map(parsed::<Technique>).transpose()?;
    // The position is what the steps reason about, so it is the one that must have a single solution.
    let puzzle = app.work.checks.run(move || Puzzle::new(board)).await??;
    seats.allow(&app, Aid::Solver, puzzle.solution()).await?;
    let position = Position::new(&board).narrowed(&marks.unwrap_or([DigitSet::ALL; 81]));
    let lacks_its_digit =
        |&cell: &Cell| puzzle.solution().get(cell).is_some_and(|digit| !position.digits(cell).contains(digit));
    let lost: CellSet = position.blanks().iter().filter(lacks_its_digit).collect();
    if !lost.is_empty() {
        let message = format!("The candidates leave no solution: they lack the right digit in {}.", list_cells(lost));
        return Err(Error::from(PuzzleError::NoSolution).saying(message).in_cells(lost));
    }
    let find = move || expert::instances(&position, technique, MOST_INSTANCES).iter().map(explain).collect();
    Ok(Json(Instances { steps: app.work.solves.run(find).await? }))
}

#[derive(Deserialize, ToSchema)]
pub struct PuzzleRequest {
    pub puzzle: String,
}

#[derive(Serialize, ToSchema)]
pub struct Rated {
    #[schema(value_type = f64)]
    rating: Rating,
    #[schema(value_type = String)]
    grade: Grade,
    seconds: u32,
    /// The hardest technique needed.
    #[schema(value_type = String)]
    technique: Technique,
    /// Grade and time in words, such as `Easy · about 6 minutes`.
    text: String,
}

/// Rate a puzzle
#[utoipa::path(post, path = "/api/rate", request_body = PuzzleRequest, responses((status = 200, body = Rated), Refusal))]
pub async fn rate(State(app): State<App>, Json(request): Json<PuzzleRequest>) -> Result<Json<Rated>> {
    let assessment = app.assess(app.prove(&request.puzzle).await?).await?;
    Ok(Json(Rated {
        rating: assessment.rating,
        grade: assessment.grade(),
        seconds: assessment.seconds,
        technique: assessment.hardest,
        text: Difficulty::from(assessment).to_string(),
    }))
}
