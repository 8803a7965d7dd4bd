//! Making a puzzle.

use super::params::{GenerateParams, of_kind, parse_target, with_min_rating};
use super::service::Generation;
use crate::sudoku::generate::{Event, Level, Method};
use crate::sudoku::grid::{RuleFields, Variant};
use crate::sudoku::logic::{Grade, Technique};
use crate::web::base::prelude::*;

/// Name at most one of `difficulty`, `grade` and `technique`. With none, the difficulty is easy.
#[derive(Deserialize, ToSchema)]
pub struct GenerateRequest {
    #[schema(value_type = Option<Level>)]
    difficulty: Option<String>,
    #[schema(value_type = Option<Grade>)]
    grade: Option<String>,
    #[schema(value_type = Option<Technique>)]
    technique: Option<String>,
    /// Up to 9. It goes with the grade `master`, and the puzzle needs no trial.
    min_rating: Option<f64>,
    /// 4, 6 or 9 cells to a side. Any but 9 goes with a grade, as does any variant but `classic`.
    size: Option<usize>,
    #[schema(value_type = Option<Variant>)]
    variant: Option<String>,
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
        let target = parse_target(difficulty, grade, technique)?;
        let target = of_kind(self.size, self.variant.as_deref().unwrap_or_default(), target)?;
        GenerateParams::new(with_min_rating(target, self.min_rating)?, self.symmetric.unwrap_or(false), self.seed)
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Made)]
pub struct GenerateResponse {
    puzzle: String,
    rules: RuleFields,
    solution: String,
    pub seed: u64,
    /// The attempt that succeeded. It is empty for a classic puzzle by grade or technique.
    pub trace: Vec<Event>,
    /// With a trace: how many attempts it took.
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
        let (rules, solution) = (RuleFields::of(puzzle.rules()), puzzle.solution_text());
        Self { puzzle: puzzle.givens().cells_text(), rules, solution, seed, trace, attempts }
    }
}
