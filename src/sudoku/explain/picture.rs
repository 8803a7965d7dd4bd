//! What a page draws for a step. It needs no knowledge of techniques.

use serde::Serialize;
use utoipa::ToSchema;

use crate::sudoku::grid::{Cell, CellSet, Mark, Unit};
use crate::sudoku::logic::{Node, Set};

/// What to draw for a step.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
pub struct Picture {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub units: Vec<Unit>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<ShadedCell>,
    /// A cell that lies in two sets is listed twice.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub labels: Vec<LabeledCell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<RingedMark>,
    /// In reading order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<Link>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct ShadedCell {
    #[serde(flatten)]
    pub cell: Cell,
    #[schema(inline)]
    pub role: CellRole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum CellRole {
    Pattern,
    /// A second set, a fin or a pincer.
    Extra,
    /// A third set.
    Third,
    /// A filled cell that rules something out.
    Reason,
}

/// The letter by which the text calls the cell's set or color.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct LabeledCell {
    #[serde(flatten)]
    pub cell: Cell,
    #[schema(value_type = String)]
    pub label: char,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct RingedMark {
    #[serde(flatten)]
    pub mark: Mark,
    #[schema(inline)]
    pub role: MarkRole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum MarkRole {
    /// Part of the pattern, or true in a chain.
    On,
    /// False in a chain.
    Off,
    Extra,
    Third,
}

/// An arrow of a chain. An end has several marks when it is a group.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Link {
    pub from: Vec<Mark>,
    pub to: Vec<Mark>,
    /// Strong reads "if not this, then that"; weak reads "if this, then not that".
    /// Strong links that meet in a forcing net need all their starts to be false.
    pub strong: bool,
}

/// A unit, cell, mark or link is drawn once, in the first role that it is given.
impl Picture {
    pub(super) fn outline(&mut self, units: impl IntoIterator<Item = Unit>) {
        for unit in units {
            if !self.units.contains(&unit) {
                self.units.push(unit);
            }
        }
    }

    pub(super) fn ring(&mut self, marks: impl IntoIterator<Item = Mark>, role: MarkRole) {
        for mark in marks {
            if self.marks.iter().all(|ringed| ringed.mark != mark) {
                self.marks.push(RingedMark { mark, role });
            }
        }
    }

    /// Shades the cells and rings the digits in them. A page rings only what is a candidate.
    pub(super) fn show(&mut self, Set { cells, digits }: Set, role: CellRole) {
        self.shade(cells, role);
        let ring = match role {
            CellRole::Pattern => MarkRole::On,
            CellRole::Third => MarkRole::Third,
            CellRole::Extra | CellRole::Reason => MarkRole::Extra,
        };
        self.ring(digits.iter().flat_map(|digit| cells.marks(digit)), ring);
    }

    pub(super) fn link(&mut self, from: Node, to: Node, strong: bool) {
        let link = Link { from: from.marks().collect(), to: to.marks().collect(), strong };
        if !self.links.contains(&link) {
            self.links.push(link);
        }
    }

    pub(super) fn label(&mut self, cells: CellSet, label: char) {
        self.labels.extend(cells.iter().map(|cell| LabeledCell { cell, label }));
    }

    pub(super) fn shade(&mut self, cells: CellSet, role: CellRole) {
        let shaded: CellSet = self.cells.iter().map(|shaded| shaded.cell).collect();
        self.cells.extend((cells - shaded).iter().map(|cell| ShadedCell { cell, role }));
    }
}
