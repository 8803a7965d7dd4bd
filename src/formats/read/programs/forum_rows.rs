//! A killer whose arrows stand in nine rows. A classic row may look like one of them, so only several rows can tell.

use super::forum_killer;
use super::passage::{Found, Passage};
use crate::formats::read::Entry;

/// A longer run is read in parts, so that memory stays constant.
const MAX_LINES: usize = 900;
const MAX_ROW_BYTES: usize = 60;

struct Line {
    number: usize,
    text: String,
    /// Nine sums and arrows, or none in an empty line.
    signs: String,
}

/// The latest lines, for as long as they may be the rows of a killer.
struct KillerRows {
    lines: Vec<Line>,
}

pub fn start(number: usize, text: &str) -> Option<Box<dyn Passage>> {
    let signs = signs_of_row(text)?;
    Some(Box::new(KillerRows { lines: vec![Line { number, text: text.to_owned(), signs }] }))
}

impl Passage for KillerRows {
    fn add(&mut self, number: usize, text: &str) -> bool {
        let signs = if text.trim().is_empty() { self.is_inside_killer().then(String::new) } else { signs_of_row(text) };
        let Some(signs) = signs.filter(|_| self.lines.len() < MAX_LINES) else { return false };
        self.lines.push(Line { number, text: text.to_owned(), signs });
        true
    }

    fn finish(self: Box<Self>) -> Vec<Found> {
        // The rows without arrows are then a title, a solution or a classic puzzle.
        let runs = || self.lines.chunk_by(|one, next| one.is_surely_killer() == next.is_surely_killer());
        if runs().filter(|run| run[0].is_surely_killer()).all(|run| rows_in(run).count().is_multiple_of(9)) {
            return runs().map(read).collect();
        }
        vec![read(&self.lines)]
    }
}

impl KillerRows {
    /// An empty line may follow each row of a killer, or each band of three.
    fn is_inside_killer(&self) -> bool {
        let mut paragraph = self.lines.iter().rev().take_while(|line| !line.signs.is_empty());
        matches!(paragraph.clone().count(), 1 | 3)
            && paragraph.any(Line::is_surely_killer)
            && !rows_in(&self.lines).count().is_multiple_of(9)
    }
}

impl Line {
    /// An empty line is held only inside a killer.
    fn is_surely_killer(&self) -> bool {
        self.signs.is_empty() || self.signs.contains(['<', '>', '^', '`'])
    }
}

fn rows_in(lines: &[Line]) -> impl Iterator<Item = &Line> {
    lines.iter().filter(|line| !line.signs.is_empty())
}

fn read(lines: &[Line]) -> Found {
    let rows: Vec<&Line> = rows_in(lines).collect();
    let joined = |rows: &[&Line]| rows.iter().map(|row| row.signs.as_str()).collect::<String>();
    if !forum_killer::has_arrows(&joined(&rows)) {
        return Found::Text(lines.iter().map(|line| (line.number, line.text.clone())).collect());
    }
    if !rows.len().is_multiple_of(9) {
        let cause = t!("file-killer-rows", count = rows.len());
        return Found::Puzzles(vec![Entry::at_line(rows[0].number, Err(cause))]);
    }
    let entry = |nine: &[&Line]| Entry::of_givens(nine[0].number, forum_killer::of_pointers(&joined(nine)));
    Found::Puzzles(rows.chunks(9).map(entry).collect())
}

/// Nine sums or arrows in one, three or nine words.
fn signs_of_row(line: &str) -> Option<String> {
    if line.len() > MAX_ROW_BYTES {
        return None;
    }
    let line = line.trim().trim_start_matches("[code]").trim_end_matches("[/code]");
    let words: Vec<&str> = line.split_whitespace().collect();
    // The mark of quoted mail is an arrow too, so only those beyond nine signs are dropped.
    let extra = words.concat().len().checked_sub(9)?;
    let (quote_marks, words) = words.split_at_checked(extra)?;
    let signs = words.concat();
    let is_row = matches!(words.len(), 1 | 3 | 9) && signs.chars().all(forum_killer::is_sign);
    (is_row && quote_marks.iter().all(|&mark| mark == ">")).then_some(signs)
}
