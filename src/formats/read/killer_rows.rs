//! A killer whose arrows stand in nine rows. A classic row may look like one of them, so only several rows can tell.

use std::mem::take;

use super::entry::Entry;
use super::killers;

/// A longer run is read in parts, so that memory stays constant.
const MAX_LINES: usize = 900;
const MAX_ROW_BYTES: usize = 60;

/// What held lines turn out to be.
pub enum Held {
    Killers(Vec<Entry>),
    Other(Vec<Line>),
}

#[derive(Clone)]
pub struct Line {
    pub number: usize,
    pub text: String,
    /// Nine sums and arrows, or none in an empty line.
    signs: String,
}

/// The latest lines, for as long as they may be the rows of a killer.
#[derive(Default)]
pub struct KillerRows {
    lines: Vec<Line>,
}

impl KillerRows {
    /// Returns whether the line is held.
    pub fn hold(&mut self, number: usize, text: &str) -> bool {
        let signs = if text.trim().is_empty() { self.is_inside_killer().then(String::new) } else { signs_of_row(text) };
        let Some(signs) = signs else { return false };
        self.lines.push(Line { number, text: text.to_owned(), signs });
        true
    }

    pub const fn is_full(&self) -> bool {
        self.lines.len() >= MAX_LINES
    }

    pub fn release(&mut self) -> Vec<Held> {
        let lines = take(&mut self.lines);
        // The rows without arrows are then a title, a solution or a classic puzzle.
        let runs = || lines.chunk_by(|one, next| one.is_surely_killer() == next.is_surely_killer());
        if runs().filter(|run| run[0].is_surely_killer()).all(|run| rows_in(run).count().is_multiple_of(9)) {
            return runs().map(read).collect();
        }
        vec![read(&lines)]
    }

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

fn read(lines: &[Line]) -> Held {
    let rows: Vec<&Line> = rows_in(lines).collect();
    let joined = |rows: &[&Line]| rows.iter().map(|row| row.signs.as_str()).collect::<String>();
    if !killers::has_arrows(&joined(&rows)) {
        return Held::Other(lines.to_vec());
    }
    if !rows.len().is_multiple_of(9) {
        let cause = t!("file-killer-rows", count = rows.len());
        return Held::Killers(vec![Entry::at_line(rows[0].number, Err(cause))]);
    }
    let entry = |nine: &[&Line]| Entry::of_givens(nine[0].number, killers::of_pointers(&joined(nine)));
    Held::Killers(rows.chunks(9).map(entry).collect())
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
    let is_row = matches!(words.len(), 1 | 3 | 9) && signs.chars().all(killers::is_sign);
    (is_row && quote_marks.iter().all(|&mark| mark == ">")).then_some(signs)
}
