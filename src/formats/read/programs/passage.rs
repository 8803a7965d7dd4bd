//! Formats that take several lines of a text.

use crate::formats::read::{Entry, Progress};
use crate::sudoku::grid::Givens;

pub type ProgressOf = Box<dyn FnOnce(&Givens) -> Option<Box<Progress>>>;

/// Lines in a row that one format reads together.
pub trait Passage {
    /// Returns whether the line belongs to it.
    fn add(&mut self, number: usize, line: &str) -> bool;

    fn finish(self: Box<Self>) -> Vec<Found>;
}

/// What a passage turns out to be.
pub enum Found {
    Puzzles(Vec<Entry>),
    /// Moves in the puzzle above.
    Moves(ProgressOf),
    /// Text that names rules, which may be meant for a grid beside it.
    Mention(String),
    /// Numbered lines that are not of the format after all.
    Text(Vec<(usize, String)>),
}
