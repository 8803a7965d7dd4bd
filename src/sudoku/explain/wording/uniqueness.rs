//! Wording for rectangles, which rest on a puzzle having one solution.

use crate::sudoku::grid::{CellSet, DigitSet, Layout, Unit};
use crate::sudoku::logic::{Escape, Node, Set};
use crate::text::{Message, and, or};

pub fn rectangle(corners: Set, escape: Escape, seers: CellSet, layout: &Layout) -> Vec<Message> {
    let other_than = |digit| or((corners.digits - DigitSet::only(digit)).iter());
    let way_out = match escape {
        Escape::OneCorner(cell) => t!("step-rectangle-one-corner", cell = cell),
        Escape::OneDigit(Node { digit, cells }) => {
            let (places, count) = (or(cells.iter()), seers.len());
            t!("step-rectangle-one-digit", digit = digit, places = places, seers = and(seers.iter()), count = count)
        }
        Escape::Subset { roof, partners, unit } => t!(
            "step-rectangle-subset",
            places = or(roof.cells.iter()),
            extras = or(roof.digits.iter()),
            cells = and(partners.cells.iter()),
            count = partners.digits.len(),
            unit = unit,
            digits = and(partners.digits.iter()),
        ),
        Escape::Locked { roof: Node { digit, cells }, unit } => {
            let other = other_than(digit);
            t!("step-rectangle-locked", cells = and(cells.iter()), digit = digit, unit = unit, other = other)
        }
        Escape::Diagonal { roof: Node { digit, cells }, lines } => {
            let (lines, places) = (Unit::name_all(&lines), or(cells.iter()));
            t!("step-rectangle-diagonal", lines = lines, digit = digit, places = places, other = other_than(digit))
        }
        Escape::Hidden { corner, digit } => {
            let (row, column, other) = (layout.row(corner.row()), layout.col(corner.col()), other_than(digit));
            t!("step-rectangle-hidden", row = row, column = column, digit = digit, cell = corner, other = other)
        }
    };
    vec![t!("step-rectangle", cells = and(corners.cells.iter()), digits = and(corners.digits.iter())), way_out]
}
