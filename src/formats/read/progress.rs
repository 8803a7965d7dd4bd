//! A player's digits and marks, where a file has them beside the givens.

use crate::sudoku::grid::{Cell, DigitSet, Grid};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The givens and the player's digits.
    pub board: Grid,
    pub candidates: [DigitSet; 81],
}

impl Progress {
    pub fn has_marks(&self) -> bool {
        Cell::all().any(|cell| !self.candidates[cell.index()].is_empty())
    }
}
