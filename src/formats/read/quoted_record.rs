//! A table's record that goes on over several lines, inside a quoted field.

use super::field;
use super::programs::passage::{Found, Passage};
use super::record::fields;

/// A quote that stays open for longer is a stray one.
const MAX_LINES: usize = 20;

struct QuotedRecord {
    delimiter: u8,
    lines: Vec<(usize, String)>,
    /// The lines so far, joined.
    text: String,
}

pub fn start(number: usize, line: &str, delimiter: u8) -> Option<Box<dyn Passage>> {
    let record = || QuotedRecord { delimiter, lines: vec![(number, line.to_owned())], text: line.to_owned() };
    is_open(line, delimiter).then(|| Box::new(record()) as _)
}

impl Passage for QuotedRecord {
    fn add(&mut self, number: usize, line: &str) -> bool {
        let goes_on = is_open(&self.text, self.delimiter) && !self.has_stray_quote();
        if goes_on {
            self.lines.push((number, line.to_owned()));
            self.text.extend(["\n", line]);
        }
        goes_on
    }

    fn finish(self: Box<Self>) -> Vec<Found> {
        let is_one = !is_open(&self.text, self.delimiter) && !self.has_stray_quote();
        vec![Found::Text(if is_one { vec![(self.lines[0].0, self.text)] } else { self.lines })]
    }
}

impl QuotedRecord {
    /// Such a quote draws other rows into its field.
    fn has_stray_quote(&self) -> bool {
        let has_puzzle = |text: &str| text.lines().any(|line| !field::puzzles_in(line, true).0.is_empty());
        self.lines.len() > MAX_LINES
            || fields(&self.text, self.delimiter).iter().any(|field| field.trim().contains('\n') && has_puzzle(field))
    }
}

fn is_open(text: &str, delimiter: u8) -> bool {
    text.contains('"')
        && fields(&format!("{text}\n"), delimiter).iter().next_back().is_some_and(|last| last.ends_with('\n'))
}
