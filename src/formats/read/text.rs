//! Goes through a text line by line, and hands each line to the reader for its shape.

use crate::text::Message;
use std::borrow::Cow;
use std::mem::take;
use std::vec::Drain;

use unicode_normalization::UnicodeNormalization;

use super::answers::Answers;
use super::block::Block;
use super::entry::{Entry, GivensReading};
use super::killer_rows::{Held, KillerRows};
use super::progress::Progress;
use super::row::{Role, Row};
use super::table::Table;
use super::{cells, killers, links, one_line, pattern, separated, typed, variants};
use crate::sudoku::grid::Givens;

/// Sections of an .sdk file that hold a player's work and no givens.
const SKIPPED_SECTIONS: [&str; 6] = ["state", "pencilmarks", "colours", "colors", "pencilmarkcolours", "solution"];
/// A quote that stays open for longer is a stray one.
const MAX_RECORD_LINES: usize = 20;

#[derive(Default)]
pub struct TextReader {
    found: Vec<Entry>,
    answers: Answers,
    block: Block,
    /// The text above the next grid of rows.
    title: String,
    table: Option<Table>,
    /// The lines of a table's record whose quote is still open.
    open_record: Vec<(usize, String)>,
    killer_rows: KillerRows,
    is_in_skipped_section: bool,
    is_after_one_line_puzzle: bool,
    has_found_any: bool,
    /// The last puzzle was a 9×9 one, so 16 or 36 cells may be one that was cut off.
    is_after_large_puzzle: bool,
    /// The first line that mentions a link. It is reported if the text has nothing else.
    link_line: Option<usize>,
}

impl TextReader {
    /// Returns the entries that are complete with this line.
    pub fn take_line(&mut self, number: usize, line: &str) -> Drain<'_, Entry> {
        let is_held = self.open_record.is_empty() && self.killer_rows.hold(number, line);
        if !is_held || self.killer_rows.is_full() {
            self.take_held_rows();
        }
        if is_held {
            return self.found.drain(..);
        }
        if self.open_record.is_empty() && !self.table.as_ref().is_some_and(|table| table.is_open(line)) {
            self.take_record(number, line);
        } else {
            self.extend_record(number, line);
        }
        self.found.drain(..)
    }

    /// Ends a text, or one sheet of a workbook.
    pub fn end_part(&mut self) -> Drain<'_, Entry> {
        self.take_held_rows();
        self.split_record();
        self.end_block();
        if let Some(line) = self.link_line.take().filter(|_| !self.has_found_any) {
            self.push(Entry::at_line(line, Err(t!("file-link-unread"))));
        }
        (self.table, self.title) = (None, String::new());
        self.found.drain(..)
    }

    fn take_held_rows(&mut self) {
        for held in self.killer_rows.release() {
            match held {
                Held::Other(lines) => lines.iter().for_each(|line| self.take_record(line.number, &line.text)),
                Held::Killers(killers) => {
                    self.end_block();
                    self.push_grids(killers);
                }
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
            && !self.is_in_skipped_section
            && !cells::is_rounded(line)
            && let Ok(grid) = line.parse()
        {
            return self.take_puzzles(number, line, [Ok(Givens::classic(grid))]);
        }
        // Its first arrow may look like the mark of quoted mail.
        if let Some(killer) = killers::in_line(line).filter(|_| self.table.is_none() && !is_comment(line)) {
            return self.take_puzzles(number, line, [killer]);
        }
        let plain = plain_text(line);
        if plain.trim_matches(' ').is_empty() {
            self.is_in_skipped_section = false;
            let entries = self.block.end_paragraph();
            self.push_grids(entries);
        } else if let Some(name) = section_name(&plain) {
            self.end_block();
            self.is_in_skipped_section = SKIPPED_SECTIONS.contains(&name.as_str());
        } else if let Some(description) = line.trim().strip_prefix("#D").filter(|_| self.table.is_none()) {
            self.set_title(description.trim());
        } else if !self.is_in_skipped_section {
            self.take_content(number, line, &plain);
        }
    }

    fn take_content(&mut self, number: usize, line: &str, plain: &str) {
        let has_content = plain.contains(|character| !cells::is_separator(character));
        let may_be_cut = self.is_after_large_puzzle;
        let table = self.table.as_mut().filter(|_| has_content);
        let table_row = table.and_then(|table| table.row(number, line, plain, may_be_cut));
        let table_fault = match table_row {
            Some(entry) if entry.givens.is_ok() => return self.take_table_row(entry),
            fault => fault,
        };

        let is_comment = is_comment(plain);
        let mut puzzles = variants::puzzles(plain, may_be_cut);
        puzzles.retain(|reading| reading.is_ok() || !is_comment || table_fault.is_some());
        let row = puzzles.is_empty().then(|| row_in(number, plain)).flatten();
        let row = row.filter(|row| !is_comment || row.fields.len() == 9 && !plain.contains(['0', '.', '/']));
        let header = Table::from_header(plain).filter(|_| puzzles.is_empty());

        if let Some(header) = header.filter(|header| header.is_certain || table_fault.is_none()) {
            self.end_block();
            self.table = Some(header);
        } else if let Some(row) = row.filter(|row| table_fault.is_none() || row.fields.len() >= 9) {
            self.take_row(row, plain);
        } else if is_comment && puzzles.is_empty() {
        } else if let Some(entry) = table_fault {
            self.take_table_row(entry);
        } else if !puzzles.is_empty() {
            self.take_puzzles(number, plain, puzzles);
        } else if let Some(cause) = fault_in(plain) {
            self.take_puzzles(number, plain, [Err(cause)]);
        } else if plain.contains(char::is_alphanumeric) {
            self.link_line = self.link_line.or(links::is_in(plain).then_some(number));
            self.set_title(line.trim().trim_matches([',', ';', '"']));
        }
    }

    fn take_table_row(&mut self, entry: Entry) {
        self.end_block();
        // A row of a table is a puzzle even if it is full.
        self.note(&entry);
        self.found.push(entry);
    }

    fn take_puzzles(&mut self, number: usize, line: &str, puzzles: impl IntoIterator<Item = GivensReading>) {
        self.end_block();
        for givens in puzzles {
            let saved_id = givens.as_ref().err().and_then(|_| links::saved_id(line)).map(str::to_owned);
            let may_have_progress = line.contains('+') || line.len() > 2 * 81;
            let progress = givens
                .as_ref()
                .ok()
                .filter(|_| may_have_progress)
                .and_then(|givens| Progress::in_line(line, &givens.grid));
            self.push(Entry { saved_id, progress, ..Entry::of_givens(number, givens) });
        }
        self.is_after_one_line_puzzle = true;
    }

    fn take_row(&mut self, mut row: Row, text: &str) {
        let text = text.trim();
        // Among puzzles of one line each, even a few cells are the start of one.
        let is_short_cut = row.fields.len() < 7 && (row.fields.len() > 4 || text.contains("..") || text.contains("00"));
        if self.is_after_one_line_puzzle && is_short_cut && text.chars().all(cells::is_cell) {
            return self.take_puzzles(row.line, text, [cells::parse(text).map(Givens::classic)]);
        }
        self.is_after_one_line_puzzle = false;
        if row.role == Role::Doubtful {
            text.trim_matches([',', ';', '"']).clone_into(&mut row.caption);
        }
        let entries = self.block.push(row);
        self.push_grids(entries);
    }

    fn set_title(&mut self, text: &str) {
        self.end_block();
        let is_column_labels =
            text.split(cells::is_separator).filter(|word| (1..=2).contains(&word.len())).count() >= 9;
        if !is_column_labels {
            text.clone_into(&mut self.title);
        }
    }

    fn end_block(&mut self) {
        if !self.block.is_empty() {
            let entries = self.block.finish();
            self.push_grids(entries);
        }
    }

    fn push_grids(&mut self, entries: Vec<Entry>) {
        for entry in entries {
            let above = take(&mut self.title);
            self.push(Entry { title: if entry.title.is_empty() { above } else { entry.title }, ..entry });
        }
    }

    fn push(&mut self, entry: Entry) {
        if !self.note(&entry) {
            self.found.push(entry);
        }
    }

    /// Returns whether the entry is the answer to an earlier one.
    fn note(&mut self, entry: &Entry) -> bool {
        self.has_found_any = true;
        let Ok(givens) = &entry.givens else { return false };
        self.is_after_large_puzzle = !givens.size().is_small();
        self.answers.is_answer(givens)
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

fn section_name(text: &str) -> Option<String> {
    let name = text.trim().strip_prefix('[')?.strip_suffix(']')?;
    name.chars().all(|character| character.is_alphabetic() || character == ' ').then(|| name.to_lowercase())
}

/// `#12` is not a comment: it is the number of the puzzle that follows.
fn is_comment(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with("//")
        || text.strip_prefix('#').is_some_and(|rest| !rest.starts_with(|next: char| next.is_ascii_digit()))
}

fn row_in(number: usize, text: &str) -> Option<Row> {
    // The digits of a chat's time stamp or of a date are no cells.
    let stamp =
        pattern!(r"^\[?(\d{1,4}[./-]\d\d?[./-]\d{1,4},?[ T])?\d\d?:\d\d(:\d\d)?( ?[AaPp][Mm])?(\]|\s+-\s|\s|$)");
    let date = pattern!(r"\b(\d\d?[./-]\d\d?[./-]20\d\d|20\d\d[./-]\d\d?[./-]\d\d?)\b");
    let text = stamp.replace(text, "time: ");
    let text = date.replace_all(&text, "date");
    let separated = separated::sheet_row(number, &text).or_else(|| separated::drawn_row(number, &text));
    separated.or_else(|| typed::typed_row(number, &text))
}

/// Why a line that is neither a puzzle nor a row was meant as a puzzle all the same.
fn fault_in(text: &str) -> Option<Message> {
    let is_link_to_a_page = || pattern!(r"^\s*(\w+://|www\.)[^/\s]+/\S+\s*$|(://|www\.)\S*[?#]").is_match(text);
    if links::is_in(text) {
        is_link_to_a_page().then(|| t!("file-link-unread"))
    } else {
        one_line::spread_out_fault(text)
    }
}
