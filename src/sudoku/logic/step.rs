//! One move of a solve, as data. The words for it are made in `explain`.

use super::{Rating, Reason, Technique};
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
    /// Orders the steps of one technique: the nodes of a chain, the cells of a pattern. Smaller is simpler.
    pub size: usize,
    pub reason: Reason,
}

impl Step {
    pub(super) fn placing(technique: Technique, mark: Mark, reason: Reason) -> Self {
        Self { technique, placements: vec![mark], eliminations: Vec::new(), clears: CellSet::EMPTY, size: 0, reason }
    }

    pub fn rating(&self) -> Rating {
        self.technique.rating_at(self.size)
    }
}
