//! Puzzles of any difficulty that have no given to spare.

use super::{dig, fill};
use crate::sudoku::grid::Grid;
use crate::sudoku::puzzle::Puzzle;
use crate::sudoku::random::Random;

/// Most fills succeed, so the chance that this many fail in a row is negligible.
const MAX_FILLS: usize = 20_000;

/// A puzzle from which no given can go or, if `symmetric`, no pair of opposite givens.
pub fn minimal_puzzle(random: &mut Random, symmetric: bool) -> Puzzle {
    let solution = full_grid(random);
    if symmetric { dig::symmetrically(solution, random) } else { dig::down_to(0, solution, random, &mut |_| ()) }
}

/// A random full grid.
pub fn full_grid(random: &mut Random) -> Grid {
    (0..MAX_FILLS).find_map(|_| fill::by_backtracking(random, &mut |_| ())).expect("most fills succeed")
}
