use super::{Cell, CellSet, Size};
use crate::text::Message;

/// A jigsaw's regions, which take the place of the boxes. Each is in one piece, and has a cell for each digit.
///
/// They are numbered from 0 in the order of their first cells, so that equal jigsaws are equal values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Regions([u8; 81]);

/// A region is named by its first cell, since the characters that a caller gives to regions are not kept.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RegionsError {
    Length { found: usize, size: Size },
    CellCount { start: Cell, found: usize, size: Size },
    Split { start: Cell, stray: Cell },
}

impl RegionsError {
    pub fn message(&self) -> Message {
        match *self {
            Self::Length { found, size } => {
                t!("regions-wrong-length", count = found, size = size, wanted = size.cell_count())
            }
            Self::CellCount { start, found, size } => {
                t!("regions-wrong-cell-count", wanted = size.side(), start = start, count = found)
            }
            Self::Split { start, stray } => t!("regions-split", start = start, stray = stray),
        }
    }
}

worded_by_message!(RegionsError);

impl Regions {
    /// Takes a label for each cell, by rows.
    pub fn new<T: PartialEq>(size: Size, labels: &[T]) -> Result<Self, RegionsError> {
        if labels.len() != size.cell_count() {
            return Err(RegionsError::Length { found: labels.len(), size });
        }
        let labeled = || size.cells().iter().zip(labels);
        let (mut numbers, mut left, mut number) = ([0; 81], size.cells(), 0);
        while let Some((start, label)) = labeled().find(|&(cell, _)| left.contains(cell)) {
            let cells: CellSet = labeled().filter(|&(_, other)| other == label).map(|(cell, _)| cell).collect();
            if cells.len() != size.side() {
                return Err(RegionsError::CellCount { start, found: cells.len(), size });
            }
            if let Some(stray) = (cells - first_piece(cells)).first() {
                return Err(RegionsError::Split { start, stray });
            }
            cells.iter().for_each(|cell| numbers[cell.index()] = number);
            left -= cells;
            number += 1;
        }
        Ok(Self(numbers))
    }

    pub const fn of(&self, cell: Cell) -> usize {
        self.0[cell.index()] as usize
    }

    /// A capital letter for each cell, by rows.
    pub fn text(&self, size: Size) -> String {
        size.cells().iter().map(|cell| char::from(b'A' + self.0[cell.index()])).collect()
    }
}

/// The cells that can be reached from the first by steps up, down, left and right.
pub fn first_piece(cells: CellSet) -> CellSet {
    let mut piece: CellSet = cells.first().into_iter().collect();
    let mut newest = piece;
    while !newest.is_empty() {
        newest = newest.iter().fold(CellSet::EMPTY, |next, cell| next | Size::Nine.neighbors(cell)) & (cells - piece);
        piece |= newest;
    }
    piece
}
