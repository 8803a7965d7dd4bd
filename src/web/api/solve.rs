//! An explained solve.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::sudoku::explain::ExplainedStep;
use crate::sudoku::grid::Grid;
use crate::sudoku::logic::{Grade, Rating, Technique};
use crate::sudoku::puzzle::Puzzle;
use crate::web::services::solver::{ExplainedSolve, SolveMode};

#[derive(Deserialize, ToSchema)]
pub struct SolveRequest {
    pub puzzle: String,
    #[serde(default)]
    pub mode: SolveMode,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Solved)]
pub struct SolveResponse {
    #[schema(value_type = String)]
    solution: Grid,
    steps: Vec<ExplainedStep>,
    /// How many steps each technique took.
    #[schema(value_type = BTreeMap<String, u32>)]
    stats: BTreeMap<Technique, u32>,
    /// In expert mode, as are `grade` and `seconds`.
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
            solution: *puzzle.solution(),
            steps,
            stats,
            rating: assessment.map(|assessment| assessment.rating),
            grade: assessment.map(|assessment| assessment.grade()),
            seconds: assessment.map(|assessment| assessment.seconds),
        }
    }
}
