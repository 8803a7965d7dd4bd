//! Goes through a text file line by line, and hands each line to the reader for its shape.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::mem::take;

use unicode_normalization::UnicodeNormalization;

use super::rows::{self, Line, Row};
use super::table::Table;
use super::{Entry, one_line};
use crate::sudoku::grid::Grid;

/// Sections of an .sdk file that hold a player's work and no givens.
const SKIPPED_SECTIONS: [&str; 6] = ["state", "pencilmarks", "colours", "colors", "pencilmarkcolours", "solution"];

#[derive(Default)]
pub struct TextReader {
    /// The rows since the last empty line.
    block: Vec<Row>,
    /// Rows from earlier blocks that do not yet make a grid.
    unfinished: Vec<Row>,
    table: Option<Table>,
    in_skipped_section: bool,
    /// The text above the next grid of rows.
    title: String,
    previous: Option<Grid>,
}

impl TextReader {
    pub fn take_line(&mut self, number: usize, line: Cow<str>, ready: &mut VecDeque<Entry>) {
        if line.len() == 81
            && !self.in_skipped_section
            && let Ok(grid) = line.parse()
        {
            self.finish(ready);
            return self.push(Entry::at_line(number, Ok(grid)), ready);
        }
        let is_invisible = |character: &char| matches!(character, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{1a}');
        let plain: Cow<str> =
            if line.is_ascii() { Cow::Borrowed(&line) } else { line.nfkc().filter(|c| !is_invisible(c)).collect() };
        let text = plain.trim();

        if let Some(name) = text
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'))
            .filter(|name| name.contains(char::is_alphabetic))
        {
            self.finish(ready);
            self.in_skipped_section = SKIPPED_SECTIONS.contains(&name.to_lowercase().as_str());
        } else if self.in_skipped_section {
        } else if plain.trim_matches(' ').is_empty() {
            self.end_block(ready);
        } else if let Some(table) = Table::from_header(&plain)
            && !self.table.as_ref().is_some_and(|current| current.has_puzzle_in(&plain))
        {
            self.finish(ready);
            self.table = Some(table);
        } else if is_comment(text) {
            if let Some(description) = line.trim().strip_prefix("#D") {
                self.title = description.trim().to_owned();
            }
        } else {
            self.take_content(number, &line, &plain, ready);
        }
    }

    fn take_content(&mut self, number: usize, line: &str, plain: &str, ready: &mut VecDeque<Entry>) {
        let has_content = plain.contains(|character| !super::cells::is_separator(character));
        if let Some(table) = self.table.as_mut().filter(|_| has_content)
            && let Some((title, grid)) = table.row(plain)
        {
            // The title keeps its own characters, which `plain` may have folded.
            let title = if line == plain { title } else { table.row(line).map_or(title, |(title, _)| title) };
            self.finish(ready);
            return ready.push_back(Entry { title, ..Entry::at_line(number, grid) });
        }
        let puzzles = one_line::puzzles(plain);
        if !puzzles.is_empty() {
            self.finish(ready);
            return puzzles.into_iter().for_each(|grid| self.push(Entry::at_line(number, grid), ready));
        }
        match rows::classify(number, plain) {
            Line::Row(row) => self.block.push(row),
            Line::Border => {}
            Line::Text => {
                self.finish(ready);
                self.title = line.trim().trim_matches([',', ';', '"']).to_owned();
            }
        }
    }

    /// An empty line may separate two grids, or two bands of the same grid.
    fn end_block(&mut self, ready: &mut VecDeque<Entry>) {
        let block = take(&mut self.block);
        if block.len() >= 9 {
            self.flush(ready);
        }
        self.unfinished.extend(block);
        if self.unfinished.len() >= 9 {
            self.flush(ready);
        }
    }

    /// Ends whatever grid of rows is under way.
    pub fn finish(&mut self, ready: &mut VecDeque<Entry>) {
        if !self.block.is_empty() || !self.unfinished.is_empty() {
            self.end_block(ready);
            self.flush(ready);
        }
    }

    fn flush(&mut self, ready: &mut VecDeque<Entry>) {
        for entry in rows::entries(&rows::without_padding(take(&mut self.unfinished))) {
            let title = take(&mut self.title);
            self.push(Entry { title, ..entry }, ready);
        }
    }

    /// Leaves out a full grid that follows its own puzzle: generators print solutions that way.
    fn push(&mut self, entry: Entry, ready: &mut VecDeque<Entry>) {
        let previous = std::mem::replace(&mut self.previous, entry.grid.as_ref().ok().copied());
        let solves_previous = previous.zip(self.previous).is_some_and(|(puzzle, grid)| {
            grid.filled_count() == 81 && puzzle != grid && puzzle.differences(&grid).is_empty()
        });
        if !solves_previous {
            ready.push_back(entry);
        }
    }
}

/// `#12` is not a comment: it is the number of the puzzle that follows.
fn is_comment(text: &str) -> bool {
    text.starts_with("//")
        || text.strip_prefix('#').is_some_and(|rest| !rest.starts_with(|next: char| next.is_ascii_digit()))
}
