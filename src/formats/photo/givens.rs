//! Tells the givens from the player's digits. Handwriting and an app's cues speak first, and then the solver.

use super::choose::Chances;
use super::cues::{Split, splits};
use super::handwriting;
use super::network::{BLANK, SCRIBBLE, UNREADABLE};
use super::seen::{Seen, Sheet};
use crate::sudoku::grid::{Cell, CellSet};
use crate::sudoku::search::{Solutions, solutions};

/// A digit is of one kind for sure if the other has less than this chance.
const SLIGHT: f32 = 0.05;
/// A digit that nothing tells about stays a given, and is doubtful.
const UNTOLD: f32 = 0.6;

/// For each cell, the chance that its digit is a given, if it has one.
pub fn shares(sheet: &Sheet, is_screenshot: bool) -> Vec<f32> {
    let mut shares: Vec<f32> = handwriting::chances(sheet).iter().map(|written| 1.0 - written).collect();
    let filled = sheet.cells(Seen::is_filled);
    let above = |shares: &[f32], least: f32| filled.iter().filter(|cell| shares[cell.index()] > least).collect();
    let printed = above(&shares, SLIGHT);
    if let Some(Split { givens, own }) = agreed(sheet, printed, splits(sheet, printed, is_screenshot)) {
        for cell in (printed - givens).iter() {
            shares[cell.index()] = if own.contains(cell) { 0.0 } else { shares[cell.index()].min(UNTOLD) };
        }
    }
    let sure = above(&shares, 1.0 - SLIGHT);
    let Split { givens, own } = settled(sheet, sure, above(&shares, SLIGHT) - sure);
    let givens = givens | sure;
    (givens | own).iter().for_each(|cell| shares[cell.index()] = f32::from(givens.contains(cell)));
    shares
}

pub fn chances(sheet: &Sheet, shares: &[f32]) -> Vec<Chances> {
    let is_written = |cell: Cell, least: f32| shares[cell.index()] < SLIGHT && sheet[cell].by_hand() > least;
    let has_handwriting = Cell::all().any(|cell| is_written(cell, 1.0 - SLIGHT));
    let of = |cell: Cell| {
        let (seen, share) = (&sheet[cell], shares[cell.index()]);
        // Among handwriting, ink that is partly like it is a scrawl and no smudged given.
        let is_scrawl = has_handwriting && is_written(cell, SLIGHT / 2.0);
        let mut chances: Chances = std::array::from_fn(|class| match class {
            BLANK => 0.0,
            UNREADABLE if is_scrawl => 0.0,
            UNREADABLE => seen.chances[UNREADABLE] + seen.chances[SCRIBBLE] * share,
            value => seen.digit(value) * share,
        });
        chances[BLANK] = (1.0 - chances.iter().sum::<f32>()).max(0.0);
        chances
    };
    Cell::all().map(of).collect()
}

/// What the cues say together. They may each show a part, as when only a wrong digit has another color.
fn agreed(sheet: &Sheet, digits: CellSet, mut splits: Vec<Split>) -> Option<Split> {
    let merit = |split: Split| {
        let is_puzzle = !matches!(solutions(&sheet.grid(split.givens)), Solutions::None)
            && !matches!(solutions(&sheet.grid(digits - split.own)), Solutions::Many(..));
        (is_puzzle, is_puzzle && is_symmetric(split.givens, digits - split.own))
    };
    let swapped = |split: Split| Split { givens: split.own, own: split.givens };
    let first = *splits.first()?;
    let lead = if merit(swapped(first)) > merit(first) { swapped(first) } else { first };
    let mut own = CellSet::EMPTY;
    for split in &mut splits {
        let fit = |split: Split| (merit(split).0, (split.givens & lead.givens).len() + (split.own & lead.own).len());
        // A cue that sets few digits apart says little about the sides of the others.
        let is_led = 2 * lead.own.len() > split.own.len().min(split.givens.len());
        let is_swapped =
            if is_led { fit(swapped(*split)) > fit(*split) } else { merit(swapped(*split)) > merit(*split) };
        *split = if is_swapped { swapped(*split) } else { *split };
        own |= split.own;
    }
    let whole = splits.iter().filter(|split| 2 * (split.givens & own).len() <= split.own.len());
    let givens = whole.fold(CellSet::EMPTY, |givens, split| givens | split.givens) - own;
    Some(Split { givens, own })
}

/// Those of the `open` digits that the solver or the puzzle's symmetry tells about.
fn settled(sheet: &Sheet, sure: CellSet, open: CellSet) -> Split {
    let mut split = Split { givens: CellSet::EMPTY, own: CellSet::EMPTY };
    if open.is_empty() {
        return split;
    }
    if is_symmetric(sure, sure | open) {
        split.givens = open.iter().filter(|&cell| sure.contains(opposite(cell))).collect();
        split.own = open.iter().filter(|&cell| !(sure | open).contains(opposite(cell))).collect();
    }
    let sure = sure | split.givens;
    let solved = |cells: CellSet| solutions(&sheet.grid(cells));
    let is_wrong = |cell: &Cell| matches!(solved(sure | CellSet::only(*cell)), Solutions::None);
    if !matches!(solved(sure), Solutions::None) {
        split.own |= (open - sure).iter().filter(is_wrong).collect();
    }
    let all = (sure | open) - split.own;
    let is_needed = |cell: &Cell| matches!(solved(all - CellSet::only(*cell)), Solutions::Many(..));
    if matches!(solved(all), Solutions::One(_)) {
        split.givens |= (all - sure).iter().filter(is_needed).collect();
    }
    split
}

/// Whether each of many sure givens faces a possible one across the center, which does not happen by chance.
fn is_symmetric(sure: CellSet, possible: CellSet) -> bool {
    sure.len() >= 17 && possible.len() <= 50 && sure.iter().all(|cell| possible.contains(opposite(cell)))
}

const fn opposite(cell: Cell) -> Cell {
    Cell::from_index(80 - cell.index())
}
