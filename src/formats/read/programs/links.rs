//! Links that hold a puzzle in a code of their own, or only point to one. Links are never fetched.

use std::borrow::Cow;

use super::own;
use crate::formats::read::{Entry, cells, pattern};
use crate::text::Message;

pub fn is_in(line: &str) -> bool {
    line.contains("://") || line.contains("www.")
}

/// The line with its links' escapes undone. A link inside a redirect has them twice.
pub fn unescaped(line: &str) -> Cow<'_, str> {
    let decoded = |text: &str| percent_encoding::percent_decode_str(text).decode_utf8_lossy().into_owned();
    // Elsewhere, a percent sign may be a blank.
    if !line.contains('%') || !is_in(line) && !pattern!(r"%(2[3B-Fb-f]|3[ADad]|7[Ee])").is_match(line) {
        return Cow::Borrowed(line);
    }
    let once = decoded(line);
    Cow::Owned(if line.contains("%25") { decoded(&once) } else { once })
}

/// A link to a page was meant as a puzzle. One to a site may only name the source.
pub fn fault_in(line: &str) -> Option<Message> {
    pattern!(r"^\s*(\w+://|www\.)[^/\s]+/\S+\s*$|(://|www\.)\S*[?#]").is_match(line).then(|| why_unread(line))
}

/// What to do about a link that holds no puzzle that we know.
pub fn why_unread(line: &str) -> Message {
    if pattern!(r"[/=](scl|ctc|scf)[\w+/%-]{30}").is_match(line) {
        t!("file-link-sudokupad-own")
    } else if pattern!(r"(?i)sudokupad|crackingthecryptic|f-puzzles|tinyurl\.com|bit\.ly").is_match(line) {
        t!("file-link-short")
    } else {
        t!("file-link-unread")
    }
}

pub fn take_from(line: &str, found: &mut Vec<Entry>) -> Option<String> {
    if !["/p/", "s=", "board="].iter().any(|sign| line.contains(sign)) {
        return None;
    }
    let read = |word: &str| saved_puzzle(word).or_else(|| own::position_in(word)).or_else(|| exchange_puzzle(word));
    let is_left = |word: &&str| read(word).map(|entry| found.push(entry)).is_none();
    Some(line.split_inclusive(char::is_whitespace).filter(is_left).collect())
}

/// A link to one of our own saved puzzles.
fn saved_puzzle(word: &str) -> Option<Entry> {
    let link = pattern!(r"/p/([a-z]+-\d+(?:-\d+)?)").captures(word)?;
    Some(Entry { saved_id: Some(link[1].to_owned()), ..Entry::of(Err(t!("file-link-to-saved"))) })
}

fn exchange_puzzle(word: &str) -> Option<Entry> {
    let short = pattern!(r"[?&]s=([0-9A-Za-x]{17,})(?:$|[^\w.*-])").captures(word)?;
    let reading = cells::grid_of(&short_link_cells(&short[1]));
    // Other sites have other things in a parameter of that name.
    let is_meant = reading.is_ok() || word.contains("sudokuexchange");
    (is_meant && short[1].contains(char::is_alphabetic)).then(|| Entry::at_line(0, reading))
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
