//! Sudoku Saga: a site to play, learn and teach Sudoku on.
//!
//! The product is the `sudoku-saga` binary. The library holds its entry point and the solution counter.
//!
//! ```
//! use sudoku_saga::{Grid, Solutions, solutions};
//!
//! let empty: Grid = ".".repeat(81).parse()?;
//! assert!(matches!(solutions(&empty), Solutions::Many(..)));
//! # Ok::<(), sudoku_saga::ParseGridError>(())
//! ```

// First, so that every other module has its macros.
#[macro_use]
mod text;

mod cli;
mod clock;
mod dates;
mod db;
mod formats;
mod sorting;
mod sudoku;
#[cfg(test)]
mod testing;
mod web;

pub use cli::run;
pub use sudoku::grid::{Grid, ParseGridError};
pub use sudoku::search::{Solutions, solutions};
