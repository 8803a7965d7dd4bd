//! A 9×9 position on one line: HoDoKu's cells with `+` before the player's digits, or the candidates of each cell.

use crate::formats::read::draft::Draft;
use crate::formats::read::{Entry, cells};
use crate::sudoku::grid::{Cell, Givens};

/// A place for each digit in each cell.
const PLACES: usize = 729;

pub fn take_from(line: &str, found: &mut Vec<Entry>) -> Option<String> {
    if let Some(entry) = of_words(line).or_else(|| of_places(line)) {
        found.push(entry);
        return Some(String::new());
    }
    let is_gap = |sign: char| !sign.is_ascii_alphanumeric() && sign != '.' && sign != '+';
    let is_left = |word: &&str| {
        let word = word.trim_end_matches(is_gap);
        with_own_digits(word).or_else(|| of_places(word)).map(|entry| found.push(entry)).is_none()
    };
    (line.len() >= PLACES || line.contains('+')).then(|| line.split_inclusive(is_gap).filter(is_left).collect())
}

fn with_own_digits(word: &str) -> Option<Entry> {
    let cells: Vec<&[u8]> = word.as_bytes().split_inclusive(|&sign| sign != b'+').collect();
    let is_cell = |cell: &&[u8]| matches!(cell, [b'0'..=b'9' | b'.'] | [b'+', b'1'..=b'9']);
    // In a link, pluses may stand for the spaces between rows.
    let is_in_rows = word.split('+').all(|part| part.len() % 9 == 0 && !part.is_empty());
    (cells.len() == 81 && cells.iter().all(is_cell) && !is_in_rows).then(|| entry_of(cells))
}

/// A word for each cell, which lists its candidates.
fn of_words(line: &str) -> Option<Entry> {
    if line.len() < 2 * 81 {
        return None;
    }
    let is_cell = |word: &str| word.len() <= 9 && word.trim_start_matches('+').chars().all(cells::is_digit);
    let words = line.split(|sign| sign != '+' && cells::is_separator(sign)).filter(|word| !matches!(*word, "" | "+"));
    let cells: Vec<&[u8]> = words.map(|word| is_cell(word).then_some(word.as_bytes())).collect::<Option<_>>()?;
    (cells.len() == 81 && cells.iter().any(|cell| cell.len() > 1)).then(|| entry_of(cells))
}

fn of_places(text: &str) -> Option<Entry> {
    let values = Some(text).filter(|text| text.len() >= PLACES).and_then(cells::values_of)?;
    let is_in_place = |(place, &value): (usize, &u8)| value == 0 || usize::from(value) == place % 9 + 1;
    let figures: Vec<u8> = values.iter().map(|value| b'0' + value).collect();
    (values.len() == PLACES && values.iter().enumerate().all(is_in_place)).then(|| entry_of(figures.chunks(9)))
}

/// A lone digit is a given, unless a plus marks it as the player's.
fn entry_of<'a>(texts: impl IntoIterator<Item = &'a [u8]>) -> Entry {
    let mut draft = Draft::of(Givens::EMPTY);
    for (cell, text) in Cell::all().zip(texts) {
        let digits = text.iter().filter(|sign| (b'1'..=b'9').contains(*sign));
        let values: Vec<usize> = digits.map(|sign| usize::from(sign - b'0')).collect();
        match values[..] {
            [value] if text[0] == b'+' => draft.enter(cell, value),
            [value] => draft.give(cell, value).expect("an empty cell takes any digit"),
            _ => draft.add_marks(cell, values),
        }
    }
    draft.finish()
}
