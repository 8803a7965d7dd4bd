//! Runs the search with the fastest instructions that the processor has.

#[cfg(target_arch = "x86_64")]
use super::avx2;
use super::lanes::Portable;
use super::tree::{Search, Solutions};
use crate::sudoku::grid::{Grid, Mark};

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
    search.run::<Portable>();
    search.found
}
