//! Fills a grid of any layout by backtracking.

use super::trace::Event;
use crate::sudoku::grid::{Cell, Digit, DigitSet, Givens, Grid, Mark, Rules};
use crate::sudoku::logic::Position;
use crate::sudoku::random::Random;

/// A fill that needs more placements than this is too long to watch, and is given up.
const MAX_PLACEMENTS: usize = 300;

/// Reading order runs into too many dead ends among regions and diagonals, so each call takes the tightest cell.
pub fn by_tightest_cell(rules: Rules, random: &mut Random, trace: &mut Vec<Event>) -> Option<Grid> {
    let mut fill = Fill { placements: 0, random, trace };
    fill.starting_from(&Position::new(&Givens::empty(rules)), 1).ok()
}

struct Fill<'a> {
    placements: usize,
    random: &'a mut Random,
    trace: &'a mut Vec<Event>,
}

impl Fill<'_> {
    /// The error is the cell in which no digit worked.
    fn starting_from(&mut self, position: &Position, depth: usize) -> Result<Grid, Cell> {
        let Some((cell, options)) = tightest_cell(position) else { return Ok(*position.board()) };
        let mut untried = options;
        while self.placements < MAX_PLACEMENTS
            && let Some(digit) = untried.iter().nth(self.random.below(untried.len()))
        {
            untried.remove(digit);
            self.placements += 1;
            let (mark, mut next) = (Mark::new(cell, digit), position.clone());
            next.place(mark);
            self.trace.push(Event::Place { mark, depth, options, is_last: next.blanks().is_empty() });
            match self.starting_from(&next, depth + 1) {
                Ok(full) => return Ok(full),
                Err(failed) => self.trace.push(Event::Backtrack { mark, depth, failed }),
            }
        }
        Err(cell)
    }
}

/// The blank with the fewest choices, and those choices. A digit's last place in a unit has just that one.
fn tightest_cell(position: &Position) -> Option<(Cell, DigitSet)> {
    let cell = position.cell_with_fewest_candidates()?;
    let last_place = |digit: Digit| {
        let cell = position.layout().units().find_map(|unit| position.places_in(unit, digit).single())?;
        Some((cell, DigitSet::only(digit)))
    };
    let has_choice = position.digits(cell).len() > 1;
    has_choice.then(|| Digit::all().find_map(last_place)).flatten().or(Some((cell, position.digits(cell))))
}
