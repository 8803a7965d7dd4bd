//! Reads puzzles from any supported file. The format is recognized by the content.

mod cells;
mod decode;
mod entry;
mod file;
mod json;
mod one_line;
mod rows;
mod table;
mod text;
mod xml;

pub use self::entry::{Entry, Place};
pub use self::file::{NO_PUZZLE, entries};
