//! An explained solve, and the counts of the recursive searches.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Serializer;

use super::service::{Solve, SolveMode};
use crate::sudoku::explain::ExplainedStep;
use crate::sudoku::grid::{Givens, RuleFields};
use crate::sudoku::logic::{Counts, Grade, Rating, Technique};
use crate::sudoku::puzzle::Puzzle;
use crate::web::base::prelude::*;
use crate::web::puzzles::parse_puzzle;

#[derive(Deserialize, ToSchema)]
pub struct SolveRequest {
    puzzle: String,
    /// What the puzzle demands beside rows, columns and boxes.
    rules: Option<RuleFields>,
    #[serde(default)]
    pub mode: SolveMode,
    /// How many steps to leave out at the start. `stats` still counts them.
    skip: Option<usize>,
    /// The most steps to send.
    limit: Option<usize>,
}

impl SolveRequest {
    pub fn givens(&self) -> Result<Givens> {
        parse_puzzle(&self.puzzle, self.rules.as_ref())
    }

    pub fn range(&self) -> Range<usize> {
        let start = self.skip.unwrap_or(0);
        start..start.saturating_add(self.limit.unwrap_or(usize::MAX))
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Solved)]
pub struct SolveResponse {
    solution: String,
    #[serde(serialize_with = "explain_in_turn")]
    #[schema(value_type = Vec<ExplainedStep>)]
    steps: (Solve, Range<usize>),
    /// How many steps each technique took.
    #[schema(value_type = BTreeMap<String, u32>)]
    stats: BTreeMap<Technique, u32>,
    /// In expert mode, as are `grade` and, for a classic puzzle that needs no trial, `seconds`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<f64>)]
    rating: Option<Rating>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<Grade>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<u32>,
}

impl SolveResponse {
    pub fn new(puzzle: &Puzzle, solve: Solve, range: Range<usize>) -> Self {
        let (stats, assessment) = (solve.stats.clone(), solve.assessment);
        Self {
            solution: puzzle.solution_text(),
            steps: (solve, range),
            stats,
            rating: assessment.map(|assessment| assessment.rating),
            grade: assessment.map(|assessment| assessment.grade),
            seconds: assessment.and_then(|assessment| assessment.seconds),
        }
    }
}

/// Thousands of explained steps take several times the memory of their JSON.
fn explain_in_turn<S: Serializer>(steps: &(Solve, Range<usize>), json: S) -> std::result::Result<S::Ok, S::Error> {
    json.collect_seq(steps.0.explained(steps.1.clone()))
}

#[derive(Deserialize, ToSchema)]
pub struct CompareRequest {
    puzzle: String,
    /// What the puzzle demands beside rows, columns and boxes.
    rules: Option<RuleFields>,
}

impl CompareRequest {
    pub fn givens(&self) -> Result<Givens> {
        parse_puzzle(&self.puzzle, self.rules.as_ref())
    }
}

#[derive(Serialize, ToSchema)]
pub struct CompareResponse {
    /// Takes the first blank by rows, and tries the digits that clash with nothing from 1 up.
    pub plain: Counts,
    /// Takes the first of the blanks with the fewest candidates.
    pub fewest: Counts,
    /// Places singles first.
    pub classic: Counts,
}
