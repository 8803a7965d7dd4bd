use std::fmt;

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::Digit;
use super::bit_set::bit_set;
use crate::sudoku::json::serialize_as;

/// One of the 81 cells, numbered by rows.
///
/// Rows, columns and boxes count from 0 in code and from 1 in text and JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell at this index, which must be below 81.
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    pub const fn at(row: usize, col: usize) -> Self {
        Self::from_index(row * 9 + col)
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn row(self) -> usize {
        self.index() / 9
    }

    pub const fn col(self) -> usize {
        self.index() % 9
    }
}

/// Writes the usual short name, such as `r3c6`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.col() + 1)
    }
}

/// Rows and columns count from 1.
#[derive(Serialize, ToSchema)]
struct CellJson {
    #[schema(minimum = 1, maximum = 9)]
    row: usize,
    #[schema(minimum = 1, maximum = 9)]
    col: usize,
}

impl From<Cell> for CellJson {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row() + 1, col: cell.col() + 1 }
    }
}

serialize_as!(Cell, CellJson);

bit_set! {
    /// A set of cells.
    CellSet, Cell, u128, 81
}

impl CellSet {
    /// The digit in each of these cells.
    pub fn marks(self, digit: Digit) -> impl Iterator<Item = Mark> {
        self.iter().map(move |cell| Mark::new(cell, digit))
    }
}

impl Serialize for CellSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

/// A digit in a cell: a placement or a candidate. In JSON, `{"row":3,"col":6,"digit":4}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, ToSchema)]
pub struct Mark {
    #[serde(flatten)]
    pub cell: Cell,
    #[schema(value_type = u8, minimum = 1, maximum = 9)]
    pub digit: Digit,
}

impl Mark {
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }
}
