//! Wording for a supposition that is followed to a dead end.

use crate::sudoku::grid::{CellSet, Mark};
use crate::sudoku::logic::{DeadEnd, Exclusion, Forced};
use crate::text::{Message, and};

pub fn refutation(supposed: Mark, forced: &[Forced], dead_end: DeadEnd, culprits: &[Exclusion]) -> Vec<Message> {
    let mut sentences = vec![t!("step-forcing", cell = supposed.cell, digit = supposed.digit)];
    sentences.extend(forced.iter().map(describe));
    let cells = and(sources(culprits).iter());
    sentences.push(match dead_end {
        DeadEnd::NoDigit(cell) | DeadEnd::Exhausted(cell) => t!("step-forcing-no-digit", cell = cell, cells = cells),
        DeadEnd::NoPlace(unit, digit) => t!("step-forcing-no-place", unit = unit, digit = digit, cells = cells),
    });
    sentences
}

fn describe(Forced { mark: Mark { cell, digit }, unit, causes }: &Forced) -> Message {
    let (cells, count) = (and(sources(causes).iter()), sources(causes).len());
    match unit {
        Some(unit) => {
            t!("step-forcing-last-place", cell = cell, digit = digit, cells = cells, count = count, unit = unit)
        }
        None => t!("step-forcing-last-digit", cell = cell, digit = digit, cells = cells, count = count),
    }
}

fn sources(exclusions: &[Exclusion]) -> CellSet {
    exclusions.iter().map(|exclusion| exclusion.by.cell).collect()
}
