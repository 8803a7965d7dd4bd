//! CSV and TSV files whose header names a puzzle column.

use super::entry::{Entry, GivensReading, Place};
use super::record::{DELIMITERS, fields};
use super::region_map::RegionMap;
use super::rule_words::{self, Mentions};
use super::{cells, field};
use crate::formats::formula_guard;
use crate::sudoku::grid::{Givens, Size};

/// In order of preference.
const PUZZLE_NAMES: [&str; 11] =
    ["puzzle", "puzzles", "quizzes", "quiz", "givens", "question", "problem", "mission", "sudoku", "board", "grid"];
const TITLE_NAMES: [&str; 2] = ["title", "name"];
const OTHER_NAMES: [&str; 4] = ["solution", "solutions", "id", "difficulty"];

pub struct Table {
    pub delimiter: u8,
    /// The columns whose names could mean the puzzle, in order of preference.
    puzzle_columns: Vec<usize>,
    /// The columns whose names could mean a rule.
    rule_columns: Vec<(usize, String)>,
    title: Option<usize>,
    featured: Option<usize>,
    /// A lone word such as "Sudoku" may be a title. It is certain to be a header once a puzzle is found under it.
    pub is_certain: bool,
}

impl Table {
    pub fn from_header(line: &str) -> Option<Self> {
        let of_delimiter = |delimiter| {
            let names: Vec<String> = fields(line, delimiter).iter().map(|name| name.trim().to_lowercase()).collect();
            let column =
                |wanted: &[&str]| wanted.iter().find_map(|wanted| names.iter().position(|name| name == wanted));
            let puzzle_columns: Vec<usize> = PUZZLE_NAMES.iter().filter_map(|&name| column(&[name])).collect();
            if puzzle_columns.is_empty() {
                return None;
            }
            let (title, featured) = (column(&TITLE_NAMES), column(&["featured"]));
            let is_certain = title.or(column(&OTHER_NAMES)).is_some();
            let named =
                fields(line, delimiter).iter().map(|name| name.trim().to_owned()).enumerate().collect::<Vec<_>>();
            let rule_columns = named.into_iter().filter(|(_, name)| rule_words::could_name_rule(name)).collect();
            Some(Self { delimiter, puzzle_columns, rule_columns, title, featured, is_certain })
        };
        DELIMITERS.into_iter().find_map(of_delimiter)
    }

    /// `line` is the text as it was written, and `plain` the same with wide digits and the like folded.
    pub fn row(&mut self, number: usize, line: &str, plain: &str, may_be_cut: bool) -> Option<Entry> {
        plain.find(|character| !cells::is_separator(character))?;
        let plain_fields = fields(plain, self.delimiter);
        let texts = || self.puzzle_columns.iter().filter_map(|&column| plain_fields.get(column)).map(str::trim);
        let text = texts().find(|text| !is_label(text)).or_else(|| texts().next())?.trim_start_matches('=');
        let mut entry = if text.is_empty() {
            Entry::of(Err(t!("file-column-empty")))
        } else {
            field::only_puzzle_in(text, may_be_cut)
        };
        let has_puzzle = entry.givens.is_ok() || entry.saved_id.is_some();
        self.is_certain |= has_puzzle && plain_fields.len() > 1;
        if !has_puzzle && (!self.is_certain || plain_fields.len() == 1) {
            return None;
        }
        entry.change(|givens| self.with_rules_beside(givens, &plain_fields));
        // A row's words hold for that row alone. A grid or a link has none.
        let words = plain_fields.iter().filter(|text| text.len() < 81 || text.contains(' '));
        words.for_each(|text| Mentions::of(text).check(&mut entry));
        let written = if line == plain { plain_fields } else { fields(line, self.delimiter) };
        let field_at = |column: Option<usize>| column.and_then(|column| written.get(column)).unwrap_or_default();
        let is_featured = ["true", "yes", "1"].contains(&field_at(self.featured).trim().to_lowercase().as_str());
        let title = Some(formula_guard::remove(field_at(self.title))).filter(|title| !title.is_empty());
        Some(Entry { place: Place::Line(number), title: title.unwrap_or(entry.title), is_featured, ..entry })
    }

    /// Another column may hold a region map. Any other rule in one is refused.
    fn with_rules_beside(&self, givens: Givens, record: &csv::StringRecord) -> GivensReading {
        let map = record.iter().enumerate().find_map(|(column, text)| Some((column, RegionMap::of_word(text.trim())?)));
        let givens = map.as_ref().map_or(Ok(givens), |(_, map)| map.added_to(givens))?;
        let others = self.rule_columns.iter().filter(|(column, _)| map.as_ref().is_none_or(|(at, _)| at != column));
        let values = others.filter_map(|(column, name)| Some((name.as_str(), record.get(*column)?)));
        rule_words::check_fields(values, &givens.rules).map(|()| givens)
    }
}

/// A column named "Puzzle" may number or name the puzzles that another column holds.
fn is_label(text: &str) -> bool {
    !text.is_empty()
        && text.matches(cells::is_cell).nth(Size::Four.cell_count() - 1).is_none()
        && !cells::is_scientific(text)
}
