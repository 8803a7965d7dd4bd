//! Rows with a character or a word for each cell: plain, bordered, in code or with pencil marks.

use super::one_line::with_plain_cells;
use super::row::{Field, Role, Row};
use crate::formats::read::cells::{self, is_blank, is_cell, is_digit, is_separator};
use crate::formats::read::pattern;
use crate::sudoku::grid::{Digit, DigitSet};

/// Room for nine cells with a space after each, and an indent.
const MAX_POSITIONS: usize = 26;

pub fn typed_row(line: usize, text: &str) -> Option<Row> {
    let plain = with_plain_cells(text);
    let plain = pattern!(r"\s(#|//)\s*[A-Za-z]{2}.*").replace(&plain, "");
    let plain = without_note(&plain);
    let stretch = stretch_after_name(plain).or_else(|| cell_stretch(plain));

    // Some pencil marks of a row may add up to nine digits by chance.
    let is_exact = |stretch: &Stretch| stretch.fields.len() == 9 && (!stretch.has_words || stretch.is_even);
    let has_own_digits = text.contains('+') && pattern!(r#"(^|[\s|,;"'])\+[1-9]([\s|,;"']|$)"#).is_match(text);
    let with_own_digits = has_own_digits.then(|| pencil_cells(text)).flatten();
    if let Some(fields) =
        with_own_digits.or_else(|| pencil_cells(plain).filter(|_| !stretch.as_ref().is_some_and(is_exact)))
    {
        return Some(Row::new(line, fields, false));
    }
    let Stretch { fields, has_words, blank_sign, .. } = stretch.filter(Stretch::could_be_row)?;
    let is_spaced =
        text.len() <= MAX_POSITIONS && text.chars().all(|character| is_digit(character) || character == ' ');
    let by_position = is_spaced.then(|| text.chars().map(Field::of).collect());
    let mut row = Row { blank_sign, by_position, ..Row::new(line, fields, has_words) };
    if !row.has_digits() && !matches!(blank_sign, Some('.' | '0')) {
        // Only a border has crossings.
        if text.contains(['+', '┼']) {
            return None;
        }
        row.role = Role::Spare;
    }
    Some(row)
}

/// A note that stands apart from nine cells may have digits of its own, as "25 clues" has.
fn without_note(text: &str) -> &str {
    let has_word = |note: &str| note.split(is_separator).any(|word| word.len() > 1 && word.chars().all(is_letter));
    let is_row = |row: &str| cells::values_of(row).is_some_and(|values| values.len() == 9);
    let gaps = text.match_indices("  ").take(MAX_POSITIONS);
    let mut parts = gaps.map(|(gap, _)| text.split_at(gap)).filter(|(row, _)| is_row(row));
    parts.next().filter(|(_, note)| has_word(note)).map_or(text, |(row, _)| row)
}

fn is_letter(character: char) -> bool {
    character.is_alphabetic() && !is_cell(character)
}

/// "Row 1:", a chat's phone number and "int grid[9][9] =" have digits that are no cells.
fn stretch_after_name(text: &str) -> Option<Stretch> {
    const MAX_NAMES: usize = 3;
    let named = &text[text.find(is_letter)?..];
    let rests = pattern!(r":\s|=").find_iter(named).take(MAX_NAMES).map(|end| &named[end.end()..]);
    let stretch = rests.filter_map(cell_stretch).find(|stretch| stretch.fields.len().is_multiple_of(9))?;
    Some(Stretch { has_words: true, ..stretch }).filter(|stretch| stretch.fields.len() == 9)
}

/// Neighboring words that are made of cells.
struct Stretch {
    fields: Vec<Field>,
    /// Whether the line has other words too.
    has_words: bool,
    /// Whether its words have one length, as cells, boxes and whole rows do.
    is_even: bool,
    blank_sign: Option<char>,
}

impl Stretch {
    fn could_be_row(&self) -> bool {
        let count = self.fields.len();
        let cell_count = self.fields.iter().filter(|field| field.is_cell()).count();
        let has_digits = self.blank_sign == Some('0') || self.fields.iter().any(|field| field.is_digit());
        // Two or three grids may stand side by side, with labels.
        let is_of_several_grids = count < 30 && count % 9 <= 2;
        let values = || self.fields.iter().map(|field| field.value()).collect::<Vec<_>>();
        let has_fitting_length = match count {
            8..=10 => true,
            4 | 6 if self.blank_sign == Some('.') && !self.has_words => true,
            _ if self.has_words || !has_digits => false,
            ..=12 => true,
            _ => is_of_several_grids || count <= 30 && cells::starts_like_a_puzzle(&values()),
        };
        has_fitting_length && cell_count * 3 > count * 2
    }
}

/// The stretches of nine cells, which are rows of grids side by side, or else the longest stretch.
fn cell_stretch(text: &str) -> Option<Stretch> {
    // A list's "1." is a label, and not two cells.
    let numbered = pattern!(r"^\s*(\d)\.\s").replace(text, "$1 ");
    let text = if cells::values_of(text).is_some_and(|values| values.len() == 11) { &numbered } else { text };
    let words: Vec<&str> =
        text.split(|character| is_separator(character) || character == '=').filter(|word| !word.is_empty()).collect();
    let is_text = |word: &&str| {
        let length = word.chars().count();
        let has_digits = word.contains(|character: char| character.is_ascii_digit() || character == '.');
        let cell_count = word.matches(is_cell).count();
        length > 1 && cell_count < length && (!has_digits || cell_count * 2 <= length)
    };
    let length = |stretch: &&[&str]| stretch.iter().map(|word| word.chars().count()).sum::<usize>();
    let nines: Vec<&[&str]> = words.split(is_text).filter(|stretch| length(stretch) == 9).collect();
    let stretch = if nines.is_empty() { words.split(is_text).max_by_key(length)?.to_vec() } else { nines.concat() };
    let characters = || stretch.iter().flat_map(|word| word.chars());
    Some(Stretch {
        fields: characters().map(Field::of).collect(),
        has_words: stretch.len() < words.len() && nines.len() < 2,
        is_even: stretch.iter().all(|word| word.chars().count() == stretch[0].chars().count()),
        blank_sign: characters().find(|&character| is_blank(character)),
    })
}

fn pencil_cells(text: &str) -> Option<Vec<Field>> {
    let words = text.split(|character| is_separator(character) && !"+()[]{}'\"".contains(character));
    let is_lone_blank = |word: &str| matches!(word, "." | "0");
    let (mut words, other): (Vec<&str>, Vec<&str>) =
        words.filter(|word| !word.is_empty()).partition(|word| word.contains(is_digit) || is_lone_blank(word));
    let digits = |word: &str| word.matches(is_digit).count();
    let is_cell = |word: &&str| {
        is_lone_blank(word) || !word.contains(['0', '.']) && digits(word) <= 9 && word.len() - digits(word) <= 4
    };
    let is_labeled = words.len() == 10 && pattern!(r"^\s*[Rr]?\d\s*[|:│]").is_match(text);
    if is_labeled {
        words.remove(0);
    }
    let marked = words.iter().filter(|word| word.len() > 1).count();
    let is_row = words.len() == 9 && marked > 0 || (7..=12).contains(&words.len()) && marked > 2;
    let is_prose = other.iter().filter(|word| word.len() > 2).count() > 3;
    if !is_row || is_prose || !words.iter().all(is_cell) {
        return None;
    }
    Some(words.into_iter().map(pencil_field).collect())
}

/// A lone digit is a given, unless `u` or `+` marks it as the player's. Other signs are a forum's annotations.
fn pencil_field(word: &str) -> Field {
    let digits: DigitSet = word.bytes().filter_map(|byte| Digit::new(byte.wrapping_sub(b'0'))).collect();
    let is_own = word.trim_start_matches(['"', '\'', '[', '(', '{']).starts_with(['u', 'U', '+']);
    match digits.single() {
        Some(digit) if word.matches(is_digit).count() > 1 => Field::Marks(DigitSet::only(digit)),
        Some(digit) if is_own => Field::Own(digit.value()),
        Some(digit) => Field::Digit(digit.value()),
        None if digits.is_empty() => Field::Blank,
        None => Field::Marks(digits),
    }
}
