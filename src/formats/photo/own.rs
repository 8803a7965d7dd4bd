//! Reads the player's digits, which may be wrong.

use super::network::BLANK;
use super::seen::{Seen, Sheet};
use crate::sudoku::grid::{CellSet, Grid};
use crate::sudoku::search::{Solutions, solutions};

/// How much likelier a player writes the right digit than a certain wrong one.
const RIGHT_ODDS: f32 = 30.0;
/// A digit is doubtful below this chance.
const CLEAR: f32 = 0.9;
/// A cell that is left blank is doubtful with this chance of a digit.
const MAX_BLANK_DOUBT: f32 = 0.2;

/// The digits beside the givens, and the cells where they are doubtful. `shares` are the chances of being a given.
pub fn read(sheet: &Sheet, shares: &[f32], givens: &Grid) -> (Grid, CellSet) {
    let solution = if let Solutions::One(solution) = solutions(givens) { *solution.values() } else { [0; 81] };
    let (mut values, mut doubtful) = ([0; 81], CellSet::EMPTY);
    for cell in (CellSet::ALL - givens.filled()).iter() {
        let (value, is_clear) = digit(&sheet[cell], shares[cell.index()], solution[cell.index()].into());
        values[cell.index()] = value as u8;
        doubtful |= if is_clear { CellSet::EMPTY } else { CellSet::only(cell) };
    }
    (Grid::from_values(values), doubtful)
}

/// The solution only helps to read. Where it overrules the eye the cell is doubtful, lest a mistake be hidden.
fn digit(seen: &Seen, given_share: f32, right: usize) -> (usize, bool) {
    let present: f32 = (1..=9).map(|value| seen.digit(value)).sum();
    if present < 0.5 {
        return (0, (1.0 - seen.chances[BLANK]) * (1.0 - given_share) < MAX_BLANK_DOUBT);
    }
    let weight = |value: usize| seen.digit(value) * if value == right { RIGHT_ODDS } else { 1.0 };
    let best = (1..=9).max_by(|&a, &b| weight(a).total_cmp(&weight(b))).unwrap_or(right);
    let chance = weight(best) / (1.0 - present + (1..=9).map(weight).sum::<f32>());
    (best, best == seen.value() && chance > CLEAR && present > 1.0 - MAX_BLANK_DOUBT && given_share < 0.5)
}
