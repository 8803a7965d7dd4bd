//! Wording for guessing and taking a guess back.

use super::words::{agree, and, or};
use super::{CellRole, Picture};
use crate::sudoku::grid::{CellSet, DigitSet, Mark};
use crate::sudoku::logic::DeadEnd;

pub fn trial(Mark { cell, digit }: Mark, options: DigitSet, failed: DigitSet, picture: &mut Picture) -> String {
    picture.shade(CellSet::only(cell), CellRole::Pattern);
    if failed.is_empty() {
        let options = or(options.iter());
        format!("Nothing is certain, so guess where the choices are fewest: {cell} can be {options}. Try {digit}.")
    } else {
        format!("Back at {cell}, {} did not work. Try {digit}.", and(failed.iter()))
    }
}

pub fn last_resort(Mark { cell, digit }: Mark, options: DigitSet, picture: &mut Picture) -> String {
    picture.shade(CellSet::only(cell), CellRole::Pattern);
    let options = or(options.iter());
    format!(
        "No technique works here, so it takes a trial. {cell} can be {options}. Tried to the end, only {digit} works."
    )
}

pub fn backtrack(trial: Mark, dead_end: DeadEnd, clears: CellSet, picture: &mut Picture) -> String {
    let since = match clears.len().checked_sub(1).expect("a backtrack clears at least its trial") {
        0 => String::new(),
        count => format!(" and the {count} {} filled since", agree(count, "cell", "cells")),
    };
    let cause = describe_dead_end(dead_end, picture);
    format!("Dead end: {cause}. So the guess of {} in {} was wrong. Erase it{since}.", trial.digit, trial.cell)
}

/// A clause that says what ran out.
pub fn describe_dead_end(dead_end: DeadEnd, picture: &mut Picture) -> String {
    match dead_end {
        DeadEnd::NoDigit(cell) => {
            picture.shade(CellSet::only(cell), CellRole::Extra);
            format!("{cell} has no digit left")
        }
        DeadEnd::NoPlace(unit, digit) => {
            picture.outline([unit]);
            format!("{unit} has no place left for {digit}")
        }
        DeadEnd::Exhausted(cell) => {
            picture.shade(CellSet::only(cell), CellRole::Extra);
            format!("every digit for {cell} has failed")
        }
    }
}
