use serde::Serialize;
use utoipa::ToSchema;

use super::{CellSet, Digit};
use crate::sudoku::json::serialize_as;
use crate::text::{self, Message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum UnitKind {
    Row,
    Column,
    Box,
    Region,
    Diagonal,
}

impl UnitKind {
    /// Messages choose their words by it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// A jigsaw's regions act as its boxes.
    pub const fn is_box(self) -> bool {
        matches!(self, Self::Box | Self::Region)
    }

    pub const fn is_row_or_column(self) -> bool {
        matches!(self, Self::Row | Self::Column)
    }
}

/// Cells that hold each digit once. A `Layout` has the units of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    pub(super) cells: CellSet,
    pub(super) kind: UnitKind,
    pub(super) position: u8,
    pub(super) index: u8,
}

impl Unit {
    pub const fn cells(self) -> CellSet {
        self.cells
    }

    pub const fn kind(self) -> UnitKind {
        self.kind
    }

    /// Its place among those of its kind, from 0.
    pub const fn position(self) -> usize {
        self.position as usize
    }

    /// Its place among all of its layout's units.
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// `row 3`, `region 2` or `the rising diagonal`.
    pub fn message(self) -> Message {
        t!("unit", kind = self.kind, number = self.position + 1)
    }

    /// Units of one kind: `row 3` or `rows 2 and 7`.
    pub fn name_all(units: &[Self]) -> Message {
        match units {
            [unit] => unit.message(),
            _ => t!("units", kind = units[0].kind, numbers = text::and(units.iter().map(|unit| unit.position + 1))),
        }
    }
}

worded_by_message!(Unit);

/// Each kind counts from 1. Boxes and regions count by their first cells, and diagonal 1 starts at the top left.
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

/// A digit that stands more than once in a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    pub unit: Unit,
    pub digit: Digit,
    pub cells: CellSet,
}

impl Clash {
    /// Every cell that takes part in one of these.
    pub fn cells_of(clashes: &[Self]) -> CellSet {
        clashes.iter().flat_map(|clash| clash.cells.iter()).collect()
    }
}
