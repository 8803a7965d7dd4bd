//! The formats of other programs, and our own that state their rules. Each knows its own text.

mod f_puzzles;
pub mod forum_killer;
mod forum_rows;
mod gnome;
mod iss;
mod iss_text;
pub mod ksudoku;
mod libre_sudoku;
pub mod links;
mod lz_string;
pub mod open_sudoku;
mod own;
pub mod passage;
mod position;
pub mod sdk;
mod simple_sudoku;
mod solo;
pub mod svg;

use std::borrow::Cow;
use std::io;

use self::passage::Passage;
use super::entry::{Entry, Pause, Take};
use super::json_object::Object;
use super::pattern;

/// Moves a format's puzzles from a line to the list. If it may have done so, it returns the rest of the line.
type TakeFrom = fn(&str, &mut Vec<Entry>) -> Option<String>;
/// Starts a passage if the line with this number could be its first.
type Start = fn(usize, &str) -> Option<Box<dyn Passage>>;

const IN_LINE: [TakeFrom; 8] = [
    f_puzzles::take_from,
    iss_text::take_from,
    forum_killer::take_from,
    take_loose_json,
    solo::take_from,
    links::take_from,
    own::take_from,
    position::take_from,
];
const PASSAGES: [Start; 5] = [forum_rows::start, iss_text::start, solo::start, simple_sudoku::start, sdk::start];

/// The puzzles that formats claim in a line, and the rest of it.
pub fn in_line(line: &str) -> (Vec<Entry>, Cow<'_, str>) {
    let mut found = Vec::new();
    let mut rest = match own::take_links_with_texts(line, &mut found) {
        Some(rest) => Cow::Owned(links::unescaped(&rest).into_owned()),
        None => links::unescaped(line),
    };
    for take_from in IN_LINE {
        rest = take_from(&rest, &mut found).map_or(rest, Cow::Owned);
    }
    (found, rest)
}

pub fn passage_from(number: usize, line: &str) -> Option<Box<dyn Passage>> {
    PASSAGES.iter().find_map(|start| start(number, line))
}

/// `None` if the object is no program's.
pub fn read_json(object: &Object, take: Take, pause: Pause) -> Option<io::Result<()>> {
    match f_puzzles::read_json(object).or_else(|| gnome::read(object)) {
        Some(entry) => Some(take(entry)),
        None => libre_sudoku::read(object, take, pause),
    }
}

/// Knows them also where they are damaged, or stand among other text.
pub fn looks_like_their_json(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(4 << 10)];
    ["\"appVersionName\"", "\"difficulty_category\""].iter().any(|key| start.contains(key))
        || start.contains("\"grid\"") && pattern!(r#""grid"\s*:\s*\[\s*\[\s*\{"#).is_match(start)
}

/// Reports the puzzles whose rules are in JSON that is read as text. Their cells alone would pass for a classic puzzle.
fn take_loose_json(line: &str, found: &mut Vec<Entry>) -> Option<String> {
    memchr::memchr2(b'"', b'\'', line.as_bytes())?;
    if looks_like_their_json(line) {
        found.push(Entry::of(Err(t!("file-json-loose-program"))));
        return Some(String::new());
    }
    ["rules", "constraints", "cages"].iter().find(|key| line.contains(**key))?;
    let ruled = pattern!(r#"([0-9.]{16,}["'][^{}]*)?["'](?:rules|constraints|cages)["']\s*:\s*[{\[]\s*(?:["'{\[]|$)"#);
    let report = |text: &regex_lite::Captures| {
        found.push(Entry { is_only_rules: text.get(1).is_none(), ..Entry::of(Err(t!("file-json-loose-rules"))) });
        ""
    };
    Some(ruled.replace_all(line, report).into_owned())
}
