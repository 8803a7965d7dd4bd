use std::fmt;

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::bit_set::bit_set;
use super::{Digit, Unit};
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

    pub const fn box_index(self) -> usize {
        self.row() / 3 * 3 + self.col() / 3
    }

    /// Its row, column and box, in that order.
    pub const fn units(self) -> [Unit; 3] {
        [Unit::row(self.row()), Unit::col(self.col()), Unit::boxed(self.box_index())]
    }

    /// The 20 other cells that share a unit with it.
    pub fn peers(self) -> CellSet {
        PEERS[self.index()]
    }
}

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        let [row, col, boxed] = cell.units();
        peers[index] = CellSet(row.cells().0 | col.cells().0 | boxed.cells().0);
        peers[index].remove(cell);
        index += 1;
    }
    peers
};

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
    /// The cells that see every one of these.
    pub fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |seen, cell| seen & cell.peers())
    }

    /// The units that hold all of these cells.
    pub fn common_units(self) -> impl Iterator<Item = Unit> {
        self.first().into_iter().flat_map(Cell::units).filter(move |unit| self.is_within(unit.cells()))
    }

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
