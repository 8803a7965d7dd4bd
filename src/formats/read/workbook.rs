//! Excel and OpenDocument workbooks. Each sheet is read as the text that copying all of it would give.

use std::collections::BTreeMap;
use std::io::{self, Cursor};

use calamine::{Data, Ods, Reader, Xlsx};

use super::entry::{Entry, Place, Take};
use super::text::TextReader;
use super::workbook_size::{self, Kind};

/// Room for a puzzle in a row of 81 cells, with its solution and notes beside it.
const MAX_COLUMNS: u32 = 256;
/// Empty rows and columns at a sheet's edge may be those of a grid.
const MARGIN: u32 = 2;

/// The cells with text, by row and column.
type Sheet = BTreeMap<(u32, u32), Box<str>>;

pub fn read(bytes: &[u8], take: Take) -> io::Result<()> {
    let mut reader = TextReader::default();
    let (mut number, mut text_room) = (0, workbook_size::max_unpacked(bytes));
    let mut take_sheet = |sheet: Sheet| {
        number += 1;
        read_sheet(&sheet, number, &mut text_room, &mut reader, take)
    };
    match workbook_size::check(bytes)? {
        Kind::Excel { room, max_sheets } => {
            let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
            if workbook.sheets_metadata().len() > max_sheets {
                return Err(workbook_size::too_large());
            }
            for name in worksheet_names(&workbook) {
                // A whole range would have room for every empty cell between two far corners.
                let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
                let (mut sheet, mut room) = (Sheet::new(), room);
                while let Some(cell) = cells.next_cell().map_err(damaged)? {
                    let used = add_cell(&mut sheet, cell.get_position(), &cell.get_value().clone().into());
                    room = room.checked_sub(used).ok_or_else(workbook_size::too_large)?;
                }
                take_sheet(sheet)?;
            }
        }
        Kind::OpenDocument => {
            let mut workbook = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
            for name in worksheet_names(&workbook) {
                let range = workbook.worksheet_range(&name).map_err(damaged)?;
                let (top, left) = range.start().unwrap_or_default();
                let mut sheet = Sheet::new();
                for (row, col, value) in range.used_cells() {
                    add_cell(&mut sheet, (top + row as u32, left + col as u32), value);
                }
                take_sheet(sheet)?;
            }
        }
    }
    Ok(())
}

fn worksheet_names<'a>(workbook: &impl Reader<Cursor<&'a [u8]>>) -> Vec<String> {
    let worksheets = workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet);
    worksheets.map(|sheet| sheet.name.clone()).collect()
}

fn damaged(error: impl std::fmt::Display) -> io::Error {
    io::Error::other(format!("The workbook cannot be read: {error}. Save it again, or as CSV."))
}

/// Returns about how much memory the cell takes.
fn add_cell(sheet: &mut Sheet, position: (u32, u32), value: &Data) -> usize {
    let text = match value {
        // As the spreadsheet shows a puzzle that it has made into a number.
        Data::Float(number) if *number > 1e20 => format!("{number:.2E}").replace('E', "E+"),
        _ => value.to_string(),
    };
    let used = workbook_size::CELL_BYTES + text.len();
    if text.is_empty() {
        return 0;
    }
    sheet.insert(position, text.into());
    used
}

/// `room` is how much text is left to make. A few scattered cells make far more of it than they take in the file.
fn read_sheet(sheet: &Sheet, number: usize, room: &mut usize, reader: &mut TextReader, take: Take) -> io::Result<()> {
    let columns = || sheet.keys().map(|&(_, col)| col);
    let (Some(left), Some(right)) = (columns().min(), columns().max()) else { return Ok(()) };
    let mut take = |entry: Entry| {
        let (Place::Line(row) | Place::Item(row) | Place::Sheet { row, .. }) = entry.place;
        take(Entry { place: Place::Sheet { sheet: number, row }, ..entry })
    };
    if right - left >= MAX_COLUMNS {
        return take(Entry::at_line(1, Err(format!("The sheet is more than {MAX_COLUMNS} columns wide."))));
    }
    // A sheet that is nearly 81 columns wide has a puzzle in each row.
    let columns =
        if (70..81).contains(&right) { 0..=80 } else { left.saturating_sub(MARGIN)..=right.saturating_add(MARGIN) };

    let mut next_row = 0;
    for &(filled_row, _) in sheet.keys() {
        for row in filled_row.saturating_sub(MARGIN).max(next_row)..=filled_row.saturating_add(MARGIN) {
            let fields = columns.clone().map(|col| sheet.get(&(row, col)).map_or("", AsRef::as_ref));
            let line = tab_separated(fields);
            *room = room.checked_sub(line.len()).ok_or_else(workbook_size::too_large)?;
            reader.take_line(row as usize + 1, &line).try_for_each(&mut take)?;
            next_row = row.saturating_add(1);
        }
    }
    reader.end_part().try_for_each(take)
}

fn tab_separated<'a>(fields: impl Iterator<Item = &'a str>) -> String {
    let plain = |field: &str| field.replace(char::is_control, " ");
    let quoted = |field: &str| {
        if field.contains('"') { format!("\"{}\"", plain(field).replace('"', "\"\"")) } else { plain(field) }
    };
    fields.map(quoted).collect::<Vec<_>>().join("\t")
}
