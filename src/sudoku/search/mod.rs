//! The solution counter that every uniqueness check stands on. `board` explains how it works.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod board;
mod lanes;
#[cfg(test)]
mod tests;
mod tree;

use self::tree::Search;
use super::grid::{Grid, Mark};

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

/// Searches for up to two solutions.
pub fn solutions(grid: &Grid) -> Solutions {
    run(Search::new(grid, None))
}

/// Whether some solution has another digit in the mark's cell, which must be blank.
pub fn has_solution_without(grid: &Grid, mark: Mark) -> bool {
    run(Search::new(grid, Some(mark))) != Solutions::None
}

fn run(mut search: Search) -> Solutions {
    #[cfg(target_arch = "x86_64")]
    if avx2::try_run(&mut search) {
        return search.found;
    }
    search.run::<lanes::Portable>();
    search.found
}
