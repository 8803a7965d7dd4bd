//! Our own line with rules after its cells, and our link to a position.

use crate::formats::read::draft::Draft;
use crate::formats::read::{Entry, pattern};
use crate::sudoku::grid::Givens;
use crate::text::Message;

pub fn take_from(line: &str, found: &mut Vec<Entry>) -> Option<String> {
    let mut runs = line.as_bytes().split_inclusive(|sign| !matches!(sign, b'0'..=b'9' | b'.'));
    runs.find(|run| run.len() > 16 && matches!(run, [.., b'd' | b'j' | b'k' | b'_']))?;
    let ruled = pattern!(r"(^|[^\w.])([0-9.]{16,}(?:d?[jk]\w*|d?_[a-z](?:[\d_]\w*)?|d))\b");
    let read = |text: &regex_lite::Captures| {
        found.push(Entry::of(text[2].parse::<Givens>().map_err(Message::from)));
        text[1].to_owned()
    };
    Some(ruled.replace_all(line, read).into_owned())
}

/// The `board` of such a link holds the player's digits, and is no puzzle of its own.
pub fn position_in(link: &str) -> Option<Entry> {
    let board = pattern!(r"[?&]board=([\d.]+)").captures(link)?;
    let givens: Givens = pattern!(r"[?&]puzzle=([\w.]+)").captures(link)?[1].parse().ok()?;
    let (mut draft, cells) = (Draft::of(givens), givens.size().cells());
    for mark in givens.parse_board(&board[1]).ok()?.marks() {
        draft.enter(mark.cell, mark.digit.value().into());
    }
    if let Some(candidates) = pattern!(r"[?&]candidates=([1-9-]+)").captures(link) {
        for (cell, digits) in cells.iter().zip(candidates[1].split('-')) {
            draft.add_marks(cell, digits.bytes().map(|digit| usize::from(digit - b'0')));
        }
    }
    Some(Entry { progress: draft.finish().progress, ..Entry::of(Ok(givens)) })
}
