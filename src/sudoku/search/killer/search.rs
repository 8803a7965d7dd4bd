//! Guesses where dead ends have been most frequent, since that is where a killer is tight.

use super::board::Board;
use super::rules::{Rule, Rules};
use crate::sudoku::grid::{Cell, DigitSet, Grid, Layout};
use crate::sudoku::search::plain::Undecided;
use crate::sudoku::search::tree::Solutions;

/// Searches for up to two solutions.
pub fn search(layout: &Layout, grid: &Grid, mut guesses: usize) -> Result<Solutions, Undecided> {
    let rules = Rules::of(layout);
    let mut start = Board::new(&rules);
    if grid.marks().any(|mark| start.keep(&rules, mark.cell, DigitSet::only(mark.digit)).is_err()) {
        return Ok(Solutions::None);
    }
    let mut weights = first_weights(&rules);
    let (mut found, mut untried) = (Solutions::None, vec![(start, None)]);
    while let Some((mut board, guessed)) = untried.pop() {
        if let Err(cells) = board.settle(&rules) {
            cells.iter().chain(&guessed).for_each(|cell: &Cell| weights[cell.index()] += 1.0);
            continue;
        }
        let urgency = |&cell: &Cell| (weights[cell.index()] / board.digits(cell).len() as f32).to_bits();
        let Some(cell) = board.open.iter().max_by_key(urgency) else {
            match found {
                Solutions::One(first) => return Ok(Solutions::Many(first, board.grid(layout.cells()))),
                _ => found = Solutions::One(board.grid(layout.cells())),
            }
            continue;
        };
        guesses = guesses.checked_sub(1).ok_or(Undecided)?;
        let lowest: DigitSet = board.digits(cell).first().into_iter().collect();
        for digits in [DigitSet::ALL - lowest, lowest] {
            let mut next = board;
            if next.keep(&rules, cell, digits).is_ok() {
                untried.push((next, Some(cell)));
            }
        }
    }
    Ok(found)
}

/// Before any dead end, a cell counts more the shorter its sums are.
fn first_weights(rules: &Rules) -> [f32; 81] {
    let mut weights = [1.0; 81];
    for (_, cells) in rules.list.iter().filter(|(rule, _)| !matches!(rule, Rule::Unit)) {
        cells.iter().for_each(|cell| weights[cell.index()] += 8.0 / cells.len() as f32);
    }
    weights
}
