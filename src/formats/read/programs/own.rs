//! Our own line, with rules after its cells.

use crate::formats::read::{Entry, pattern};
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
