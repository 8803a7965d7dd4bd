//! What reading a file gives for each puzzle in it.

use std::fmt;

use crate::sudoku::grid::Grid;

/// A puzzle in a file, or the reason why it could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub place: Place,
    /// Empty when the file gives none.
    pub title: String,
    /// It may still clash, or have no solution or many.
    pub grid: Result<Grid, String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Line(usize),
    /// The number of a puzzle in a JSON file, which is often a single line.
    Item(usize),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(number) => write!(f, "Line {number}"),
            Self::Item(number) => write!(f, "Puzzle {number}"),
        }
    }
}

impl Entry {
    pub(super) const fn at_line(line: usize, grid: Result<Grid, String>) -> Self {
        Self { place: Place::Line(line), title: String::new(), grid }
    }
}
