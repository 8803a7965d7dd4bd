//! Refuses a workbook that would take far more memory than its file, before anything unpacks it whole.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::xml::attributes;

/// About what a cell takes in memory beside its text.
pub const CELL_BYTES: usize = 64;
/// About what a shared string takes in memory for each of its tags.
const TAG_BYTES: usize = 16;

pub enum Kind {
    /// With the memory that is left for a sheet's cells, and the most sheets that it may list.
    Excel {
        room: usize,
        max_sheets: usize,
    },
    OpenDocument,
}

/// Real sheets pack to between a fifth and a twentieth.
pub fn max_unpacked(packed: &[u8]) -> usize {
    (packed.len() * 30).clamp(4 << 20, 64 << 20)
}

/// The memory for a workbook's cells and strings.
fn max_held(packed: &[u8]) -> usize {
    (packed.len() * 9).clamp(16 << 20, 64 << 20)
}

pub fn too_large() -> io::Error {
    io::Error::other("This workbook is too large once it is unpacked. Save the sheet with the puzzles as CSV.")
}

pub fn check(bytes: &[u8]) -> io::Result<Kind> {
    let damaged = |error: io::Error| io::Error::other(format!("The file is damaged or cut off: {error}."));
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(error.into()))?;
    // The sizes that an archive states may be false.
    let (mut unpacked, mut largest, mut strings) = (0, 1, 0);
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|error| damaged(error.into()))?;
        let holds_strings = part.name_raw().to_ascii_lowercase().ends_with(b"sharedstrings.xml");
        let (size, tags) = measure(part.take((max_unpacked(bytes) - unpacked + 1) as u64)).map_err(damaged)?;
        (unpacked, largest) = (unpacked + size, largest.max(size));
        strings += if holds_strings { size + tags * TAG_BYTES } else { 0 };
        if unpacked > max_unpacked(bytes) || strings > max_held(bytes) {
            return Err(too_large());
        }
    }
    if archive.index_for_name("xl/workbook.xml").is_some() {
        // Every sheet may name the same part, which is then read again each time.
        return Ok(Kind::Excel { room: max_held(bytes) - strings, max_sheets: 8 * max_unpacked(bytes) / largest });
    }
    let not_a_workbook =
        |_| io::Error::other("This is an archive or a document. Unpack it, or paste the puzzle from it.");
    let content = archive.by_name("content.xml").map_err(not_a_workbook)?;
    let size = expanded_size(BufReader::new(content)).map_err(|error| damaged(io::Error::other(error)))?;
    if size > max_held(bytes) as f64 { Err(too_large()) } else { Ok(Kind::OpenDocument) }
}

/// The number of bytes and of tags.
fn measure(part: impl Read) -> io::Result<(usize, usize)> {
    let (mut part, mut size, mut tags) = (BufReader::new(part), 0, 0);
    while let chunk @ [_, ..] = part.fill_buf()? {
        let length = chunk.len();
        (size, tags) = (size + length, tags + memchr::memchr_iter(b'<', chunk).count());
        part.consume(length);
    }
    Ok((size, tags))
}

/// OpenDocument writes repeated rows, cells and spaces once, with a count. Floats keep huge counts from overflowing.
fn expanded_size(content: impl BufRead) -> quick_xml::Result<f64> {
    let count = |element: &BytesStart, name: &str| {
        let attribute = attributes(element).filter(|attribute| attribute.key.as_ref() == name);
        attribute.filter_map(|attribute| attribute.value.parse::<f64>().ok()).fold(1.0, f64::max)
    };
    let (mut reader, mut buffer) = (quick_xml::Reader::from_reader(content), Vec::new());
    let (mut size, mut rows, mut columns) = (0.0, 0.0, 0.0);
    let (mut row_repeats, mut cell_repeats) = (1.0, 1.0);
    // The corner of the rectangle that holds the sheet's filled cells.
    let (mut bottom, mut right) = (0.0, 0.0_f64);
    loop {
        buffer.clear();
        let event = reader.read_event_into(&mut buffer)?;
        let text_bytes = match &event {
            Event::Eof => return Ok(size + bottom * right * CELL_BYTES as f64),
            Event::Start(element) | Event::Empty(element) => match element.name().as_ref() {
                "table:table" => {
                    size += bottom * right * CELL_BYTES as f64;
                    (rows, bottom, right) = (0.0, 0.0, 0.0);
                    continue;
                }
                "table:table-row" => {
                    row_repeats = count(element, "table:number-rows-repeated");
                    (rows, columns) = (rows + row_repeats, 0.0);
                    continue;
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    cell_repeats = count(element, "table:number-columns-repeated");
                    columns += cell_repeats;
                    let has_value =
                        |key: &str| key.starts_with("office:") || key.starts_with("calcext:") || key == "table:formula";
                    let values = attributes(element).filter(|attribute| has_value(attribute.key.as_ref()));
                    values.map(|attribute| attribute.value.len() as f64 + 1.0).sum()
                }
                "text:s" => count(element, "text:c"),
                _ => 0.0,
            },
            Event::Text(text) => text.trim().len() as f64,
            _ => 0.0,
        };
        if text_bytes > 0.0 {
            size += text_bytes * cell_repeats * row_repeats;
            (bottom, right) = (rows, right.max(columns));
        }
    }
}
