//! Guessing and backing up, on a stack of boards.

use super::board::{Board, Choice};
use super::lanes::Lanes;
use crate::sudoku::grid::{DigitSet, Grid, Mark};

/// The solutions of a grid, counted up to two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// The digits clash or cannot be completed.
    None,
    /// The only solution.
    One(Grid),
    /// Two of the solutions. Which two may differ between releases.
    Many(Grid, Grid),
}

pub struct Search<'a> {
    grid: &'a Grid,
    /// With a banned candidate, the search asks only whether there is a solution, and stops at the first.
    banned: Option<Mark>,
    pub found: Solutions,
}

impl<'a> Search<'a> {
    pub const fn new(grid: &'a Grid, banned: Option<Mark>) -> Self {
        Self { grid, banned, found: Solutions::None }
    }

    #[inline(always)]
    pub fn run<L: Lanes>(&mut self) {
        let mut board = Board::<L>::new(self.grid);
        if let Some(mark) = self.banned {
            board.remove(Choice::new(mark.cell, DigitSet::only(mark.digit)));
        }
        let mut untried = Vec::new();
        loop {
            if board.propagate() {
                if let Some(choice) = board.choose() {
                    let mut other = board;
                    other.remove(choice);
                    untried.push(other);
                    board.remove(choice.other_digits());
                    continue;
                }
                match self.found {
                    Solutions::One(first) => return self.found = Solutions::Many(first, board.grid()),
                    _ => self.found = Solutions::One(board.grid()),
                }
                if self.banned.is_some() {
                    return;
                }
            }
            let Some(next) = untried.pop() else { return };
            board = next;
        }
    }
}
