//! Puzzles that take a line for each row: plain, bordered, pencil-marked or from a spreadsheet.

use super::cells::{self, is_separator, value_of};
use super::{Entry, table};

/// With fewer or more cells than these, a line of digits is a title, not a damaged row.
const ROW_LENGTHS: std::ops::RangeInclusive<usize> = 7..=12;

pub struct Row {
    line: usize,
    values: Vec<u8>,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Typed {
        has_dashes: bool,
    },
    /// Nine dashes: blanks if the other rows use dashes for blanks, and otherwise a border.
    Dashes,
    /// Fields of a spreadsheet, which may have empty rows and columns around the grid.
    Fields {
        by_tabs: bool,
    },
}

pub enum Line {
    Row(Row),
    Border,
    Text,
}

pub fn classify(line: usize, text: &str) -> Line {
    let row = |values, kind| Line::Row(Row { line, values, kind });
    if let Some((values, delimiter)) = spreadsheet_row(text) {
        return row(values, Kind::Fields { by_tabs: delimiter == b'\t' });
    }
    let has_digits = text.contains(|character: char| character.is_ascii_digit());
    let words: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
    if let Some(values) = words.iter().map(|word| pencil_cell(word)).collect::<Option<Vec<u8>>>()
        && has_digits
        && words.iter().any(|word| word.len() > 1)
        && ROW_LENGTHS.contains(&words.len())
    {
        return row(values, Kind::Typed { has_dashes: false });
    }
    let has_dashes = text.contains('-');
    match cells::values_of(text) {
        Some(values) if has_digits && ROW_LENGTHS.contains(&values.len()) => row(values, Kind::Typed { has_dashes }),
        _ if has_digits => Line::Text,
        Some(values) if values.len() == 9 && has_dashes && !text.contains('+') => row(values, Kind::Dashes),
        Some(values) if !has_dashes && (8..=10).contains(&values.len()) => row(values, Kind::Typed { has_dashes }),
        _ if text.contains(char::is_alphabetic) => Line::Text,
        _ => Line::Border,
    }
}

fn spreadsheet_row(text: &str) -> Option<(Vec<u8>, u8)> {
    let delimiter = [b'\t', b';', b','].into_iter().find(|delimiter| text.as_bytes().contains(delimiter))?;
    let cell = |field: &String| match field.trim().trim_end_matches(".0").chars().collect::<Vec<_>>()[..] {
        [] => Some(0),
        [character] => value_of(character),
        _ => None,
    };
    Some((table::fields(text, delimiter).iter().map(cell).collect::<Option<_>>()?, delimiter))
}

/// A lone digit is a given. Several are candidates, and one after `u` is a player's.
fn pencil_cell(word: &str) -> Option<u8> {
    match word.strip_prefix(['u', 'U']).unwrap_or(word).chars().collect::<Vec<_>>()[..] {
        [lone] if word.chars().count() == 1 => value_of(lone),
        ref digits => (!digits.is_empty() && digits.iter().all(|digit| ('1'..='9').contains(digit))).then_some(0),
    }
}

impl Row {
    fn is_empty_fields(&self) -> bool {
        matches!(self.kind, Kind::Fields { .. }) && self.values.iter().all(|&value| value == 0)
    }
}

/// Leaves only the lines of a block that are rows of grids.
pub fn without_padding(mut rows: Vec<Row>) -> Vec<Row> {
    let dashes_are_blanks =
        rows.iter().any(|row| row.kind == Kind::Typed { has_dashes: true } && row.values.len() == 9);
    let in_fields = rows.iter().any(|row| matches!(row.kind, Kind::Fields { .. }) && !row.is_empty_fields());
    rows.retain(|row| (row.kind != Kind::Dashes || dashes_are_blanks) && (in_fields || !row.is_empty_fields()));
    if rows.len() % 9 == 1 && rows[0].values.len() != 9 && !in_fields {
        // A date or a number above the grid.
        rows.remove(0);
    }
    if rows.len() != 9 && in_fields {
        let is_empty: Vec<bool> = rows.iter().map(Row::is_empty_fields).collect();
        if let Some(start) = window_of_nine(&is_empty) {
            return rows.drain(start..start + 9).collect();
        }
        if is_empty.iter().filter(|&&is_empty| !is_empty).count() % 9 == 0 {
            rows.retain(|row| !row.is_empty_fields());
        }
    }
    rows
}

/// The start of the nine lines that include every line with content, if only one start fits.
fn window_of_nine(is_empty: &[bool]) -> Option<usize> {
    let first = is_empty.iter().position(|&is_empty| !is_empty)?;
    let last = is_empty.iter().rposition(|&is_empty| !is_empty)?;
    let (earliest, latest) = (last.saturating_sub(8), first.min(is_empty.len().checked_sub(9)?));
    (earliest == latest).then_some(earliest)
}

/// One entry for each nine rows or, if the rows do not come in nines, one that says so.
pub fn entries(rows: &[Row]) -> Vec<Entry> {
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return Vec::new() };
    if !rows.len().is_multiple_of(9) {
        let cause = format!("The grid from here to line {} has {} of 9 rows.", last.line, rows.len());
        let hint =
            if rows.iter().any(Row::is_empty_fields) { " It is unclear which empty rows belong to it." } else { "" };
        return vec![Entry::at_line(first.line, Err(cause + hint))];
    }
    rows.chunks(9).map(entry).collect()
}

fn entry(rows: &[Row]) -> Entry {
    let width = rows.iter().map(|row| row.values.len()).max().unwrap_or(0);
    let in_fields = rows.iter().all(|row| matches!(row.kind, Kind::Fields { .. }));
    // Editors drop the tabs at the end of a line, and that loses nothing.
    let is_whole =
        |row: &Row| row.kind == Kind::Fields { by_tabs: true } || row.values.len() == if in_fields { width } else { 9 };
    let damaged = rows.iter().filter(|row| row.values.len() != 9);
    if let Some(row) = damaged.clone().next().filter(|_| width < 9 || !rows.iter().all(is_whole)) {
        return Entry::at_line(row.line, Err(format!("This row has {} cells, but a row has 9.", row.values.len())));
    }
    let value = |row: &Row, col: usize| row.values.get(col).copied().unwrap_or(0);
    let is_empty: Vec<bool> = (0..width).map(|col| rows.iter().all(|row| value(row, col) == 0)).collect();
    let grid = match if width == 9 { Some(0) } else { window_of_nine(&is_empty) } {
        Some(start) => cells::grid_of(
            &rows.iter().flat_map(|row| (start..start + 9).map(move |col| value(row, col))).collect::<Vec<_>>(),
        ),
        None => Err(format!("The rows have {width} cells, and it is unclear which 9 are the puzzle.")),
    };
    Entry::at_line(rows[0].line, grid)
}
