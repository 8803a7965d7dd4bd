//! Questions about a position: hints, checks and the steps on offer.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::sudoku::explain::{ExplainedStep, explain, nudge};
use crate::sudoku::grid::{Cell, CellSet, DigitSet, Grid, Unit};
use crate::sudoku::logic::hint::Hint;
use crate::sudoku::logic::{Position, Step, Technique};
use crate::web::error::Result;
use crate::web::input::position::{parse_board, parse_candidates};
use crate::web::input::text;

#[derive(Deserialize, ToSchema)]
pub struct PositionRequest {
    pub puzzle: String,
    /// The givens and the player's digits. It defaults to the givens.
    board: Option<String>,
    /// The marks in each of the 81 cells, as strings of digits.
    candidates: Option<Vec<String>>,
    /// For `/api/steps`: the one technique to look for.
    #[schema(value_type = Option<Technique>)]
    technique: Option<String>,
}

impl PositionRequest {
    pub fn board(&self) -> Result<Grid> {
        parse_board(&self.puzzle.parse()?, self.board.as_deref())
    }

    pub fn candidates(&self) -> Result<Option<[DigitSet; 81]>> {
        self.candidates.as_deref().map(parse_candidates).transpose()
    }

    pub fn technique(&self) -> Result<Option<Technique>> {
        self.technique.as_deref().map(text::parse).transpose()
    }
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[schema(as = HintReply)]
pub enum HintResponse {
    /// Digits that are not the solution's.
    Mistake {
        #[schema(value_type = Vec<Cell>)]
        cells: CellSet,
    },
    /// Every blank has marks, and in these cells they lack the right digit.
    LostDigit {
        #[schema(value_type = Vec<Cell>)]
        cells: CellSet,
    },
    /// The steps up to and including the next placement.
    Step {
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

impl From<Hint> for HintResponse {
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

#[derive(Serialize, ToSchema)]
#[schema(as = Checked)]
pub struct CheckResponse {
    /// The cells whose digit is not the solution's.
    #[schema(value_type = Vec<Cell>)]
    pub wrong: CellSet,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Instances)]
pub struct StepsResponse {
    pub steps: Vec<ExplainedStep>,
}
