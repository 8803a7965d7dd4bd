//! One move of a solve, as data. The words for it are made in `explain`.

use super::{Reason, Technique};
use crate::sudoku::grid::{CellSet, Mark};

/// What changes on the board, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    /// A placement also removes its digit from its peers' candidates, without listing that.
    pub placements: Vec<Mark>,
    /// In order of cell and digit.
    pub eliminations: Vec<Mark>,
    /// The cells that a backtrack empties.
    pub clears: CellSet,
    pub reason: Reason,
}

impl Step {
    pub(super) fn placing(technique: Technique, mark: Mark, reason: Reason) -> Self {
        Self { technique, placements: vec![mark], eliminations: Vec::new(), clears: CellSet::EMPTY, reason }
    }
}
