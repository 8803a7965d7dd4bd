//! A player's digits and marks, as people write them among the givens.

use super::row::Field;
use crate::formats::read::cells::{CANDIDATE_PLACES, is_cell, is_digit, is_separator};
use crate::formats::read::{Progress, pattern};
use crate::sudoku::grid::{Digit, DigitSet, Grid};

impl Progress {
    /// `None` unless these are 81 cells, some of which hold a player's work.
    pub(super) fn of(fields: &[Field]) -> Option<Box<Self>> {
        let is_work = |field: &Field| matches!(field, Field::Own(_) | Field::Marks(_));
        if fields.len() != 81 || !fields.iter().any(is_work) {
            return None;
        }
        let (mut values, mut candidates) = ([0; 81], [DigitSet::EMPTY; 81]);
        for (index, &field) in fields.iter().enumerate() {
            match field {
                Field::Digit(value) | Field::Own(value) => values[index] = value,
                Field::Marks(digits) => candidates[index] = digits,
                _ => {}
            }
        }
        Some(Box::new(Self { board: Grid::from_values(values), candidates }))
    }

    /// The work in a puzzle of one line. It counts only if it lies on the givens that were read from that line.
    pub(super) fn in_line(line: &str, givens: &Grid) -> Option<Box<Self>> {
        if line.contains("board=") {
            return Self::in_link(line, givens);
        }
        let words: Vec<&str> =
            line.split(|sign| sign != '+' && is_separator(sign)).filter(|word| !word.is_empty()).collect();
        let has_givens = |fields: &Vec<Field>| fields.iter().map(|field| field.value()).eq(*givens.values());
        let as_cells = words.iter().map(|word| pencil_field(word)).collect();
        Self::of(&words.iter().map(|word| fields_in(word)).chain([as_cells]).find(has_givens)?)
    }

    /// A link of our own to a position.
    fn in_link(link: &str, givens: &Grid) -> Option<Box<Self>> {
        let board: Grid = pattern!(r"[?&]board=([\d.]{81})").captures(link)?[1].parse().ok()?;
        let mut candidates = [DigitSet::EMPTY; 81];
        if let Some(found) = pattern!(r"[?&]candidates=([1-9-]+)").captures(link) {
            candidates.iter_mut().zip(found[1].split('-')).for_each(|(digits, text)| *digits = digits_in(text));
        }
        givens.differences(&board).is_empty().then(|| Box::new(Self { board, candidates }))
    }
}

/// A lone digit is a given, unless `u` or `+` marks it as the player's. Other signs are a forum's annotations.
pub(super) fn pencil_field(word: &str) -> Field {
    let digits = digits_in(word);
    let is_own = word.trim_start_matches(['"', '\'', '[', '(', '{']).starts_with(['u', 'U', '+']);
    match digits.single() {
        Some(digit) if word.matches(is_digit).count() > 1 => Field::Marks(DigitSet::only(digit)),
        Some(digit) if is_own => Field::Own(digit.value()),
        Some(digit) => Field::Digit(digit.value()),
        None if digits.is_empty() => Field::Blank,
        None => Field::Marks(digits),
    }
}

/// A word of 729 candidates, or of 81 cells with `+` before the player's digits.
fn fields_in(word: &str) -> Vec<Field> {
    let signs: Vec<char> = word.chars().collect();
    if signs.len() == CANDIDATE_PLACES {
        return signs.chunks(9).map(|cell| pencil_field(&String::from_iter(cell))).collect();
    }
    word.split_inclusive(is_cell).map(pencil_field).collect()
}

fn digits_in(word: &str) -> DigitSet {
    word.bytes().filter_map(|byte| Digit::new(byte.wrapping_sub(b'0'))).collect()
}
