//! Our own SVG picture, whose root holds the puzzle as a line.

use crate::formats::read::decode::MAX_LINE_BYTES;
use crate::formats::read::xml_elements::Element;
use crate::formats::read::{Entry, Place, field};

pub fn read(svg: &Element) -> Entry {
    let entry = match svg.attribute("data-puzzle") {
        Some(data) if data.len() > MAX_LINE_BYTES => Entry::of(Err(t!("file-xml-data-too-long"))),
        Some(data) => field::only_puzzle_in(&data, false),
        None => Entry::of(Err(t!("file-xml-no-data"))),
    };
    Entry { place: Place::Line(svg.line), title: svg.attribute("data-title").unwrap_or_default(), ..entry }
}
