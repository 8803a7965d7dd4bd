//! Wording for guessing and taking a guess back.

use super::words::{and, or};
use super::{CellRole, Picture};
use crate::sudoku::grid::{CellSet, DigitSet, Mark};
use crate::sudoku::logic::{CellChoice, DeadEnd};

pub fn trial(mark: Mark, options: DigitSet, failed: DigitSet, choice: CellChoice, picture: &mut Picture) -> String {
    let Mark { cell, digit } = mark;
    picture.shade(CellSet::only(cell), CellRole::Pattern);
    if !failed.is_empty() {
        return format!("Go back to {cell}, where {} did not work. Try {digit}.", and(failed.iter()));
    }
    let options = or(options.iter());
    match choice {
        CellChoice::First => format!("The first blank is {cell}, which can be {options}. Try {digit}."),
        CellChoice::Fewest => format!("The choices are fewest in {cell}, which can be {options}. Try {digit}."),
        CellChoice::AfterSingles => {
            format!("No single is left, so guess where the choices are fewest: {cell} can be {options}. Try {digit}.")
        }
    }
}

pub fn last_resort(Mark { cell, digit }: Mark, options: DigitSet, picture: &mut Picture) -> String {
    picture.shade(CellSet::only(cell), CellRole::Pattern);
    let options = or(options.iter());
    format!(
        "No technique works here, so it takes trial and error. The cell {cell} can be {options}. \
         When each is followed to the end, only {digit} leads to a solution."
    )
}

pub fn backtrack(trial: Mark, dead_end: DeadEnd, clears: CellSet, picture: &mut Picture) -> String {
    let erase = match clears.len().checked_sub(1).expect("a backtrack clears at least its trial") {
        0 => "Erase it.".to_owned(),
        1 => "Erase it and the one cell filled since.".to_owned(),
        count => format!("Erase it and the {count} cells filled since."),
    };
    let cause = describe_dead_end(dead_end, picture);
    format!("Dead end: {cause}. So the guess of {} in {} was wrong. {erase}", trial.digit, trial.cell)
}

/// A clause that says what ran out.
pub fn describe_dead_end(dead_end: DeadEnd, picture: &mut Picture) -> String {
    match dead_end {
        DeadEnd::NoDigit(cell) => {
            picture.shade(CellSet::only(cell), CellRole::Extra);
            format!("{cell} has no candidate left")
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
