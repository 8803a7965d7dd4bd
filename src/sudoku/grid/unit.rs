use std::fmt;

use serde::Serialize;
use utoipa::ToSchema;

use super::{Cell, CellSet};
use crate::sudoku::json::serialize_as;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum UnitKind {
    Row,
    Column,
    Box,
}

impl UnitKind {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
        }
    }
}

/// A row, column or box: nine cells that hold each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Unit(u8);

impl Unit {
    /// The unit at this place in [`Unit::all`].
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < 27);
        Self(index as u8)
    }

    pub const fn row(position: usize) -> Self {
        Self(position as u8)
    }

    pub const fn col(position: usize) -> Self {
        Self(9 + position as u8)
    }

    pub const fn boxed(position: usize) -> Self {
        Self(18 + position as u8)
    }

    /// The rows, then the columns, then the boxes.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    /// The rows, then the columns.
    pub fn lines() -> impl Iterator<Item = Self> + Clone {
        (0..18).map(Self)
    }

    pub fn boxes() -> impl Iterator<Item = Self> + Clone {
        (18..27).map(Self)
    }

    /// The 54 pairs of a line and a box that share three cells.
    pub fn crossings() -> impl Iterator<Item = (Self, Self)> {
        Self::lines().flat_map(|line| {
            let third = line.position() / 3;
            let boxes = if line.kind() == UnitKind::Row {
                [0, 1, 2].map(|n| third * 3 + n)
            } else {
                [0, 3, 6].map(|n| third + n)
            };
            boxes.map(|position| (line, Self::boxed(position)))
        })
    }

    /// Its place in [`Unit::all`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn kind(self) -> UnitKind {
        match self.0 / 9 {
            0 => UnitKind::Row,
            1 => UnitKind::Column,
            _ => UnitKind::Box,
        }
    }

    /// Its place among the nine of its kind, from 0.
    pub const fn position(self) -> usize {
        self.index() % 9
    }

    pub const fn cells(self) -> CellSet {
        UNIT_CELLS[self.index()]
    }
}

impl Cell {
    /// Its row, column and box, in that order.
    pub const fn units(self) -> [Unit; 3] {
        [Unit::row(self.row()), Unit::col(self.col()), Unit::boxed(self.box_index())]
    }
}

impl CellSet {
    /// The units that hold all of these cells.
    pub fn common_units(self) -> impl Iterator<Item = Unit> {
        self.first().into_iter().flat_map(Cell::units).filter(move |unit| self.is_within(unit.cells()))
    }
}

static UNIT_CELLS: [CellSet; 27] = {
    let mut cells = [CellSet::EMPTY; 27];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        let [row, col, boxed] = cell.units();
        cells[row.index()].insert(cell);
        cells[col.index()].insert(cell);
        cells[boxed.index()].insert(cell);
        index += 1;
    }
    cells
};

/// Writes `row 3`, `column 6` or `box 2`.
impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind().name(), self.position() + 1)
    }
}

/// A row, column or box. Each kind counts from 1, and boxes count by rows.
#[derive(Serialize, ToSchema)]
struct UnitJson {
    #[schema(inline)]
    kind: UnitKind,
    #[schema(minimum = 1, maximum = 9)]
    number: usize,
}

impl From<Unit> for UnitJson {
    fn from(unit: Unit) -> Self {
        Self { kind: unit.kind(), number: unit.position() + 1 }
    }
}

serialize_as!(Unit, UnitJson);
