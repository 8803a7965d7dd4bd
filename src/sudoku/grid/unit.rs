use serde::Serialize;
use utoipa::ToSchema;

use super::{CellSet, Digit, Group};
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
    /// A `distinct` constraint with a cell for each digit.
    Group,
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

    /// `row 3`, `region 2`, `the rising diagonal` or `group K`.
    pub fn message(self) -> Message {
        match self.kind {
            UnitKind::Group => t!("group", letter = Group::letter_at(self.position())),
            kind => t!("unit", kind = kind, number = self.position + 1),
        }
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
/// Groups are the `distinct` constraints that have a cell for each digit, in the order of their cells.
#[derive(Serialize, ToSchema)]
struct UnitJson {
    #[schema(inline)]
    kind: UnitKind,
    #[schema(minimum = 1, maximum = 14)]
    number: usize,
}

impl From<Unit> for UnitJson {
    fn from(unit: Unit) -> Self {
        Self { kind: unit.kind(), number: unit.position() + 1 }
    }
}

serialize_as!(Unit, UnitJson);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClashPlace {
    Unit(Unit),
    /// One that is too short to be a unit.
    Group(Group),
}

impl ClashPlace {
    pub const fn cells(self) -> CellSet {
        match self {
            Self::Unit(unit) => unit.cells,
            Self::Group(group) => group.cells,
        }
    }

    pub fn message(self) -> Message {
        match self {
            Self::Unit(unit) => unit.message(),
            Self::Group(group) => group.message(),
        }
    }
}

/// A digit that stands more than once in a unit or a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    pub place: ClashPlace,
    pub digit: Digit,
    pub cells: CellSet,
}

impl Clash {
    /// Every cell that takes part in one of these.
    pub fn cells_of(clashes: &[Self]) -> CellSet {
        clashes.iter().flat_map(|clash| clash.cells.iter()).collect()
    }
}
