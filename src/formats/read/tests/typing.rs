//! Input that comes a line at a time, from someone who waits for each answer.

use std::cell::Cell;
use std::io::{self, Read};

use super::regions::{CELLS, MAP};
use super::samples::LINE;
use crate::formats::read::each_entry;

struct Terminal<'a> {
    lines: &'a [&'a str],
    reads: &'a Cell<usize>,
}

impl Read for Terminal<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let line = self.lines.get(self.reads.replace(self.reads.get() + 1));
        line.map_or(Ok(0), |line| format!("{line}\n").as_bytes().read(buffer))
    }
}

#[test]
fn a_typed_puzzle_comes_at_once_unless_it_is_short_of_a_rule() {
    let (reads, mut found) = (Cell::new(0), Vec::new());
    each_entry(Terminal { lines: &[LINE, &LINE[1..], CELLS, MAP, LINE], reads: &reads }, &mut |entry| {
        found.push((reads.get(), entry.givens.ok().map(|givens| givens.to_string())));
        Ok(())
    })
    .unwrap();
    let (line, jigsaw) = (Some(LINE.to_owned()), Some(format!("{CELLS}j{MAP}")));
    assert_eq!(found, [(1, line.clone()), (2, None), (4, jigsaw), (5, line)]);
}
