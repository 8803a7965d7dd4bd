//! One move of a solve, as data. The words for it are made in `explain`.

use super::{CellChoice, DeadEnd, Rating, Reason, Technique};
use crate::sudoku::grid::{CellSet, DigitSet, Mark};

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

    pub(super) fn trial(mark: Mark, options: DigitSet, failed: DigitSet, choice: CellChoice) -> Self {
        Self::placing(Technique::Trial, mark, Reason::Trial { mark, options, failed, choice })
    }

    pub(super) const fn backtrack(trial: Mark, dead_end: DeadEnd, clears: CellSet) -> Self {
        let (technique, reason) = (Technique::Backtrack, Reason::Backtrack { trial, dead_end });
        Self { technique, placements: Vec::new(), eliminations: Vec::new(), clears, size: 0, reason }
    }

    pub fn rating(&self) -> Rating {
        self.technique.rating_at(self.size)
    }
}
