//! Making a puzzle.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::sudoku::generate::{Event, Level, Method};
use crate::sudoku::grid::Grid;
use crate::sudoku::logic::{Grade, Technique};
use crate::web::error::Result;
use crate::web::input::generate_params::{GenerateParams, parse_target};
use crate::web::services::generator::Generation;

/// Name at most one of `difficulty`, `grade` and `technique`. With none, the difficulty is easy.
#[derive(Deserialize, ToSchema)]
pub struct GenerateRequest {
    #[schema(value_type = Option<Level>)]
    difficulty: Option<String>,
    #[schema(value_type = Option<Grade>)]
    grade: Option<String>,
    #[schema(value_type = Option<Technique>)]
    technique: Option<String>,
    /// It goes with a difficulty, and is `backtracking` if absent.
    pub method: Option<Method>,
    /// From 0 to 2^53 - 1; random if absent.
    seed: Option<u64>,
    /// Givens that look the same after half a turn. It goes with a grade or a technique.
    symmetric: Option<bool>,
}

impl GenerateRequest {
    pub fn params(&self) -> Result<GenerateParams> {
        // As in a link, an empty name counts as absent.
        let [difficulty, grade, technique] =
            [&self.difficulty, &self.grade, &self.technique].map(|name| name.as_deref().unwrap_or_default());
        GenerateParams::new(parse_target(difficulty, grade, technique)?, self.symmetric.unwrap_or(false), self.seed)
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Made)]
pub struct GenerateResponse {
    #[schema(value_type = String)]
    pub puzzle: Grid,
    #[schema(value_type = String)]
    solution: Grid,
    pub seed: u64,
    /// The attempt that succeeded. It is empty for a grade or a technique.
    pub trace: Vec<Event>,
    /// For a difficulty: how many attempts it took.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attempts: Option<usize>,
}

impl GenerateResponse {
    pub fn new(generation: Generation, seed: u64) -> Self {
        let puzzle = generation.puzzle();
        let (trace, attempts) = match generation {
            Generation::Traced(generated) => (generated.trace, Some(generated.attempts)),
            Generation::Untraced(_) => (Vec::new(), None),
        };
        Self { puzzle: *puzzle.givens(), solution: *puzzle.solution(), seed, trace, attempts }
    }
}
