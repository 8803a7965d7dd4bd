//! Goes through a text line by line. A line goes to the format or the table that claims it, and else to `free_text`.

use std::vec::Drain;

use super::entry::{Entry, Place};
use super::free_text::{self, FreeText};
use super::loose_rule::LooseRule;
use super::programs::passage::{Found, Passage};
use super::programs::{self, forum_killer, sdk};
use super::table::Table;
use super::{cells, decode, field, quoted_record};

#[derive(Default)]
pub struct TextReader {
    passage: Option<Box<dyn Passage>>,
    table: Option<Table>,
    text: FreeText,
}

impl TextReader {
    /// Returns the entries that are complete with this line.
    pub fn take_line(&mut self, number: usize, line: &str) -> Drain<'_, Entry> {
        if !self.passage.as_mut().is_some_and(|passage| passage.add(number, line)) {
            self.end_passage();
            let record = || quoted_record::start(number, line, self.table.as_ref()?.delimiter);
            if let Some(grid) = cells::plain_grid(line) {
                self.text.take_puzzle(number, Entry::at_line(number, Ok(grid)));
            } else if let Some(passage) = record().or_else(|| programs::passage_from(number, line)) {
                self.passage = Some(passage);
            } else {
                self.take_record(number, line);
            }
        }
        self.text.sequence.complete()
    }

    /// For someone who waits for an answer before they write the next line.
    pub fn hurry(&mut self) -> Drain<'_, Entry> {
        if self.passage.is_none() {
            self.text.sequence.hurry();
        }
        self.text.sequence.complete()
    }

    /// Ends a text, or one sheet of a workbook.
    pub fn end_part(&mut self) -> Drain<'_, Entry> {
        self.end_passage();
        self.table = None;
        self.text.end_text();
        self.text.sequence.complete()
    }

    fn end_passage(&mut self) {
        let Some(passage) = self.passage.take() else { return };
        for found in passage.finish() {
            if !matches!(found, Found::Text(_)) {
                self.text.end_block();
            }
            match found {
                Found::Text(lines) => lines.iter().for_each(|(number, line)| self.take_record(*number, line)),
                Found::Puzzles(entries) => self.text.push_grids(entries),
                Found::Mention(text) => self.text.sequence.mentions.add(&text),
                Found::Moves(progress_of) => self.text.sequence.add_progress(progress_of),
            }
        }
    }

    fn take_record(&mut self, number: usize, line: &str) {
        let (plain, may_be_cut) = (decode::plain_text(line), self.text.sequence.is_after_large_puzzle);
        let table_fault = match self.table.as_mut().and_then(|table| table.row(number, line, &plain, may_be_cut)) {
            Some(entry) if entry.givens.is_ok() => return self.take_table_row(entry),
            fault => fault,
        };
        if table_fault.is_none() {
            self.text.sequence.mentions.add(&plain);
        }
        if plain.trim_matches(' ').is_empty() {
            self.text.end_paragraph();
        } else if sdk::section_name(&plain).is_some() {
            self.text.end_block();
        } else if let Some(title) = sdk::title_in(line).filter(|_| self.table.is_none()) {
            self.text.set_title(title);
        } else if plain != line
            && self.table.is_none()
            && let Some(killer) = forum_killer::in_line(line).filter(|_| !is_comment(line))
        {
            // Its first arrow may look like the mark of quoted mail.
            self.text.take_puzzle(number, Entry::of(killer));
        } else {
            self.take_content(number, line, &plain, table_fault);
        }
    }

    fn take_content(&mut self, number: usize, line: &str, plain: &str, table_fault: Option<Entry>) {
        let is_comment = is_comment(plain);
        let (mut puzzles, map) = field::puzzles_in(plain, self.text.sequence.is_after_large_puzzle);
        puzzles.retain(|entry| entry.givens.is_ok() || !is_comment || table_fault.is_some());
        let row = puzzles.is_empty().then(|| free_text::row_in(number, plain)).flatten();
        let row = row.filter(|row| !is_comment || row.fields.len() == 9 && !plain.contains(['0', '.', '/']));
        let header = puzzles.is_empty().then(|| Table::from_header(plain)).flatten();

        if let Some(map) = map.filter(|_| table_fault.is_none()) {
            self.text.end_block();
            self.text.sequence.push_rule(LooseRule::of_map(map, Place::Line(number), String::new()));
        } else if let Some(header) = header.filter(|header| header.is_certain || table_fault.is_none()) {
            self.text.end_block();
            self.table = Some(header);
        } else if let Some(row) = row.filter(|row| table_fault.is_none() || row.fields.len() >= 9) {
            self.text.take_row(row, plain);
        } else if is_comment && puzzles.is_empty() {
        } else if let Some(entry) = table_fault {
            self.take_table_row(entry);
        } else if !puzzles.is_empty() {
            puzzles.into_iter().for_each(|entry| self.text.take_puzzle(number, entry));
        } else {
            self.text.take_words(number, line, plain);
        }
    }

    fn take_table_row(&mut self, entry: Entry) {
        self.text.end_block();
        self.text.sequence.push_even_if_full(entry);
    }
}

/// `#12` is not a comment: it is the number of the puzzle that follows.
fn is_comment(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with("//")
        || text.strip_prefix('#').is_some_and(|rest| !rest.starts_with(|next: char| next.is_ascii_digit()))
}
