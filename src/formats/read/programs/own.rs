//! Our own line with rules after its cells, and the SVG picture that holds such a line.

use crate::formats::read::decode::MAX_LINE_BYTES;
use crate::formats::read::xml::Element;
use crate::formats::read::{Entry, Place, field, pattern};
use crate::sudoku::grid::Givens;
use crate::text::Message;

pub fn take_from(line: &str, found: &mut Vec<Entry>) -> Option<String> {
    let ruled = pattern!(r"(^|[^\w.])([0-9.]{16,}(?:d?[jk]\w*|d?_[a-z](?:[\d_]\w*)?|d))\b");
    let read = |text: &regex_lite::Captures| {
        found.push(Entry::of(text[2].parse::<Givens>().map_err(Message::from)));
        text[1].to_owned()
    };
    line.contains(['d', 'j', 'k', '_']).then(|| ruled.replace_all(line, read).into_owned())
}

pub fn in_picture(svg: &Element) -> Entry {
    let entry = match svg.attribute("data-puzzle") {
        Some(data) if data.len() > MAX_LINE_BYTES => Entry::of(Err(t!("file-xml-data-too-long"))),
        Some(data) => field::only_puzzle_in(&data, false),
        None => Entry::of(Err(t!("file-xml-no-data"))),
    };
    Entry { place: Place::Line(svg.line), title: svg.attribute("data-title").unwrap_or_default(), ..entry }
}
