//! The puzzles in one line, or in one field of a table or of JSON. Formats take theirs first, and the rest is guessed.

use super::entry::Entry;
use super::region_map::RegionMap;
use super::{free_text, programs};

/// A region map belongs to the puzzles beside it, and is returned only if there are none.
///
/// `may_be_cut` says that the line stands among 9×9 puzzles.
pub fn puzzles_in(line: &str, may_be_cut: bool) -> (Vec<Entry>, Option<RegionMap>) {
    let (mut found, rest) = programs::in_line(line);
    let Some((map, rest)) = RegionMap::take_from(&rest) else {
        found.extend(free_text::puzzles_in(&rest, may_be_cut).into_iter().map(Entry::of));
        return (found, None);
    };
    found.extend(free_text::puzzles_in(&rest, false).into_iter().map(Entry::of));
    let found: Vec<Entry> = found.into_iter().map(|entry| entry.and_then(|givens| map.added_to(givens))).collect();
    let spare = found.is_empty().then_some(map);
    (found, spare)
}

/// For a text that is meant to be one puzzle.
pub fn only_puzzle_in(text: &str, may_be_cut: bool) -> Entry {
    let (found, rest) = programs::in_line(text);
    found.into_iter().next().unwrap_or_else(|| match RegionMap::take_from(&rest) {
        Some((map, rest)) => Entry::of(free_text::only_puzzle_in(&rest, false).and_then(|givens| map.added_to(givens))),
        None => Entry::of(free_text::only_puzzle_in(&rest, may_be_cut)),
    })
}
