//! Small pieces of English.

use std::fmt::Display;

use crate::sudoku::grid::{CellSet, Digit, DigitSet, Layout, Mark, Unit, UnitKind};
pub use crate::sudoku::puzzle::{count_in_words as count, join_and as and};

/// Joins choices as prose: `a`, `a or b`, `a, b or c`.
pub fn or<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().expect("a choice has at least one option");
    if items.is_empty() { last } else { format!("{} or {last}", items.join(", ")) }
}

/// The form that agrees with the count.
pub fn agree(count: usize, one: &'static str, several: &'static str) -> &'static str {
    if count == 1 { one } else { several }
}

pub fn capitalized(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// The kinds of unit that the puzzle has: `row, column or box`.
pub fn any_unit(layout: &Layout) -> String {
    or(layout.rules().unit_kinds().map(UnitKind::name))
}

/// Units of one kind: `rows 2 and 7`.
pub fn lines(units: &[Unit]) -> String {
    let kind = units.first().expect("a pattern has at least one line").kind().name();
    format!("{kind}s {}", and(units.iter().map(|unit| unit.position() + 1)))
}

/// The cells of these candidates as the subject of "see": `r1c1 sees`, `r1c1 and r1c2 see`.
pub fn cells_that_see(marks: &[Mark]) -> String {
    let cells: CellSet = marks.iter().map(|mark| mark.cell).collect();
    format!("{} {}", and(cells.iter()), agree(cells.len(), "sees", "see"))
}

/// A clause that denies these candidates: `r1c1 cannot be 2 or 3`.
pub fn cannot_be(marks: &[Mark]) -> String {
    let deny = |(cells, digits): (CellSet, DigitSet)| format!("{} cannot be {}", and(cells.iter()), or(digits.iter()));
    and(by_cells(marks).into_iter().map(deny))
}

/// What a step changes.
pub fn conclusion(placements: &[Mark], eliminations: &[Mark]) -> String {
    if let Some(Mark { cell, digit }) = placements.first() {
        return format!("So {cell} is {digit}.");
    }
    let sentences = by_cells(eliminations).into_iter().enumerate().map(|(index, (cells, digits))| {
        let (cells, digits) = (and(cells.iter()), and(digits.iter()));
        if index == 0 {
            format!("So remove {digits} from {cells}.")
        } else {
            format!("Also remove {digits} from {cells}.")
        }
    });
    sentences.collect::<Vec<_>>().join(" ")
}

/// Groups the digits that have the same cells, so that they are named together.
fn by_cells(marks: &[Mark]) -> Vec<(CellSet, DigitSet)> {
    let mut groups: Vec<(CellSet, DigitSet)> = Vec::new();
    for digit in Digit::all() {
        let cells: CellSet = marks.iter().filter(|mark| mark.digit == digit).map(|mark| mark.cell).collect();
        match groups.iter_mut().find(|(same, _)| *same == cells) {
            Some((_, digits)) => digits.insert(digit),
            None if cells.is_empty() => {}
            None => groups.push((cells, DigitSet::only(digit))),
        }
    }
    groups
}
