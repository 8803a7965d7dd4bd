//! The moves below the grid of an .ss file, from Simple Sudoku and HoDoKu.
//!
//! Cells count by rows from 00. `I026` puts a 6 in cell 02, and `E40008` removes the candidate 8 from cell 40.

use super::passage::{Found, Passage};
use crate::formats::read::Progress;
use crate::formats::read::draft::Draft;
use crate::sudoku::grid::{Cell, Digit, DigitSet, Givens, Grid};

struct Moves {
    entered: Grid,
    removed: [DigitSet; 81],
}

pub fn start(number: usize, line: &str) -> Option<Box<dyn Passage>> {
    move_in(line)?;
    let mut moves = Box::new(Moves { entered: Grid::EMPTY, removed: [DigitSet::EMPTY; 81] });
    moves.add(number, line);
    Some(moves)
}

/// Whether it enters a digit, its cell and its digit.
fn move_in(line: &str) -> Option<(bool, Cell, Option<Digit>)> {
    let (is_entry, tens, ones, value) = match *line.trim().as_bytes() {
        [b'I', tens, ones, value] => (true, tens, ones, value),
        [b'E', tens, ones, b'0', b'0', value] => (false, tens, ones, value),
        _ => return None,
    };
    let figure = |byte: u8| byte.is_ascii_digit().then(|| byte - b'0');
    let index = usize::from(figure(tens)? * 10 + figure(ones)?);
    let digit = Digit::new(figure(value)?);
    (index < 81).then(|| (is_entry, Cell::from_index(index), digit))
}

impl Passage for Moves {
    fn add(&mut self, _: usize, line: &str) -> bool {
        match move_in(line) {
            Some((true, cell, Some(digit))) => self.entered.set(cell, digit),
            Some((true, cell, None)) => self.entered.clear(cell),
            Some((false, cell, digit)) => self.removed[cell.index()] |= digit.into_iter().collect(),
            None => return line.trim().is_empty(),
        }
        true
    }

    fn finish(self: Box<Self>) -> Vec<Found> {
        vec![Found::Moves(Box::new(move |givens| self.progress_of(givens)))]
    }
}

impl Moves {
    /// These programs show every candidate that no digit rules out, so a removal means that all the others are marked.
    fn progress_of(&self, givens: &Givens) -> Option<Box<Progress>> {
        let (mut draft, layout) = (Draft::of(*givens), givens.layout());
        let entered = self.entered.without(givens.grid.filled());
        let has_marks = self.removed.iter().any(|digits| !digits.is_empty());
        for cell in givens.blanks().iter() {
            draft.enter(cell, entered.values()[cell.index()].into());
            if has_marks {
                let seen = givens.grid.digits_in(layout.peers(cell)) | entered.digits_in(layout.peers(cell));
                draft.marks[cell.index()] = layout.digits() - seen - self.removed[cell.index()];
            }
        }
        draft.finish().progress
    }
}
