//! Wording for guessing and taking a guess back.

use crate::sudoku::grid::{CellSet, DigitSet, Mark};
use crate::sudoku::logic::{CellChoice, DeadEnd};
use crate::text::{self, Message, and, or};

pub fn trial(Mark { cell, digit }: Mark, options: DigitSet, failed: DigitSet, choice: CellChoice) -> Message {
    if !failed.is_empty() {
        return t!("step-trial-again", cell = cell, digits = and(failed.iter()), digit = digit);
    }
    let digits = or(options.iter());
    match choice {
        CellChoice::First => t!("step-trial-first", cell = cell, digits = digits, digit = digit),
        CellChoice::Fewest => t!("step-trial-fewest", cell = cell, digits = digits, digit = digit),
        CellChoice::AfterSingles => t!("step-trial-after-singles", cell = cell, digits = digits, digit = digit),
    }
}

pub fn last_resort(Mark { cell, digit }: Mark, options: DigitSet) -> Message {
    t!("step-trial-last-resort", cell = cell, digits = or(options.iter()), digit = digit)
}

pub fn backtrack(trial: Mark, dead_end: DeadEnd, clears: CellSet) -> Message {
    let cause = match dead_end {
        DeadEnd::NoDigit(cell) => t!("step-dead-end-no-digit", cell = cell),
        DeadEnd::NoPlace(unit, digit) => t!("step-dead-end-no-place", unit = unit, digit = digit),
        DeadEnd::Exhausted(cell) => t!("step-dead-end-exhausted", cell = cell),
    };
    let filled_since = clears.len().checked_sub(1).expect("a backtrack clears at least its trial");
    text::sentences([cause, t!("step-backtrack", digit = trial.digit, cell = trial.cell, count = filled_since)])
}
