//! Tells an answer key from puzzles: a full grid that solves an earlier puzzle is no entry of its own.

use std::collections::VecDeque;

use crate::sudoku::grid::{Givens, Grid, Size};

/// More than a book has, and few enough for constant memory.
const MAX_REMEMBERED: usize = 1000;

#[derive(Default)]
pub struct Answers {
    puzzles: VecDeque<(Size, Grid)>,
}

impl Answers {
    /// Call it for each grid, in order.
    pub fn is_answer(&mut self, givens: &Givens) -> bool {
        if givens.grid.filled_count() == givens.size().cell_count() {
            let agrees = |(&given, &digit): (&u8, &u8)| given == 0 || given == digit;
            let is_solved = |puzzle: &Grid| puzzle.values().iter().zip(givens.grid.values()).all(agrees);
            let mut earlier = self.puzzles.iter().rev().filter(|(size, _)| *size == givens.size());
            return earlier.any(|(_, puzzle)| is_solved(puzzle) && *puzzle != Grid::EMPTY);
        }
        if self.puzzles.len() == MAX_REMEMBERED {
            self.puzzles.pop_front();
        }
        self.puzzles.push_back((givens.size(), givens.grid));
        false
    }
}
