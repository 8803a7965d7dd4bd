//! Rows whose cells have fixed places, so that a blank may be left empty: spreadsheets and drawn tables.

use super::row::{Field, Row};
use super::walls::BARS;
use crate::formats::read::cells::{is_cell, is_digit};
use crate::formats::read::{pattern, record};

/// A sheet may have a few grids side by side.
const MAX_FIELDS: usize = 64;

/// Fields between tabs, semicolons or commas.
pub fn sheet_row(line: usize, text: &str) -> Option<Row> {
    let delimiter = record::DELIMITERS.into_iter().find(|delimiter| text.as_bytes().contains(delimiter))?;
    let texts = record::fields(text, delimiter);
    if texts.len() > MAX_FIELDS
        || text.contains(['[', ']', '{', '}'])
        || pattern!(r"^\W*\(|\)\W*$").is_match(text) && text.contains('0')
    {
        return None;
    }
    let row = row_of(line, &texts)?;
    Some(Row { may_be_trimmed: delimiter == b'\t', ..row })
}

/// A table with a bar between all cells, as in Markdown, or one with bars between its boxes and spaces for blanks.
pub fn drawn_row(line: usize, text: &str) -> Option<Row> {
    if !text.contains(BARS) {
        return None;
    }
    let mut texts: Vec<&str> = text.split(|character| BARS.contains(&character) || "!:¦".contains(character)).collect();
    if text.trim_start().starts_with(BARS) {
        texts.remove(0);
    }
    if text.trim_end().ends_with(BARS) {
        texts.pop();
    }
    // Double bars stand between boxes, unless cells have no room of their own.
    let with_room: Vec<&str> = texts.iter().copied().filter(|text| !text.is_empty()).collect();
    if let [.., left, middle, right] = with_room[..]
        && with_room.len() <= 4
        && let Some(fields) = spaced_boxes([left, middle, right])
    {
        return Some(Row::new(line, fields, false));
    }
    let texts = if with_room.len() >= 9 { with_room } else { texts };
    row_of(line, texts).filter(|row| matches!(row.fields.len(), 4 | 6..=MAX_FIELDS))
}

fn row_of<'a>(line: usize, texts: impl IntoIterator<Item = &'a str>) -> Option<Row> {
    let texts: Vec<&str> = texts.into_iter().map(str::trim).collect();
    let fields: Vec<Field> = texts.iter().map(|text| field_of(text)).collect();
    if is_of_pencil_marks(&texts, &fields) {
        return None;
    }
    let is_text = |(_, field): &(&&str, &Field)| matches!(field, Field::Text(_));
    let words: Vec<&str> = texts.iter().zip(&fields).filter(is_text).map(|(text, _)| *text).collect();
    let is_label = |word: &&str| pattern!(r"(?i)^([a-z]\d?|row ?\d)$").is_match(word);
    let has_words = words.len() > 2 || !words.iter().all(is_label);
    let has_cells = fields.iter().any(|field| field.is_cell());
    if !words.is_empty() && fields.len() - words.len() < 7 || has_words && !has_cells {
        return None;
    }
    let blank_sign = texts.iter().zip(&fields).find(|(_, field)| **field == Field::Blank);
    let blank_sign = blank_sign.and_then(|(text, _)| text.chars().next());
    Some(Row { blank_sign, ..Row::new(line, fields, has_words) })
}

/// Such a row has digits in all nine cells. Beside a blank, a cell with two digits is a slip.
fn is_of_pencil_marks(texts: &[&str], fields: &[Field]) -> bool {
    let Some((cells, rest)) = texts.split_at_checked(9) else { return false };
    let has_only_digits =
        |text: &&str| text.contains(is_digit) && !text.trim_start_matches(['u', 'U']).contains(char::is_alphabetic);
    cells.iter().all(has_only_digits)
        && rest.iter().all(|text| text.is_empty())
        && fields.iter().any(|field| matches!(field, Field::Text(_)))
}

fn field_of(text: &str) -> Field {
    let mut characters = text.chars();
    match (characters.next(), characters.next()) {
        (None, _) => Field::Empty,
        (Some(only), None) => Field::of(only),
        _ if text == "&nbsp;" => Field::Empty,
        // In bold or in quotes, or with the decimals that a spreadsheet adds.
        (Some(first), _) => match pattern!(r#"^[*_`'"]*(\d|\.)([.,]0+)?[*_`'"]*$"#).captures(text) {
            Some(cell) => field_of(&cell[1]),
            None => Field::Text(text.chars().find(|&character| !is_cell(character)).unwrap_or(first)),
        },
    }
}

/// Each cell has a third of its box. The outer boxes may lack their outer margin, so the middle one gives the width.
fn spaced_boxes(boxes: [&str; 3]) -> Option<Vec<Field>> {
    let width = boxes[1].len();
    let has_only_digits =
        boxes.iter().all(|text| text.chars().all(|character| is_digit(character) || character == ' '));
    if !has_only_digits || width < 3 {
        return None;
    }
    let mut fields = vec![Field::Empty; 9];
    for (index, text) in boxes.into_iter().enumerate() {
        for (position, digit) in text.char_indices().filter(|&(_, character)| character != ' ') {
            let position = if index == 0 { (position + width).checked_sub(text.len())? } else { position };
            let field = fields[index * 3..][..3].get_mut(position * 3 / width)?;
            if std::mem::replace(field, Field::of(digit)) != Field::Empty {
                return None;
            }
        }
    }
    Some(fields)
}
