//! The cells of one sheet, and the lines of text that they make.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use super::budget::{Budget, too_large};
use crate::formats::read::decode::MAX_LINE_BYTES;
use crate::formats::read::entry::{Entry, Place, Take};
use crate::formats::read::lines::TextReader;

/// Room for a puzzle in a row of 81 cells, with its solution and notes beside it.
const MAX_COLUMNS: u32 = 256;
/// Empty rows and columns at a sheet's edge may be those of a grid.
const MARGIN: u32 = 2;
/// Excel's cells hold 32,767 characters.
const MAX_CELL_BYTES: usize = 128 << 10;

pub type TakeSheet<'a> = &'a mut dyn FnMut(Sheet) -> io::Result<()>;

pub struct Sheet<'a> {
    /// The cells with text, by row and column.
    cells: BTreeMap<(u32, u32), Box<str>>,
    held_bytes: usize,
    budget: &'a Budget<'a>,
}

impl<'a> Sheet<'a> {
    pub const fn new(budget: &'a Budget<'a>) -> Self {
        Self { cells: BTreeMap::new(), held_bytes: 0, budget }
    }

    pub fn add(&mut self, row: u32, col: u32, text: &str) -> io::Result<()> {
        if !text.is_empty() {
            self.held_bytes += self.budget.hold(text)?;
            self.cells.insert((row, col), text.into());
        }
        Ok(())
    }

    /// Without its empty rows and columns.
    pub fn text(&self) -> io::Result<String> {
        let (rows, columns): (BTreeSet<u32>, BTreeSet<u32>) = self.cells.keys().copied().unzip();
        let line_of = |&row: &u32| {
            let line = tab_separated(columns.iter().map(|&col| self.cells.get(&(row, col)).map_or("", AsRef::as_ref)))?;
            self.budget.spend(line.len()).map(|()| line + "\n")
        };
        rows.iter().map(line_of).collect()
    }

    pub fn read(&self, number: usize, reader: &mut TextReader, take: Take) -> io::Result<()> {
        let columns = || self.cells.keys().map(|&(_, col)| col);
        let (Some(left), Some(right)) = (columns().min(), columns().max()) else { return Ok(()) };
        let mut take = |entry: Entry| {
            let (Place::Line(row) | Place::Item(row) | Place::Sheet { row, .. }) = entry.place;
            take(Entry { place: Place::Sheet { sheet: number, row }, ..entry })
        };
        if right - left >= MAX_COLUMNS {
            return take(Entry::at_line(1, Err(t!("file-sheet-too-wide", columns = MAX_COLUMNS))));
        }
        // A sheet that is nearly 81 columns wide has a puzzle in each row.
        let columns =
            if (70..81).contains(&right) { 0..=80 } else { left.saturating_sub(MARGIN)..=right.saturating_add(MARGIN) };

        let mut next_row = 0;
        for &(filled_row, _) in self.cells.keys() {
            for row in filled_row.saturating_sub(MARGIN).max(next_row)..=filled_row.saturating_add(MARGIN) {
                let fields = columns.clone().map(|col| self.cells.get(&(row, col)).map_or("", AsRef::as_ref));
                let (line, line_number) = (tab_separated(fields)?, row as usize + 1);
                self.budget.spend(line.len())?;
                if line.len() > MAX_LINE_BYTES {
                    take(Entry::at_line(line_number, Err(t!("file-sheet-row-too-long"))))?;
                } else {
                    reader.take_line(line_number, &line).try_for_each(&mut take)?;
                }
                next_row = row.saturating_add(1);
            }
        }
        reader.end_part().try_for_each(take)
    }
}

impl Drop for Sheet<'_> {
    fn drop(&mut self) {
        self.budget.release(self.held_bytes);
    }
}

/// Adds a piece to the text of a cell that is being read.
pub fn append(text: &mut String, piece: &str) -> io::Result<()> {
    text.push_str(piece);
    if text.len() > MAX_CELL_BYTES { Err(too_large()) } else { Ok(()) }
}

/// A stored number as a spreadsheet shows it, also if it was a puzzle that has been made into one.
pub fn shown_number(stored: &str) -> String {
    match stored.trim().parse::<f64>() {
        Ok(number) if number > 1e20 => format!("{number:.2E}").replace('E', "E+"),
        Ok(number) => number.to_string(),
        Err(_) => stored.to_owned(),
    }
}

fn tab_separated<'a>(fields: impl Iterator<Item = &'a str>) -> io::Result<String> {
    let mut writer = csv::WriterBuilder::new().delimiter(b'\t').from_writer(Vec::new());
    writer.write_record(fields.map(|field| field.replace(char::is_control, " ")))?;
    writer.flush()?;
    Ok(String::from_utf8_lossy(writer.get_ref()).trim_end_matches('\n').to_owned())
}
