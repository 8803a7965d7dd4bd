//! The headers and sections of .sdk files, from SudoCue and SadMan Sudoku.

use super::passage::{Found, Passage};

/// These hold a player's work or the answer, and no givens.
const SIDE_SECTIONS: [&str; 6] = ["state", "pencilmarks", "colours", "colors", "pencilmarkcolours", "solution"];
/// The marks of quoted mail may stand before each line.
const MARGIN: [char; 3] = [' ', '\u{a0}', '>'];

struct SideSection;

pub fn title_in(line: &str) -> Option<&str> {
    line.trim().strip_prefix("#D").map(str::trim)
}

pub fn section_name(line: &str) -> Option<String> {
    let name = line.trim_start_matches(MARGIN).trim().strip_prefix('[')?.strip_suffix(']')?;
    name.chars().all(|character| character.is_alphabetic() || character == ' ').then(|| name.to_lowercase())
}

pub fn start(_: usize, line: &str) -> Option<Box<dyn Passage>> {
    SIDE_SECTIONS.contains(&section_name(line)?.as_str()).then(|| Box::new(SideSection) as _)
}

impl Passage for SideSection {
    fn add(&mut self, _: usize, line: &str) -> bool {
        !line.trim_matches(MARGIN).is_empty() && section_name(line).is_none() && title_in(line).is_none()
    }

    fn finish(self: Box<Self>) -> Vec<Found> {
        vec![Found::Puzzles(Vec::new())]
    }
}
