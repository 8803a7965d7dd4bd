//! An explained solve.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::sudoku::explain::ExplainedStep;
use crate::sudoku::grid::{Givens, RuleFields};
use crate::sudoku::logic::{Grade, Rating, Technique};
use crate::sudoku::puzzle::Puzzle;
use crate::web::error::Result;
use crate::web::input::position::parse_puzzle;
use crate::web::services::solver::{ExplainedSolve, SolveMode};

#[derive(Deserialize, ToSchema)]
pub struct SolveRequest {
    puzzle: String,
    /// What the puzzle demands beside rows, columns and boxes.
    rules: Option<RuleFields>,
    #[serde(default)]
    pub mode: SolveMode,
}

impl SolveRequest {
    pub fn givens(&self) -> Result<Givens> {
        parse_puzzle(&self.puzzle, self.rules.as_ref())
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Solved)]
pub struct SolveResponse {
    solution: String,
    steps: Vec<ExplainedStep>,
    /// How many steps each technique took.
    #[schema(value_type = BTreeMap<String, u32>)]
    stats: BTreeMap<Technique, u32>,
    /// In expert mode, as are `grade` and, for a classic puzzle, `seconds`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<f64>)]
    rating: Option<Rating>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<Grade>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<u32>,
}

impl SolveResponse {
    pub fn new(puzzle: &Puzzle, ExplainedSolve { steps, stats, assessment, .. }: ExplainedSolve) -> Self {
        Self {
            solution: puzzle.solution_text(),
            steps,
            stats,
            rating: assessment.map(|assessment| assessment.rating),
            grade: assessment.map(|assessment| assessment.grade),
            seconds: assessment.and_then(|assessment| assessment.seconds),
        }
    }
}
