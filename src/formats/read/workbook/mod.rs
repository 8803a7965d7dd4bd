//! Excel and OpenDocument workbooks. Each sheet is read as the text that copying all of it would give.
//!
//! A small workbook can stand for any amount of work, and spreadsheet libraries do that work without a limit. So
//! `excel` and `open_document` read only the cells' values. They get at the file through `archive` and keep cells in a
//! `sheet`, which both spend from one `budget`.

mod archive;
mod budget;
mod excel;
mod open_document;
mod sheet;

use std::io;

use self::archive::Archive;
use self::budget::Budget;
use self::sheet::{Sheet, TakeSheet};
use super::entry::{Pause, Take};
use super::lines::TextReader;

pub fn read(bytes: &[u8], take: Take, pause: Pause) -> io::Result<()> {
    let budget = Budget::for_file_of(bytes.len(), pause);
    let (mut reader, mut number) = (TextReader::default(), 0);
    let mut take_sheet = |sheet: Sheet| {
        number += 1;
        sheet.read(number, &mut reader, take)
    };
    each_sheet(bytes, &budget, &mut take_sheet)
}

/// The first sheet that has cells, as tab-separated text.
pub fn first_sheet(bytes: &[u8], pause: Pause) -> io::Result<String> {
    let (budget, mut text) = (Budget::for_file_of(bytes.len(), pause), String::new());
    each_sheet(bytes, &budget, &mut |sheet| {
        if text.is_empty() {
            text = sheet.text()?;
        }
        Ok(())
    })?;
    Ok(text)
}

fn each_sheet(bytes: &[u8], budget: &Budget, take_sheet: TakeSheet) -> io::Result<()> {
    let mut archive = Archive::open(bytes, budget)?;
    if archive.has(excel::WORKBOOK) {
        excel::each_sheet(&mut archive, budget, take_sheet)
    } else if archive.has(open_document::CONTENT) {
        open_document::each_sheet(&mut archive, budget, take_sheet)
    } else {
        Err(io::Error::other(t!("file-is-other-zip")))
    }
}
