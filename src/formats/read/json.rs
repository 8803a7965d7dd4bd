//! JSON: our own export, arrays of rows or cells, and objects that hold either.

use serde_json::{Deserializer, Map, Value};

use super::{Entry, Place, cells};
use crate::sudoku::grid::Grid;

/// In order of preference: an object with both `puzzle` and `board` has a game in progress in `board`.
const GRID_KEYS: [&str; 4] = ["puzzle", "givens", "board", "grid"];

/// Whether the text starts as JSON. A bracket is not enough: text files may start with `[Puzzle]` or `[code]`.
pub fn starts(text: &str) -> bool {
    let after_bracket = text.strip_prefix('[').map(str::trim_start);
    text.starts_with('{')
        || after_bracket.is_some_and(|rest| rest.starts_with("null") || !rest.starts_with(char::is_alphabetic))
}

pub fn read(text: &str) -> Vec<Entry> {
    let mut entries = Vec::new();
    for document in Deserializer::from_str(text).into_iter::<Value>() {
        match document {
            Ok(value) => collect(&value, &mut entries),
            Err(error) => {
                entries.push(Entry::at_line(error.line(), Err(format!("The JSON cannot be read: {error}."))));
                break;
            }
        }
    }
    entries
}

fn field<'a>(object: &'a Map<String, Value>, names: &[&str]) -> Option<&'a Value> {
    names.iter().find_map(|name| object.iter().find(|(key, _)| key.eq_ignore_ascii_case(name))).map(|(_, value)| value)
}

fn collect(value: &Value, entries: &mut Vec<Entry>) {
    let (title, grid) = match value {
        Value::Object(object) => {
            if let Some(puzzles) = field(object, &["puzzles"]) {
                return collect(puzzles, entries);
            }
            let grid = field(object, &GRID_KEYS).ok_or_else(|| "The object has no \"puzzle\" or \"board\".".to_owned());
            (field(object, &["title", "name"]).and_then(Value::as_str), grid.and_then(grid_of))
        }
        Value::Array(items) if items.is_empty() || items.iter().any(is_whole_puzzle) => {
            return items.iter().for_each(|item| collect(item, entries));
        }
        _ => (None, grid_of(value)),
    };
    entries.push(Entry { place: Place::Item(entries.len() + 1), title: title.unwrap_or_default().to_owned(), grid });
}

/// Whether the value is a whole puzzle, and not a row or a cell.
fn is_whole_puzzle(value: &Value) -> bool {
    match value {
        Value::Object(_) => true,
        Value::String(text) => text.len() > 40,
        Value::Array(items) => items.len() > 40 || items.iter().any(Value::is_array),
        _ => false,
    }
}

fn grid_of(value: &Value) -> Result<Grid, String> {
    let rows = match value {
        Value::String(text) => return cells::parse(text),
        Value::Array(items) if items.len() > 40 => return cells::grid_of(&cells_of(value)?),
        Value::Array(rows) => rows,
        _ => return Err("A puzzle must be a string of 81 cells or an array of 9 rows.".to_owned()),
    };
    let mut values = Vec::new();
    for (number, row) in (1..).zip(rows) {
        match cells_of(row)? {
            row if row.len() == 9 => values.extend(row),
            row => return Err(format!("Row {number} has {} cells, but a row has 9.", row.len())),
        }
    }
    cells::grid_of(&values)
}

fn cells_of(value: &Value) -> Result<Vec<u8>, String> {
    let cell = |item: &Value| match item {
        Value::Null => Some(0),
        Value::Number(number) => (0..=9).find(|&digit| number.as_f64() == Some(f64::from(digit))),
        Value::String(text) if text.trim().is_empty() => Some(0),
        Value::String(text) => text.trim().parse().ok().and_then(cells::value_of),
        _ => None,
    };
    let values = match value {
        Value::Array(items) => items.iter().map(cell).collect(),
        Value::String(text) => cells::values_of(text),
        _ => None,
    };
    values.ok_or_else(|| "Each cell must be a digit from 1 to 9, or 0 or null for a blank.".to_owned())
}
