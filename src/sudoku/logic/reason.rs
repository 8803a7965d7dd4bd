//! The facts that justify a step.

use crate::sudoku::grid::{Cell, CellSet, Digit, DigitSet, Mark, Unit};

/// Why a step holds, with all that is needed to word it and draw it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// `blockers` are the placed digits that rule out others; earlier steps removed the rest.
    NakedSingle {
        mark: Mark,
        blockers: Vec<Mark>,
    },
    /// `blockers` hold the digit and see the unit's other blanks, except those in `struck`,
    /// where earlier steps removed it.
    HiddenSingle {
        mark: Mark,
        unit: Unit,
        blockers: CellSet,
        struck: CellSet,
    },
    /// `failed` are the `options` that were tried before.
    Trial {
        mark: Mark,
        options: DigitSet,
        failed: DigitSet,
    },
    Backtrack {
        trial: Mark,
        dead_end: DeadEnd,
    },
}

/// What makes a position impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    NoDigit(Cell),
    NoPlace(Unit, Digit),
    /// Every candidate of the cell was tried, and each one failed.
    Exhausted(Cell),
}
