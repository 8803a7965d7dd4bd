//! The vocabulary of the game: cells, digits, units, sets of them and whole grids.

mod bit_set;
mod candidates;
mod cell;
mod digit;
mod digits_grid;
mod parse;
mod peers;
mod unit;

pub use candidates::Candidates;
pub use cell::{Cell, CellSet, Mark};
pub use digit::{Digit, DigitSet};
pub use digits_grid::{Clash, Grid};
pub use parse::ParseGridError;
pub use unit::{Unit, UnitKind};
