//! Splits a list into cells, and finds its header.

use csv::StringRecord;
use unicode_normalization::UnicodeNormalization;

use super::column::Column;
use super::headers::Headers;
use super::name::name_words;
use super::words::{is_first_name, is_group, is_heading, is_only_group, is_plain_group, is_wordy};
use crate::text::Message;

pub const MAX_MEGABYTES: usize = 1;
/// More than a class takes, since an export also lists teachers and parents.
pub const MAX_ROWS: usize = 1000;
/// A gradebook may go on, but has its names before this.
const MAX_COLUMNS: usize = 256;
/// Far more than a name or a group may have.
const MAX_CELL_CHARS: usize = 200;
/// Of two that split a list equally well, the first counts, because a name may hold a comma.
const SEPARATORS: [u8; 4] = *b"\t;|,";

pub type Cells = Vec<String>;

pub struct Table {
    /// The rows above the header.
    pub titles: Vec<Cells>,
    /// Empty if there is none.
    pub header: Cells,
    pub body: Vec<Cells>,
    pub separator: u8,
    /// A space follows the commas, as in `Khan, Amina`. No spreadsheet writes that between its cells.
    pub is_typed: bool,
    /// Its columns were typed as in `Amina - Owls`.
    pub is_dashed: bool,
}

impl Table {
    pub fn read(text: &str) -> Result<Self, Message> {
        // A form sends every line end back as CRLF, which must not take a list over the limit.
        if text.len() - text.matches("\r\n").count() > MAX_MEGABYTES << 20 {
            return Err(t!("name-list-too-large", megabytes = MAX_MEGABYTES));
        }
        let (text, headers) = (with_a_line_for_each_address(text.trim_start_matches('\u{feff}')), Headers::new());
        let dashed = with_typed_columns(&text, &headers);
        let (is_dashed, text) = (dashed.is_some(), dashed.unwrap_or(text));
        let splits = SEPARATORS.into_iter().rev().map(|separator| Split::at(separator, &text, &headers));
        let split = splits.max_by_key(Split::merit).expect("there are separators");
        if split.rows.len() > MAX_ROWS {
            return Err(t!("name-list-too-many-rows", limit = MAX_ROWS));
        }
        if let Some(start) = split.last_lines.as_ref().filter(|_| text.matches('"').count() % 2 == 1) {
            return Err(t!("name-list-open-quote", text = start));
        }
        let mut rows = split.rows;
        let body = rows.split_off(split.header.map_or(0, |(index, _)| index + 1));
        let header = rows.pop().unwrap_or_default();
        let mut table =
            Self { titles: rows, header, body, separator: split.separator, is_typed: split.is_typed, is_dashed };
        if table.is_typed {
            table.rejoin_names(&headers);
        }
        Ok(table)
    }

    pub fn width(&self) -> usize {
        self.body.iter().chain([&self.header]).map(Vec::len).max().unwrap_or(0)
    }

    pub fn values(&self, column: usize) -> impl Iterator<Item = &str> {
        self.body.iter().filter_map(move |row| row.get(column)).map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// Under `Name,Group`, or among rows like `Leo Duff, Foxes`, the row `Khan, Amina, Owls` has two cells.
    fn rejoin_names(&mut self, headers: &Headers) {
        let is_whole_name = |column: &Column| matches!(column, Column::FullName | Column::SurnameFirst);
        let is_headed = self.header.len() > 1;
        let place = if is_headed {
            headers.columns(&self.header).iter().position(is_whole_name).map(|index| (index, self.header.len()))
        } else {
            self.width_with_whole_names().map(|width| (0, width))
        };
        let Some((index, width)) = place else { return };
        for row in self.body.iter_mut().filter(|row| row.len() == width + 1) {
            let (one, other) = (&row[index], &row[index + 1]);
            let is_surname = is_headed || name_words(one).len() == 1 || is_first_name(other) && !is_first_name(one);
            if is_surname && is_wordy(other) && (!is_group(other) || !is_headed && is_first_name(other)) {
                let first_name = row.remove(index + 1);
                row[index] = format!("{}, {first_name}", row[index]);
            }
        }
    }

    /// If half the rows are like `Leo Duff` or `Leo Duff, Foxes`.
    fn width_with_whole_names(&self) -> Option<usize> {
        let is_whole_name = |cell: &str| name_words(cell).len() > 1 && !is_heading(cell);
        let is_plain = |row: &&Cells| is_whole_name(&row[0]) && row[1..].iter().all(|cell| is_group(cell));
        let plain = || self.body.iter().filter(is_plain);
        plain().map(Vec::len).max().filter(|_| 2 * plain().count() >= self.body.len())
    }
}

/// The text as one separator splits it.
struct Split {
    separator: u8,
    /// One more than the limit at most. None is empty, or ends in an empty cell.
    rows: Vec<Cells>,
    /// Its index, and how many of its cells are known.
    header: Option<(usize, usize)>,
    is_typed: bool,
    /// The start of the last cell, if that runs over several lines.
    last_lines: Option<String>,
}

impl Split {
    fn at(separator: u8, text: &str, headers: &Headers) -> Self {
        let mut builder = csv::ReaderBuilder::new();
        let mut reader = builder.has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
        let (mut record, mut rows, mut last_lines) = (StringRecord::new(), Vec::new(), None);
        let (mut spaced, mut tight) = (0, 0);
        // Text in memory gives no error, since rows may have any length.
        while rows.len() <= MAX_ROWS && reader.read_record(&mut record).unwrap_or(false) {
            if !is_content(record.as_slice()) {
                continue;
            }
            let mut cells: Cells = record.iter().take(MAX_COLUMNS).map(tidy).collect();
            cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
            if cells.is_empty() {
                continue;
            }
            let is_spaced = record.iter().skip(1).any(|cell| cell.starts_with(char::is_whitespace));
            spaced += usize::from(is_spaced);
            tight += usize::from(!is_spaced && cells.len() > 1);
            let lines = record.iter().next_back().and_then(|cell| cell.trim().split_once(['\r', '\n']));
            last_lines = lines.map(|(first, _)| tidy(first));
            rows.push(cells);
        }
        Self { separator, header: headers.find(&rows), rows, is_typed: separator == b',' && spaced > tight, last_lines }
    }

    fn merit(&self) -> (usize, bool, bool) {
        let split = self.rows.iter().filter(|row| row.len() > 1).count();
        (self.header.map_or(0, |(_, known)| known), split * 3 >= self.rows.len(), split > 0)
    }
}

/// Excel's `sep=;`, a chat's fence and a rule of dashes are not.
fn is_content(cell: &str) -> bool {
    let is_markup = cell.starts_with("sep=") || cell.starts_with("```");
    !is_markup && cell.chars().any(|c| !c.is_ascii_punctuation() && !c.is_whitespace())
}

/// One trimmed line, without the marks that show as nothing.
fn tidy(cell: &str) -> String {
    let is_unseen = |c: &char| matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}');
    let seen = cell.trim().chars().take(MAX_CELL_CHARS).filter(|c| !is_unseen(c));
    let text: String = if cell.is_ascii() { seen.collect() } else { seen.nfc().collect() };
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A mail program gives `"Khan, Amina" <ak@example.org>; Leo Duff <ld@example.org>`.
fn with_a_line_for_each_address(text: &str) -> String {
    let line = text.trim().trim_end_matches([';', ',']);
    let is_addresses = line.ends_with('>') && line.contains('@') && !line.contains(['\r', '\n']);
    if is_addresses { line.replace(">; ", ">\n").replace(">, ", ">\n") } else { text.to_owned() }
}

/// People type `Amina - Owls`, `Amina: Owls` or `Amina (Owls)` for two columns. None if most lines are not so.
fn with_typed_columns(text: &str, headers: &Headers) -> Option<String> {
    if text.contains(['\t', ';', '|', '"']) {
        return None;
    }
    let lines = || text.split_inclusive(['\r', '\n']).filter(|line| !line.trim().is_empty()).take(MAX_ROWS + 1);
    // Under "Name", `Mia Low` is a name.
    let is_headed = lines().next().is_some_and(|line| headers.column(&tidy(line)).is_name());
    let is_group_word = |word: &str| is_only_group(word) && (!is_headed || is_plain_group(word.trim()));
    let with_tab = |line: &str| {
        let parts = [" - ", " – ", " — ", ": "].iter().find_map(|dash| line.rsplit_once(dash));
        let before_group = || line.rsplit_once(' ').filter(|(name, last)| !name.contains(',') && is_group_word(last));
        let parts = parts.or_else(before_group).filter(|(name, rest)| is_wordy(name) && !rest.contains(','));
        parts.map_or_else(|| line.to_owned(), |(name, rest)| format!("{name}\t{}", rest.replace(['(', ')'], "")))
    };
    let dashed: String = lines().map(with_tab).collect();
    (dashed.matches('\t').count() * 2 > lines().count()).then_some(dashed)
}
