//! CSV and TSV files whose header names a puzzle column.

use super::cells;
use crate::formats::formula_guard;
use crate::sudoku::grid::Grid;

/// In order of preference.
const PUZZLE_NAMES: [&str; 11] =
    ["puzzle", "puzzles", "quizzes", "quiz", "givens", "question", "problem", "mission", "sudoku", "board", "grid"];
const TITLE_NAMES: [&str; 2] = ["title", "name"];

pub struct Table {
    delimiter: u8,
    puzzle: usize,
    title: Option<usize>,
    /// A lone word such as "Sudoku" may be a title. It is certain to be a header once a puzzle is found under it.
    is_certain: bool,
}

impl Table {
    pub fn from_header(line: &str) -> Option<Self> {
        [b'\t', b';', b','].into_iter().find_map(|delimiter| {
            let names: Vec<String> = fields(line, delimiter).iter().map(|name| name.trim().to_lowercase()).collect();
            let column =
                |wanted: &[&str]| wanted.iter().find_map(|wanted| names.iter().position(|name| name == wanted));
            let table =
                Self { delimiter, puzzle: column(&PUZZLE_NAMES)?, title: column(&TITLE_NAMES), is_certain: false };
            let has_companion = table.title.or(column(&["solution", "solutions", "id", "difficulty"])).is_some();
            Some(Self { is_certain: has_companion, ..table })
        })
    }

    /// A row with a puzzle is no new header, even if its title has a separator and a column's name in it.
    pub fn has_puzzle_in(&self, line: &str) -> bool {
        fields(line, self.delimiter).get(self.puzzle).is_some_and(|field| cells::parse(field.trim()).is_ok())
    }

    /// The row's title and puzzle, or `None` if the line is not a row of this table.
    pub fn row(&mut self, line: &str) -> Option<(String, Result<Grid, String>)> {
        let fields = fields(line, self.delimiter);
        let field = fields.get(self.puzzle)?.trim().trim_start_matches('=');
        let grid = if field.is_empty() { Err("The puzzle column is empty.".to_owned()) } else { cells::parse(field) };
        self.is_certain |= grid.is_ok() && fields.len() > 1;
        let title = self.title.and_then(|column| fields.get(column)).map_or("", String::as_str);
        (grid.is_ok() || self.is_certain && fields.len() > 1).then(|| (formula_guard::remove(title), grid))
    }
}

pub fn fields(line: &str, delimiter: u8) -> Vec<String> {
    if !line.contains('"') {
        return line.split(char::from(delimiter)).map(str::to_owned).collect();
    }
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter)
        .buffer_capacity(256)
        .from_reader(line.as_bytes());
    reader.records().flatten().next().iter().flatten().map(str::to_owned).collect()
}
