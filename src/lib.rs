//! Sudoku Saga: a site to play, learn and teach Sudoku on.
//!
//! The product is the `sudoku-saga` binary. The library exposes only what the binary and the
//! benchmarks need.

mod formats;
mod sudoku;
#[cfg(test)]
mod testing;

pub use sudoku::grid::{Grid, ParseGridError};
pub use sudoku::search::{Solutions, solutions};
