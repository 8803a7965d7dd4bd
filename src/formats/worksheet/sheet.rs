//! What is to be printed.

use super::layout::{Paper, Tiling};
use crate::sudoku::puzzle::Puzzle;

pub struct Worksheet {
    pub title: String,
    pub footer: String,
    pub paper: Paper,
    pub tiling: Tiling,
    pub with_answers: bool,
    pub entries: Vec<Entry>,
}

pub struct Entry {
    pub puzzle: Puzzle,
    /// Follows the puzzle's number.
    pub caption: String,
    /// Where its QR code leads.
    pub link: String,
}
