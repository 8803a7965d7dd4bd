//! Small pieces of English.

use std::fmt::Display;

use crate::sudoku::grid::{CellSet, Digit, DigitSet, Mark, Unit};
pub use crate::sudoku::puzzle::join_and as and;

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

/// A small count in letters, so that it is not taken for a digit on the board.
pub fn count(number: usize) -> String {
    const NAMES: [&str; 10] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    NAMES.get(number).map_or_else(|| number.to_string(), |&name| name.to_owned())
}

/// Units of one kind: `rows 2 and 7`.
pub fn lines(units: &[Unit]) -> String {
    let kind = units.first().expect("a pattern has at least one line").kind().name();
    format!("{kind}s {}", and(units.iter().map(|unit| unit.position() + 1)))
}

/// What a step changes. Digits that leave the same cells are named together.
pub fn conclusion(placements: &[Mark], eliminations: &[Mark]) -> String {
    if let Some(Mark { cell, digit }) = placements.first() {
        return format!("So {cell} is {digit}.");
    }
    let mut groups: Vec<(CellSet, DigitSet)> = Vec::new();
    for digit in Digit::all() {
        let cells: CellSet = eliminations.iter().filter(|mark| mark.digit == digit).map(|mark| mark.cell).collect();
        match groups.iter_mut().find(|(same, _)| *same == cells) {
            Some((_, digits)) => digits.insert(digit),
            None if cells.is_empty() => {}
            None => groups.push((cells, DigitSet::only(digit))),
        }
    }
    let removals = groups.iter().map(|(cells, digits)| format!("{} from {}", and(digits.iter()), and(cells.iter())));
    format!("So remove {}.", removals.collect::<Vec<_>>().join("; "))
}
