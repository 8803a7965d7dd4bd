//! Puzzles whose text tells their size or rules: Solo's game IDs, our own lines, and 16 or 36 cells.

use crate::text::Message;
use std::borrow::Cow;

use super::entry::GivensReading;
use super::{cells, killers, links, one_line, pattern};
use crate::formats::solo;
use crate::sudoku::diagnose::fewest_givens;
use crate::sudoku::grid::{Givens, Size};
use crate::sudoku::puzzle::Puzzle;
use crate::sudoku::search::Budget;

/// The puzzles of every kind in a line. `may_be_cut` says that it stands among 9×9 puzzles.
pub fn puzzles(line: &str, may_be_cut: bool) -> Vec<GivensReading> {
    let (mut found, rest) = with_rules(line);
    let classic = one_line::puzzles(&rest);
    if !classic.iter().any(Result::is_ok) {
        let is_in_doubt = may_be_cut || rest.trim().contains(' ');
        let small: Vec<Givens> = small_puzzles(&rest, is_in_doubt).collect();
        if !small.is_empty() {
            found.extend(small.into_iter().map(Ok));
            return found;
        }
    }
    found.extend(classic.into_iter().map(|reading| reading.map(Givens::classic)));
    found
}

/// For a field of a table or a string in JSON, which is meant to be one puzzle.
pub fn puzzle_in_field(field: &str, may_be_cut: bool) -> GivensReading {
    let small = || small_puzzles(field, may_be_cut).next().map(Ok);
    let marked = with_rules(field).0.into_iter().next();
    marked.unwrap_or_else(|| match one_line::puzzle_in_field(field) {
        Ok(grid) => Ok(Givens::classic(grid)),
        Err(cause) => small().unwrap_or(Err(cause)),
    })
}

/// The puzzles that state their rules, and the line without them.
fn with_rules(line: &str) -> (Vec<GivensReading>, Cow<'_, str>) {
    if let Some(killer) = killers::in_line(line) {
        return (vec![killer], Cow::Borrowed(""));
    }
    let mut found = Vec::new();
    if !line.contains([':', '#', 'd', 'j', 'k']) {
        return (found, Cow::Borrowed(line));
    }
    let line = if line.contains('%') { Cow::Owned(links::unescaped(line)) } else { Cow::Borrowed(line) };
    let line = without_loose_json(line, &mut found);
    let solo_id = pattern!(r"\b(\d+(?:x\d+|j))([a-z0-9]*)([:#])(\w+(?:,\w+)+|\w{4,})");
    let rest = solo_id.replace_all(&line, |id: &regex_lite::Captures| {
        found.push(match &id[3] {
            "#" => Err(t!("file-solo-seed")),
            _ => solo::parse(&id[1], &id[2], &id[4]),
        });
        ""
    });
    let own_text = pattern!(r"(^|[^\w.])([0-9.]{16,}(?:d?[jk][A-Za-z0-9]*|d))\b");
    let rest = own_text.replace_all(&rest, |text: &regex_lite::Captures| {
        found.push(text[2].parse::<Givens>().map_err(Message::from));
        text[1].to_owned()
    });
    let rest = Cow::Owned(rest.into_owned());
    (found, rest)
}

/// Reports the puzzles whose rules are in JSON that is read as text. Their cells alone would pass for a classic puzzle.
fn without_loose_json<'a>(line: Cow<'a, str>, found: &mut Vec<GivensReading>) -> Cow<'a, str> {
    if !line.contains("rules") {
        return line;
    }
    let ruled = pattern!(r#"([0-9.]{16,}["'][^{}]*)?["']rules["']\s*:\s*\{\s*(["']|$)"#);
    let rest = ruled.replace_all(&line, |_: &regex_lite::Captures| {
        found.push(Err(t!("file-json-loose-rules")));
        ""
    });
    Cow::Owned(rest.into_owned())
}

/// The 16 or 36 cells of a word, or of the whole text.
fn small_puzzles(text: &str, is_in_doubt: bool) -> impl Iterator<Item = Givens> {
    let small = move |text: &str| small_puzzle(&cells::values_of(text)?, is_in_doubt);
    let words = text.split(|character| cells::is_separator(character) || "=&".contains(character));
    let in_words: Vec<Givens> = words.filter(|word| word.len() >= Size::Four.cell_count()).filter_map(small).collect();
    let whole = in_words.is_empty().then(|| small_puzzle(&cells::values_of(text)?, true));
    in_words.into_iter().chain(whole.flatten())
}

/// An id or a 9×9 puzzle that was cut off may have as many cells. Where that is likely, it must have one solution.
pub fn small_puzzle(values: &[u8], is_in_doubt: bool) -> Option<Givens> {
    let givens = Givens::from_values(values).ok().filter(|givens| givens.size().is_small())?;
    let could_be_puzzle = givens.grid.filled_count() >= fewest_givens(&givens.rules) && !givens.blanks().is_empty();
    (!is_in_doubt && could_be_puzzle || Puzzle::within(givens, Budget::Quick).is_ok()).then_some(givens)
}
