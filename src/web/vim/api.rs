//! A finished game of Vim Sudoku.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::sql::VimBest;

#[derive(Deserialize, ToSchema)]
#[schema(as = VimResult)]
pub struct VimResultRequest {
    pub puzzle: String,
    /// The finished grid.
    pub board: String,
    pub seconds: u32,
    pub keystrokes: u32,
}

#[derive(Serialize, ToSchema)]
#[schema(as = VimScore)]
pub struct VimResultResponse {
    pub score: u32,
    /// Whether it is the visitor's best at its level. Only puzzles with 41, 31 or 21 givens have a level.
    pub is_best: bool,
    pub bests: Vec<VimBest>,
}
