//! The game itself. Nothing here does I/O, reads a clock or draws on global randomness.

pub mod generate;
pub mod grid;
pub mod puzzle;
pub mod search;
