//! Empties cells of a full grid for as long as it keeps one solution.

use super::trace::{Event, Need};
use crate::sudoku::grid::{Cell, Givens, Grid, Mark};
use crate::sudoku::puzzle::Puzzle;
use crate::sudoku::random::Random;
use crate::sudoku::search::solution_without;

/// Tries the cells in random order until `target` givens are left, or no more can go.
pub fn down_to(target: usize, solution: Grid, random: &mut Random, record: &mut impl FnMut(Event)) -> Puzzle {
    let mut givens = solution;
    let mut left = 81;
    for mark in marks_at(random.permutation::<81>(), &solution) {
        if left == target {
            break;
        }
        givens.clear(mark.cell);
        record(Event::Remove(mark));
        // There was one solution before, so any second one has another digit in this very cell.
        if let Some(second) = solution_without(&givens, mark) {
            givens.set(mark.cell, mark.digit);
            record(Event::Restore(mark, Need::SecondSolution(second)));
        } else {
            left -= 1;
        }
    }
    Puzzle::proven(Givens::classic(givens), solution)
}

/// Removes every pair of opposite cells that can go.
pub fn symmetrically(solution: Grid, random: &mut Random) -> Puzzle {
    let mut givens = solution;
    for index in random.permutation::<41>() {
        let mut fewer = givens;
        let stays_unique = marks_at([index, 80 - index], &solution).all(|mark| {
            fewer.clear(mark.cell);
            solution_without(&fewer, mark).is_none()
        });
        if stays_unique {
            givens = fewer;
        }
    }
    Puzzle::proven(Givens::classic(givens), solution)
}

fn marks_at<const N: usize>(indexes: [usize; N], solution: &Grid) -> impl Iterator<Item = Mark> {
    indexes
        .into_iter()
        .map(Cell::from_index)
        .map(|cell| Mark::new(cell, solution.get(cell).expect("a solution is full")))
}
