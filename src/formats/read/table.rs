//! CSV and TSV files whose header names a puzzle column.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{Cursor, SeekFrom};

use super::entry::Entry;
use super::{links, variants};
use crate::formats::formula_guard;

pub const DELIMITERS: [u8; 3] = [b'\t', b';', b','];
/// In order of preference.
const PUZZLE_NAMES: [&str; 11] =
    ["puzzle", "puzzles", "quizzes", "quiz", "givens", "question", "problem", "mission", "sudoku", "board", "grid"];
const TITLE_NAMES: [&str; 2] = ["title", "name"];
const OTHER_NAMES: [&str; 4] = ["solution", "solutions", "id", "difficulty"];

pub struct Table {
    delimiter: u8,
    puzzle: usize,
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
            let (puzzle, title) = (column(&PUZZLE_NAMES)?, column(&TITLE_NAMES));
            let is_certain = title.or(column(&OTHER_NAMES)).is_some();
            Some(Self { delimiter, puzzle, title, featured: column(&["featured"]), is_certain })
        };
        DELIMITERS.into_iter().find_map(of_delimiter)
    }

    /// `line` is the text as it was written, and `plain` the same with wide digits and the like folded.
    pub fn row(&mut self, number: usize, line: &str, plain: &str, may_be_cut: bool) -> Option<Entry> {
        let plain_fields = fields(plain, self.delimiter);
        let field = plain_fields.get(self.puzzle)?.trim().trim_start_matches('=');
        let givens =
            if field.is_empty() { Err(t!("file-column-empty")) } else { variants::puzzle_in_field(field, may_be_cut) };
        let saved_id = links::saved_id(field).map(str::to_owned);
        let has_puzzle = givens.is_ok() || saved_id.is_some();
        self.is_certain |= has_puzzle && plain_fields.len() > 1;
        if !has_puzzle && (!self.is_certain || plain_fields.len() == 1) {
            return None;
        }
        let written = if line == plain { plain_fields } else { fields(line, self.delimiter) };
        let field_at = |column: Option<usize>| column.and_then(|column| written.get(column)).unwrap_or_default();
        let is_featured = ["true", "yes", "1"].contains(&field_at(self.featured).trim().to_lowercase().as_str());
        let title = formula_guard::remove(field_at(self.title));
        Some(Entry { title, is_featured, saved_id, ..Entry::of_givens(number, givens) })
    }

    /// Whether the text ends inside a quoted field, so that its record goes on in the next line.
    pub fn is_open(&self, text: &str) -> bool {
        text.contains('"')
            && fields(&format!("{text}\n"), self.delimiter).iter().next_back().is_some_and(|last| last.ends_with('\n'))
    }

    /// Whether a stray quote has drawn other rows into a field of this record.
    pub fn has_swallowed_puzzle(&self, record: &str) -> bool {
        let has_puzzle = |field: &str| field.lines().any(|line| !variants::puzzles(line, true).is_empty());
        fields(record, self.delimiter).iter().any(|field| field.trim().contains('\n') && has_puzzle(field))
    }
}

pub fn fields(record: &str, delimiter: u8) -> csv::StringRecord {
    thread_local! {
        /// Setting a reader up takes far longer than reading a record, so each delimiter keeps one.
        static READERS: RefCell<BTreeMap<u8, csv::Reader<Cursor<String>>>> = RefCell::default();
    }
    READERS.with_borrow_mut(|readers| {
        let reader = readers.entry(delimiter).or_insert_with(|| {
            csv::ReaderBuilder::new()
                .has_headers(false)
                .flexible(true)
                .delimiter(delimiter)
                .from_reader(Cursor::default())
        });
        let mut fields = csv::StringRecord::with_capacity(record.len(), 4);
        reader.seek_raw(SeekFrom::Start(0), csv::Position::new()).expect("a text in memory can be rewound");
        *reader.get_mut() = Cursor::new(record.to_owned());
        reader.read_record(&mut fields).expect("any text is a flexible record");
        fields
    })
}
