//! Guesses at the puzzles in lines that no format claims.
//!
//! `one_line` and `small` find whole puzzles in a line. `separated` and `typed` make rows of other lines. Rows collect in a
//! `block`, where `nines` finds the nine rows of each grid and `band` its nine columns.

mod band;
mod block;
mod nines;
mod one_line;
mod row;
mod separated;
mod small;
mod typed;
mod walls;

use std::mem::take;

use self::block::Block;
use self::row::{Role, Row};
use self::walls::Walls;
use super::entry::{Entry, GivensReading, Place};
use super::programs::links;
use super::sequence::Sequence;
use super::{cells, pattern, region_map};
use crate::sudoku::grid::Givens;

#[derive(Default)]
pub struct FreeText {
    pub sequence: Sequence,
    block: Block,
    /// The text above the next grid of rows.
    title: String,
    is_after_one_line_puzzle: bool,
    /// The first line that mentions a link. It is reported if the text has nothing else.
    link: Option<Entry>,
}

impl FreeText {
    pub fn take_puzzle(&mut self, number: usize, mut entry: Entry) {
        self.end_block();
        entry.place = Place::Line(number);
        self.sequence.push(entry);
        self.is_after_one_line_puzzle = true;
    }

    pub fn take_row(&mut self, mut row: Row, text: &str) {
        let text = text.trim();
        // Among puzzles of one line each, even a few cells are the start of one.
        let is_short_cut = row.fields.len() < 7 && (row.fields.len() > 4 || text.contains("..") || text.contains("00"));
        let is_small_row = !self.sequence.is_after_large_puzzle && matches!(row.fields.len(), 4 | 6);
        if self.is_after_one_line_puzzle && is_short_cut && !is_small_row && text.chars().all(cells::is_cell) {
            return self.take_puzzle(row.line, Entry::at_line(row.line, cells::parse(text)));
        }
        self.is_after_one_line_puzzle = false;
        if row.role == Role::Doubtful {
            text.trim_matches([',', ';', '"']).clone_into(&mut row.caption);
        }
        let entries = self.block.push(row);
        self.push_grids(entries);
    }

    /// Takes a line that is neither a puzzle nor a row.
    pub fn take_words(&mut self, number: usize, line: &str, plain: &str) {
        let fault = if links::is_in(plain) { links::fault_in(plain) } else { one_line::spread_out_fault(plain) };
        if let Some(cause) = fault {
            self.take_puzzle(number, Entry::of(Err(cause)));
        } else if plain.contains(char::is_alphanumeric) {
            if self.link.is_none() && links::is_in(plain) {
                self.link = Some(Entry::at_line(number, Err(links::why_unread(plain))));
            }
            self.set_title(line.trim().trim_matches([',', ';', '"']));
        }
    }

    pub fn set_title(&mut self, text: &str) {
        self.end_block();
        let is_column_labels =
            text.split(cells::is_separator).filter(|word| (1..=2).contains(&word.len())).count() >= 9;
        if !is_column_labels {
            text.clone_into(&mut self.title);
        }
    }

    pub fn end_paragraph(&mut self) {
        let entries = self.block.end_paragraph();
        self.push_grids(entries);
    }

    pub fn end_block(&mut self) {
        if !self.block.is_empty() {
            let entries = self.block.finish();
            self.push_grids(entries);
        }
    }

    pub fn end_text(&mut self) {
        self.end_block();
        if let Some(entry) = self.link.take().filter(|_| !self.sequence.has_found_any) {
            self.sequence.push(entry);
        }
        self.title.clear();
        self.sequence.finish();
    }

    pub fn push_grids(&mut self, entries: Vec<Entry>) {
        for entry in entries {
            let above = take(&mut self.title);
            self.sequence.push(Entry { title: if entry.title.is_empty() { above } else { entry.title }, ..entry });
        }
    }
}

/// `may_be_cut` says that the line stands among 9×9 puzzles.
pub fn puzzles_in(line: &str, may_be_cut: bool) -> Vec<GivensReading> {
    let classic = one_line::puzzles(line);
    if !classic.iter().any(Result::is_ok) {
        let small = small::in_line(line, may_be_cut || line.trim().contains(' '));
        if !small.is_empty() {
            return small.into_iter().map(Ok).collect();
        }
    }
    classic.into_iter().map(|reading| reading.map(Givens::classic)).collect()
}

/// For a text that is meant to be one puzzle.
pub fn only_puzzle_in(text: &str, may_be_cut: bool) -> GivensReading {
    let small = |cause| small::in_line(text, may_be_cut).first().copied().ok_or(cause);
    one_line::puzzle_in_field(text).map(Givens::classic).or_else(small)
}

pub fn row_in(number: usize, text: &str) -> Option<Row> {
    // The digits of a chat's time stamp or of a date are no cells.
    let stamp =
        pattern!(r"^\[?(\d{1,4}[./-]\d\d?[./-]\d{1,4},?[ T])?\d\d?:\d\d(:\d\d)?( ?[AaPp][Mm])?(\]|\s+-\s|\s|$)");
    let date = pattern!(r"\b(\d\d?[./-]\d\d?[./-]20\d\d|20\d\d[./-]\d\d?[./-]\d\d?)\b");
    let text = stamp.replace(text, "time: ");
    let text = date.replace_all(&text, "date");
    let text = region_map::row_in_digits(&text);
    let separated = separated::sheet_row(number, &text).or_else(|| separated::drawn_row(number, &text));
    let row = separated.or_else(|| typed::typed_row(number, &text))?;
    Some(Row { walls: Walls::in_row(&text, row.fields.len()), ..row })
}
