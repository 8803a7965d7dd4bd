//! The puzzles in one line, or in one field of a table or of JSON. Formats take theirs first, and the rest is guessed.

use std::borrow::Cow;

use super::entry::Entry;
use super::region_map::RegionMap;
use super::{cells, free_text, programs};
use crate::sudoku::grid::Givens;

/// A region map belongs to the puzzles beside it, and is returned only if there are none.
///
/// `may_be_cut` says that the line stands among 9×9 puzzles.
pub fn puzzles_in(line: &str, may_be_cut: bool) -> (Vec<Entry>, Option<RegionMap>) {
    let (mut found, rest) = programs::in_line(line);
    let (map, rest) = split_off_map(rest);
    found.extend(free_text::puzzles_in(&rest, may_be_cut && map.is_none()).into_iter().map(Entry::of));
    if let Some(map) = &map {
        found.iter_mut().for_each(|entry| entry.change(|givens| map.added_to(givens)));
    }
    let spare = map.filter(|_| found.is_empty());
    (found, spare)
}

/// For a text that is meant to be one puzzle.
pub fn only_puzzle_in(text: &str, may_be_cut: bool) -> Entry {
    let plain = cells::plain_grid(text).map(Givens::classic);
    if let Some(givens) = plain.filter(|givens| RegionMap::in_grid(givens).is_none()) {
        return Entry::of(Ok(givens));
    }
    let (found, rest) = programs::in_line(text);
    let (map, rest) = split_off_map(rest);
    let guessed = || Entry::of(free_text::only_puzzle_in(&rest, may_be_cut && map.is_none()));
    let entry = found.into_iter().next().unwrap_or_else(guessed);
    entry.and_then(|givens| map.map_or(Ok(givens), |map| map.added_to(givens)))
}

fn split_off_map(text: Cow<'_, str>) -> (Option<RegionMap>, Cow<'_, str>) {
    RegionMap::take_from(&text).map_or((None, text), |(map, rest)| (Some(map), Cow::Owned(rest)))
}
