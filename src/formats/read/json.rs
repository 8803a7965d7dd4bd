//! JSON: our own export, arrays of rows or cells, and objects that hold either.
//!
//! A tree of values takes a hundred times the memory of its text, so only one grid at a time is made into one.

use crate::text::Message;
use std::{fmt, io};

use serde::de::{Deserializer as _, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};

use super::decode::MAX_LINE_BYTES;
use super::entry::{Entry, GivensReading, Pause, Place, Take};
use super::{cells, pattern, variants};
use crate::sudoku::grid::{Givens, RuleFields, Size};

/// In order of preference: an object with both `puzzle` and `board` has a game in progress in `board`.
const GRID_KEYS: [&str; 4] = ["puzzle", "givens", "board", "grid"];
const MAX_DEPTH: usize = 8;
const MAX_GRID_BYTES: usize = 16 << 10;

/// A bracket is not enough: text files may start with `[Puzzle]`, `[code]` or a chat's time stamp.
pub fn starts(text: &str) -> bool {
    pattern!(r#"^(\{|\[\s*([\[{"]|null|\d(\.0)?\s*,))"#).is_match(unwrapped(text))
}

/// Without the Markdown fence around it, and the comments above it that are too short to hold a puzzle.
fn unwrapped(text: &str) -> &str {
    let lead = pattern!(r"^(\s*(```\w*|(//|#)[^0-9\n][^\n]{0,78})\s*\n)*\s*").find(opening(text));
    let start = lead.map_or(0, |lead| lead.end());
    let rest = text[start..].trim_end();
    rest.strip_suffix("```").unwrap_or(rest)
}

/// Patterns are too slow for megabytes.
fn opening(text: &str) -> &str {
    &text[..text.floor_char_boundary(MAX_LINE_BYTES)]
}

/// Returns false if the text is no JSON after all, but code or a damaged file. It is then read line by line.
pub fn read(text: &str, take: Take, pause: Pause) -> io::Result<bool> {
    // Reading by lines forgives more, so a wrapped text is taken as JSON only for the sake of its rules.
    let json = if text.contains("\"rules\"") { unwrapped(text) } else { text };
    let documents = || Deserializer::from_str(json).into_iter::<&RawValue>();
    for document in documents() {
        pause()?;
        match document {
            Ok(value) if is_whole_puzzle(value) => {}
            Err(error) if pattern!(r#"^\s*(\[\s*)?\{\s*""#).is_match(opening(text)) => {
                take(Entry::at_line(error.line(), Err(t!("file-json-damaged", detail = error.to_string()))))?;
                return Ok(false);
            }
            _ => return Ok(false),
        }
    }
    let mut reader = Reader { take, pause, count: 0 };
    documents().flatten().try_for_each(|document| reader.collect(document, 0))?;
    Ok(true)
}

struct Reader<'a> {
    take: Take<'a>,
    pause: Pause<'a>,
    count: usize,
}

impl Reader<'_> {
    fn collect(&mut self, value: &RawValue, depth: usize) -> io::Result<()> {
        (self.pause)()?;
        let (mut title, mut is_featured) = (String::new(), false);
        let givens = if depth == MAX_DEPTH {
            Err(t!("file-json-too-deep", levels = MAX_DEPTH))
        } else if value.get().starts_with('{') {
            if let Some(puzzles) = member(value, &["puzzles"]) {
                return self.collect(puzzles, depth + 1);
            }
            let named = member(value, &["title", "name"]).and_then(|title| serde_json::from_str(title.get()).ok());
            title = named.unwrap_or_default();
            is_featured = member(value, &["featured"]).is_some_and(|mark| mark.get() == "true");
            givens_of_object(value)
        } else if is_list_of_puzzles(value) {
            let mut outcome = Ok(());
            each_child(value, |_, item| {
                if outcome.is_ok() {
                    outcome = self.collect(item, depth + 1);
                }
            });
            return outcome;
        } else {
            givens_of(value, false)
        };
        self.count += 1;
        (self.take)(Entry { place: Place::Item(self.count), title, is_featured, ..Entry::of_givens(0, givens) })
    }
}

/// Whether the value is too big for a row or a cell.
fn is_whole_puzzle(value: &RawValue) -> bool {
    let text = value.get();
    let mut signs = text.bytes().filter(|byte| !byte.is_ascii_whitespace());
    match text.strip_prefix('"').and_then(|text| text.strip_suffix('"')) {
        Some(cells) if !cells.contains([' ', ',']) && Size::with_cell_count(cells.len()).is_some() => true,
        Some(cells) if cells.contains([':', 'd', 'j', 'k']) => true,
        Some(_) => signs.nth(42).is_some(),
        None => text.starts_with('{') || signs.clone().take(2).eq(*b"[[") || signs.nth(60).is_some(),
    }
}

fn is_list_of_puzzles(value: &RawValue) -> bool {
    let (mut is_empty, mut has_puzzle) = (true, false);
    each_child(value, |_, item| (is_empty, has_puzzle) = (false, has_puzzle || is_whole_puzzle(item)));
    value.get().starts_with('[') && (is_empty || has_puzzle)
}

/// The member with the first of these names that the object has, in any letter case.
fn member<'a>(object: &'a RawValue, names: &[&str]) -> Option<&'a RawValue> {
    let mut best: Option<(usize, &RawValue)> = None;
    each_child(object, |key, value| {
        if let Some(rank) = names.iter().position(|name| name.eq_ignore_ascii_case(key))
            && best.is_none_or(|(best, _)| rank < best)
        {
            best = Some((rank, value));
        }
    });
    best.map(|(_, value)| value)
}

/// Visits an object's members, or an array's items with an empty key.
fn each_child<'a>(parent: &'a RawValue, visit: impl FnMut(&str, &'a RawValue)) {
    struct Children<F>(F);

    impl<'a, F: FnMut(&str, &'a RawValue)> Visitor<'a> for Children<F> {
        type Value = ();

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("an array or an object")
        }

        fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<(), A::Error> {
            while let Some(item) = items.next_element()? {
                self.0("", item);
            }
            Ok(())
        }

        fn visit_map<A: MapAccess<'a>>(mut self, mut members: A) -> Result<(), A::Error> {
            while let Some((key, value)) = members.next_entry::<String, _>()? {
                self.0(&key, value);
            }
            Ok(())
        }
    }
    // The text is valid JSON, so this fails only for a value that has no children.
    Deserializer::from_str(parent.get()).deserialize_any(Children(visit)).ok();
}

fn givens_of_object(object: &RawValue) -> GivensReading {
    let cells = member(object, &GRID_KEYS).ok_or_else(|| t!("file-json-no-puzzle"))?;
    if member(object, &["diagonals", "regions", "cages"]).is_some_and(|rule| !["false", "null"].contains(&rule.get())) {
        return Err(t!("file-json-rules-outside"));
    }
    let Some(rules) = member(object, &["rules"]).filter(|rules| rules.get().starts_with('{')) else {
        return givens_of(cells, false);
    };
    if rules.get().len() > MAX_LINE_BYTES {
        return Err(t!("file-json-rules-too-long"));
    }
    let rules: RuleFields =
        serde_json::from_str(rules.get()).map_err(|error| t!("file-json-bad-rules", detail = error.to_string()))?;
    rules.added_to(givens_of(cells, true)?).map_err(Message::from)
}

/// With rules beside it, a small puzzle may have fewer givens than a plain one can.
fn givens_of(value: &RawValue, has_rules: bool) -> GivensReading {
    let small = Some(value.get()).filter(|text| text.len() <= MAX_GRID_BYTES);
    let value: Value =
        small.and_then(|text| serde_json::from_str(text).ok()).ok_or_else(|| t!("file-json-not-a-grid"))?;
    let rows = match &value {
        Value::String(text) if has_rules && let Ok(givens) = text.parse() => return Ok(givens),
        Value::String(text) => return variants::puzzle_in_field(text, false),
        Value::Array(items) if items.len() >= Size::Four.cell_count() => return of_values(&cells_of(&value)?),
        Value::Array(rows) => rows,
        _ => return Err(t!("file-json-not-a-grid")),
    };
    let side = Size::with_side(rows.len()).unwrap_or_default().side();
    let mut values = Vec::new();
    for (number, row) in (1..).zip(rows) {
        match cells_of(row)? {
            row if row.len() == side => values.extend(row),
            row => return Err(t!("file-json-row-length", number = number, count = row.len(), rows = rows.len())),
        }
    }
    of_values(&values)
}

fn of_values(values: &[u8]) -> GivensReading {
    Givens::from_values(values).or_else(|_| cells::grid_of(values).map(Givens::classic))
}

fn cells_of(value: &Value) -> Result<Vec<u8>, Message> {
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
    values.ok_or_else(|| t!("file-json-bad-cell"))
}
