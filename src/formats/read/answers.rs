//! Tells an answer key from puzzles: a full grid that solves an earlier puzzle is no entry of its own.

use std::collections::VecDeque;

use crate::sudoku::grid::Grid;

/// More than a book has, and few enough for constant memory.
const MAX_REMEMBERED: usize = 1000;

#[derive(Default)]
pub struct Answers {
    puzzles: VecDeque<Grid>,
}

impl Answers {
    /// Call it for each grid, in order.
    pub fn is_answer(&mut self, grid: &Grid) -> bool {
        if !grid.values().contains(&0) {
            let is_solved = |puzzle: &Grid| {
                puzzle.values().iter().zip(grid.values()).all(|(&given, &digit)| given == 0 || given == digit)
            };
            return self.puzzles.iter().rev().any(|puzzle| is_solved(puzzle) && *puzzle != Grid::EMPTY);
        }
        if self.puzzles.len() == MAX_REMEMBERED {
            self.puzzles.pop_front();
        }
        self.puzzles.push_back(*grid);
        false
    }
}
