//! Links that hold a puzzle in a code of their own, or only point to one. Links are never fetched.

use super::cells::Reading;
use super::{cells, pattern};

pub fn is_in(line: &str) -> bool {
    line.contains("://") || line.contains("www.")
}

/// The line with its links' escapes undone.
pub fn unescaped(line: &str) -> String {
    percent_encoding::percent_decode_str(line).decode_utf8_lossy().into_owned()
}

/// The id in a link to one of our own saved puzzles.
pub fn saved_id(line: &str) -> Option<&str> {
    let link = line.contains("/p/").then(|| pattern!(r"/p/([a-z]+-\d+(?:-\d+)?)").captures(line))??;
    link.get(1).map(|id| id.as_str())
}

/// The puzzle in a word that is a coded link.
pub fn coded_puzzle(word: &str) -> Option<Reading> {
    if !word.contains([':', '=', '#', '/']) {
        return None;
    }
    if saved_id(word).is_some() {
        return Some(Err(t!("file-link-to-saved")));
    }
    let short = pattern!(r"[?&]s=([0-9A-Za-x]{17,})(?:$|[^\w.*-])").captures(word)?;
    let reading = cells::grid_of(&short_link_cells(&short[1]));
    // Other sites have other things in a parameter of that name.
    let is_meant = reading.is_ok() || word.contains("sudokuexchange");
    (is_meant && short[1].contains(char::is_alphabetic)).then_some(reading)
}

/// Sudoku Exchange writes base 62. A character's ones are a cell, and its tens are the blanks after it.
fn short_link_cells(code: &str) -> Vec<u8> {
    let number = |byte: u8| match byte {
        b'0'..=b'9' => byte - b'0',
        b'A'..=b'Z' => byte - b'A' + 10,
        _ => byte - b'a' + 36,
    };
    let cells = |number: u8| std::iter::once(number % 10).chain(std::iter::repeat_n(0, usize::from(number / 10)));
    code.bytes().map(number).flat_map(cells).collect()
}
