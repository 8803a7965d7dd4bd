//! OpenSudoku files, and our own SVG pictures. Entities are never expanded.

use std::io;

use quick_xml::Reader;
use quick_xml::events::attributes::Attribute;
use quick_xml::events::{BytesStart, Event};

use super::cells::Reading;
use super::decode::MAX_LINE_BYTES;
use super::entry::{Entry, Pause, Take};
use super::{cells, variants};
use crate::sudoku::grid::Givens;

const MAX_DEPTH: usize = 16;

pub fn starts(text: &str) -> bool {
    let start = text.chars().take(11).collect::<String>().to_lowercase();
    ["<?xml", "<opensudoku", "<svg", "<!"].iter().any(|opening| start.starts_with(opening)) && start != "<!doctype h"
}

pub fn read(text: &str, take: Take, pause: Pause) -> io::Result<()> {
    let mut reader = Reader::from_str(text);
    let (mut depth, mut line, mut counted) = (0, 1, 0);
    loop {
        pause()?;
        let position = (reader.buffer_position() as usize).clamp(counted, text.len());
        line += text.as_bytes()[counted..position].iter().filter(|&&byte| byte == b'\n').count();
        counted = position;
        let fault = match reader.read_event() {
            Ok(Event::Start(_)) if depth == MAX_DEPTH => t!("file-xml-too-deep", levels = MAX_DEPTH),
            Ok(Event::Eof) if depth == 0 => return Ok(()),
            Ok(Event::Eof) => t!("file-xml-cut-off"),
            Err(error) => t!("file-xml-damaged", detail = error.to_string()),
            Ok(event) => {
                depth = (depth + usize::from(matches!(event, Event::Start(_))))
                    .saturating_sub(usize::from(matches!(event, Event::End(_))));
                if let Event::Start(element) | Event::Empty(element) = &event {
                    puzzle_in(element, line).map_or(Ok(()), &mut *take)?;
                }
                continue;
            }
        };
        return take(Entry::at_line(line, Err(fault)));
    }
}

/// Without the check for repeated names, whose time grows with the square of their number.
pub fn attributes<'a>(element: &'a BytesStart) -> impl Iterator<Item = Attribute<'a>> {
    let mut attributes = element.attributes();
    attributes.with_checks(false);
    attributes.flatten()
}

fn puzzle_in(element: &BytesStart, line: usize) -> Option<Entry> {
    let attribute = |name: &str| {
        let found = attributes(element).find(|attribute| attribute.key.as_ref().eq_ignore_ascii_case(name))?;
        Some(quick_xml::escape::unescape(&found.value).ok()?.into_owned())
    };
    let (data, title) = match element.local_name().as_ref().to_ascii_lowercase().as_str() {
        "game" => (attribute("data"), attribute("note")),
        "svg" => (attribute("data-puzzle"), attribute("data-title")),
        _ => return None,
    };
    let givens = match data {
        Some(data) if data.len() > MAX_LINE_BYTES => Err(t!("file-xml-data-too-long")),
        Some(data) if data.contains('|') => saved_givens(&data).map(Givens::classic),
        Some(data) => variants::puzzle_in_field(&data, false),
        None => Err(t!("file-xml-no-data")),
    };
    Some(Entry { title: title.unwrap_or_default(), ..Entry::of_givens(line, givens) })
}

/// A saved game lists each cell as `value|notes|editable|`, in later versions with two kinds of notes.
fn saved_givens(data: &str) -> Reading {
    const MAX_FIELDS: usize = 81 * 8;
    let all: Vec<&str> = data.trim().trim_end_matches('|').split('|').take(MAX_FIELDS).collect();
    // Some versions end a note with a bar of its own, and others leave an empty note empty.
    let filled: Vec<&str> = all.iter().copied().filter(|field| !field.is_empty()).collect();
    let mut readings = [filled, all].into_iter();
    let fields = readings.find(|fields| [81 * 3, 81 * 4].contains(&fields.len()));
    let fields = fields.ok_or_else(|| t!("file-xml-saved-game"))?;
    let width = fields.len() / 81;
    let given = |cell: &[&str]| if cell[width - 1] == "0" { cell[0].chars().last().unwrap_or('.') } else { '.' };
    cells::parse(&fields.chunks(width).map(given).collect::<String>())
}
