//! Goes through a text line by line. A line goes to the format or the table that claims it, and else to `free_text`.

use std::borrow::Cow;
use std::mem::take;
use std::vec::Drain;

use unicode_normalization::UnicodeNormalization;

use super::entry::Entry;
use super::free_text::{self, FreeText};
use super::programs::passage::{Found, Passage};
use super::programs::{self, forum_killer, sdk};
use super::table::Table;
use super::{cells, field, pattern};

/// A quote that stays open for longer is a stray one.
const MAX_RECORD_LINES: usize = 20;

#[derive(Default)]
pub struct TextReader {
    passage: Option<Box<dyn Passage>>,
    table: Option<Table>,
    /// The lines of a table's record whose quote is still open.
    open_record: Vec<(usize, String)>,
    text: FreeText,
}

impl TextReader {
    /// Returns the entries that are complete with this line.
    pub fn take_line(&mut self, number: usize, line: &str) -> Drain<'_, Entry> {
        if !self.passage.as_mut().is_some_and(|passage| passage.add(number, line)) {
            self.end_passage();
            if !self.open_record.is_empty() || self.table.as_ref().is_some_and(|table| table.is_open(line)) {
                self.extend_record(number, line);
            } else if let Some(passage) = programs::passage_from(number, line) {
                self.passage = Some(passage);
            } else {
                self.take_record(number, line);
            }
        }
        self.text.sequence.complete()
    }

    /// Ends a text, or one sheet of a workbook.
    pub fn end_part(&mut self) -> Drain<'_, Entry> {
        self.end_passage();
        self.split_record();
        self.table = None;
        self.text.end_text();
        self.text.sequence.complete()
    }

    fn end_passage(&mut self) {
        for found in self.passage.take().into_iter().flat_map(|passage| passage.finish()) {
            if !matches!(found, Found::Text(_)) {
                self.text.end_block();
            }
            match found {
                Found::Text(lines) => lines.iter().for_each(|(number, line)| self.take_record(*number, line)),
                Found::Puzzles(entries) => self.text.push_grids(entries),
                Found::Rules(entry) => self.text.sequence.push_rules(*entry),
                Found::Mention(text) => self.text.sequence.mentions.add(&text),
                Found::Moves(progress_of) => self.text.sequence.add_progress(progress_of),
            }
        }
    }

    fn extend_record(&mut self, number: usize, line: &str) {
        self.open_record.push((number, line.to_owned()));
        let record = self.open_record.iter().map(|(_, line)| line.as_str()).collect::<Vec<_>>().join("\n");
        let table = self.table.as_ref().expect("only a table has records");
        if self.open_record.len() > MAX_RECORD_LINES || table.has_swallowed_puzzle(&record) {
            self.split_record();
        } else if !table.is_open(&record) {
            let first = take(&mut self.open_record)[0].0;
            self.take_record(first, &record);
        }
    }

    fn split_record(&mut self) {
        for (number, line) in take(&mut self.open_record) {
            self.take_record(number, &line);
        }
    }

    fn take_record(&mut self, number: usize, line: &str) {
        if line.len() == 81
            && !cells::is_rounded(line)
            && let Ok(grid) = line.parse()
        {
            return self.text.take_puzzles(number, line, [Entry::at_line(number, Ok(grid))]);
        }
        // Its first arrow may look like the mark of quoted mail.
        if let Some(killer) = forum_killer::in_line(line).filter(|_| self.table.is_none() && !is_comment(line)) {
            return self.text.take_puzzles(number, line, [Entry::of_givens(number, killer)]);
        }
        let plain = plain_text(line);
        self.text.sequence.mentions.add(&plain);
        if plain.trim_matches(' ').is_empty() {
            self.text.end_paragraph();
        } else if sdk::section_name(&plain).is_some() {
            self.text.end_block();
        } else if let Some(title) = sdk::title_in(line).filter(|_| self.table.is_none()) {
            self.text.set_title(title);
        } else {
            self.take_content(number, line, &plain);
        }
    }

    fn take_content(&mut self, number: usize, line: &str, plain: &str) {
        let has_content = plain.contains(|character| !cells::is_separator(character));
        let may_be_cut = self.text.sequence.is_after_large_puzzle;
        let table = self.table.as_mut().filter(|_| has_content);
        let table_row = table.and_then(|table| table.row(number, line, plain, may_be_cut));
        let table_fault = match table_row {
            Some(entry) if entry.givens.is_ok() => return self.take_table_row(entry),
            fault => fault,
        };

        let is_comment = is_comment(plain);
        let (mut puzzles, map) = field::puzzles_in(plain, may_be_cut);
        puzzles.retain(|entry| entry.givens.is_ok() || !is_comment || table_fault.is_some());
        let row = puzzles.is_empty().then(|| free_text::row_in(number, plain)).flatten();
        let row = row.filter(|row| !is_comment || row.fields.len() == 9 && !plain.contains(['0', '.', '/']));
        let header = Table::from_header(plain).filter(|_| puzzles.is_empty());

        if let Some(map) = map.filter(|_| table_fault.is_none()) {
            self.text.end_block();
            self.text.sequence.push_map(number, map);
        } else if let Some(header) = header.filter(|header| header.is_certain || table_fault.is_none()) {
            self.text.end_block();
            self.table = Some(header);
        } else if let Some(row) = row.filter(|row| table_fault.is_none() || row.fields.len() >= 9) {
            self.text.take_row(row, plain);
        } else if is_comment && puzzles.is_empty() {
        } else if let Some(entry) = table_fault {
            self.take_table_row(entry);
        } else if !puzzles.is_empty() {
            self.text.take_puzzles(number, plain, puzzles);
        } else {
            self.text.take_words(number, line, plain);
        }
    }

    fn take_table_row(&mut self, entry: Entry) {
        self.text.end_block();
        self.text.sequence.push_even_if_full(entry);
    }
}

/// Folds wide digits and other look-alikes, and drops invisible characters and the marks of quoted mail.
fn plain_text(line: &str) -> Cow<'_, str> {
    let is_invisible = |character: char| {
        matches!(character, '\0' | '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{20e3}' | '\u{fe0f}' | '\u{feff}')
    };
    if line.is_ascii() && !line.contains(is_invisible) && !line.trim_start().starts_with('>') {
        return Cow::Borrowed(line);
    }
    let folded: String = line.nfkc().filter(|&character| !is_invisible(character)).collect();
    Cow::Owned(pattern!(r"^( *>)+ ?").replace(&folded, "").into_owned())
}

/// `#12` is not a comment: it is the number of the puzzle that follows.
fn is_comment(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with("//")
        || text.strip_prefix('#').is_some_and(|rest| !rest.starts_with(|next: char| next.is_ascii_digit()))
}
