//! Cells that someone names in a field, such as `r1c1, R1C2`.

use crate::sudoku::grid::{Cell, CellSet, Size};
use crate::text::Message;

pub fn parse(size: Size, text: &str) -> Result<CellSet, Message> {
    let words = text.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(|word| named(size, word)).collect()
}

pub fn named(size: Size, name: &str) -> Result<Cell, Message> {
    let unknown = || t!("editor-no-such-cell", name = format!("{name:.20}"), size = size);
    place(name).and_then(|(row, col)| size.cell_at(row, col)).ok_or_else(unknown)
}

/// Its row and column, from 1.
pub fn place(name: &str) -> Option<(usize, usize)> {
    let (row, col) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    row.parse().ok().zip(col.parse().ok())
}
