//! What a step's picture and its wording both work out from its reason.

use std::cmp::Reverse;

use crate::sudoku::grid::{CellSet, DigitSet, Layout, Mark, Unit, UnitKind};
use crate::text::{Message, or};

/// What the text calls sets and colors, and the picture writes in their cells.
pub const LETTERS: [char; 3] = ['A', 'B', 'C'];

pub fn cells_of(marks: &[Mark]) -> CellSet {
    marks.iter().map(|mark| mark.cell).collect()
}

pub fn digits_of(marks: &[Mark]) -> DigitSet {
    marks.iter().map(|mark| mark.digit).collect()
}

/// The digits that each unit rules out of a naked single. Each counts once, and the unit with the most comes first.
pub fn ruled_out_by_units(single: Mark, blockers: &[Mark], layout: &Layout) -> Vec<(Unit, DigitSet)> {
    let inside = |unit: Unit| blockers.iter().filter(move |blocker| unit.cells().contains(blocker.cell));
    let mut units: Vec<(Unit, DigitSet)> =
        layout.units_of(single.cell).map(|unit| (unit, inside(unit).map(|blocker| blocker.digit).collect())).collect();
    units.sort_by_key(|(_, digits)| Reverse(digits.len()));
    let mut open = layout.digits() - DigitSet::only(single.digit);
    units.retain_mut(|(_, digits)| {
        *digits &= open;
        open -= *digits;
        !digits.is_empty()
    });
    units
}

/// The kinds of unit that the puzzle has, such as `row, column or box`.
pub fn any_unit(layout: &Layout) -> Message {
    let kinds = layout.rules().unit_kinds().chain(layout.has_group_units().then_some(UnitKind::Group));
    or(kinds.map(|kind| t!("unit-kind", kind = kind)))
}
