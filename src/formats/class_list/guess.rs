//! Says what each column holds: by its header or, where that does not tell, by its cells.
//!
//! Classmates may see a pupil's name, so a column that may hold groups is never taken for a part of it.

use std::collections::HashMap;

use super::column::Column;
use super::headers::Headers;
use super::name::{is_in_capitals, name_words};
use super::table::{Cells, Table};
use super::words::{is_first_name, is_group, is_heading, is_in, is_lookalike, is_role, is_wordy, key, without_bullet};

/// Without a header, only these are looked at.
const MAX_COLUMNS: usize = 20;
/// A column with more different values than this holds no groups.
const MAX_GROUPS: usize = 10;
const SEXES: &str = "m f male female boy girl";

pub fn columns(table: &Table, groups: &[String]) -> Vec<Column> {
    let mut columns = Headers::new().columns(&table.header);
    columns.resize(table.width(), Column::Ignored);
    // "Name" may stand alone over `Khan, Amina`.
    let headed = table.header.iter().filter(|header| !header.is_empty()).count();
    let is_unheaded = |index: usize| columns[index] == Column::Ignored && table.values(index).any(is_wordy);
    if !columns.iter().any(|column| column.is_name()) || headed == 1 && (0..columns.len()).any(is_unheaded) {
        let group = columns.iter().position(|column| *column == Column::Group);
        columns.fill(Column::Ignored);
        for (index, column) in by_cells(table, groups, group) {
            columns[index] = column;
        }
    }
    for (index, column) in columns.iter_mut().enumerate() {
        if *column == Column::FullName && Values::of(table, index).has_surnames_first() {
            *column = Column::SurnameFirst;
        }
    }
    columns
}

/// `Amina, Leo, Mia` is, and `Khan, Amina` and `Amina, Owls` are not.
pub fn is_line_of_names(table: &Table, groups: &[String]) -> bool {
    let [row] = table.body.as_slice() else { return false };
    let is_other = |cell: &String| !is_wordy(cell) || is_role(cell) || is_among(groups, cell);
    let starts_with_first_name = |cell: &str| is_first_name(without_bullet(cell));
    let ends_in_group = row.last().is_some_and(|cell| is_group(cell)) && !is_group(&row[0]);
    match row.as_slice() {
        _ if ends_in_group || row.iter().any(is_other) => false,
        [one, other] if [one, other].iter().all(|cell| name_words(cell).len() > 1) => true,
        [one, other] => {
            let may_be_name = starts_with_first_name(other) || table.is_typed && !other.ends_with('s');
            starts_with_first_name(one) && may_be_name
        }
        _ => table.separator != b'\t' || row.iter().all(|cell| starts_with_first_name(cell)),
    }
}

fn is_among(groups: &[String], cell: &str) -> bool {
    groups.iter().any(|group| group.to_lowercase() == cell.to_lowercase())
}

fn by_cells(table: &Table, groups: &[String], headed_group: Option<usize>) -> Vec<(usize, Column)> {
    let all = (0..table.width().min(MAX_COLUMNS)).map(|index| Values::of(table, index));
    let all: Vec<Values> = all.filter(|values| !values.cells.is_empty() && !values.are_sexes()).collect();
    let role = all.iter().skip(1).find(|values| values.most(is_role)).map(|values| values.index);
    let others = || all.iter().filter(|values| Some(values.index) != role);
    let group_rank = |values: &Values| match headed_group {
        Some(index) if index == values.index => 3,
        _ if values.are_group_names(groups) => 2,
        _ => u8::from(values.are_shared()),
    };

    let wordy = || others().filter(|values| values.half(is_wordy));
    let mut names: Vec<&Values> = wordy().filter(|values| group_rank(values) == 0).collect();
    if names.is_empty() {
        // A list of nicknames such as Owl and Fox, or P1 and P2.
        let has_letters = |cell: &str| cell.contains(char::is_alphabetic) && !cell.contains('@');
        names.extend(wordy().min_by_key(|values| group_rank(values)).or(others().find(|one| one.most(has_letters))));
    }
    let is_name = |values: &Values| names.iter().any(|name| name.index == values.index);
    let group = others().filter(|values| !is_name(values) && group_rank(values) > 0).max_by_key(|one| group_rank(one));

    let mut columns = match names.as_slice() {
        [] => Vec::new(),
        [only] => vec![(only.index, Column::FullName)],
        [_, _, third, ..] if third.half(is_first_name) => Vec::new(),
        [one, other, ..] => of_pair(one, other, table.is_typed),
    };
    if let Some(group) = group {
        columns.retain(|(_, column)| *column != Column::Group);
        columns.push((group.index, Column::Group));
    }
    columns.extend(role.map(|index| (index, Column::Role)));
    columns
}

/// Two columns of words, neither of which is plainly one of groups. Empty where any guess could do harm.
fn of_pair(one: &Values, other: &Values, is_typed: bool) -> Vec<(usize, Column)> {
    let pair = |first, second| vec![(one.index, first), (other.index, second)];
    let has_several_words = |cell: &str| name_words(cell).len() > 1;
    let (in_one, in_other, rows) = (one.count(is_first_name), other.count(is_first_name), one.cells.len());
    let has_whole_names = one.most(|cell| cell.contains(','))
        || rows > 1 && one.most(has_several_words) && (in_one > in_other || !is_typed && in_other == 0);
    if one.most(has_several_words) && other.most(has_several_words) && in_one > 0 && in_other > 0 {
        return Vec::new();
    }
    let has_two_first_names = |cell: &str| name_words(cell).into_iter().all(is_first_name);
    if has_whole_names && !one.most(has_two_first_names) {
        return pair(
            Column::FullName,
            if other.counts().len() <= MAX_GROUPS { Column::Group } else { Column::Ignored },
        );
    }
    // `Amina, Wombles`
    if in_one > in_other && other.most(|cell| cell.ends_with('s') && !is_lookalike(cell)) && is_typed {
        return pair(Column::FullName, Column::Group);
    }
    let is_surname_first = if other.most(|cell| key(cell).len() == 1) {
        false
    } else if one.most(is_in_capitals) != other.most(is_in_capitals) {
        one.most(is_in_capitals)
    } else if is_typed {
        // Some surnames are first names too, so one or two prove nothing.
        !(in_one > 2 * in_other && (in_one > 2 || 2 * in_one > rows))
    } else {
        in_other > 2 * in_one
    };
    match is_surname_first {
        true if in_other == 0 && other.counts().len() < other.cells.len() => Vec::new(),
        true => pair(Column::Surname, Column::FirstName),
        false => pair(Column::FirstName, Column::Surname),
    }
}

/// The cells of a column that are not empty, outside headings.
struct Values<'a> {
    index: usize,
    cells: Vec<&'a str>,
}

impl<'a> Values<'a> {
    fn of(table: &'a Table, index: usize) -> Self {
        let rows = table.body.iter().filter(|row: &&Cells| !matches!(row.as_slice(), [cell] if is_heading(cell)));
        let cells = rows.filter_map(|row| row.get(index)).filter(|cell| !cell.is_empty());
        Self { index, cells: cells.map(|cell| if is_wordy(cell) { without_bullet(cell) } else { cell }).collect() }
    }

    fn count(&self, test: impl Fn(&str) -> bool) -> usize {
        self.cells.iter().filter(|cell| test(cell)).count()
    }

    fn half(&self, test: impl Fn(&str) -> bool) -> bool {
        2 * self.count(test) >= self.cells.len()
    }

    fn most(&self, test: impl Fn(&str) -> bool) -> bool {
        2 * self.count(test) > self.cells.len()
    }

    /// How often each value comes.
    fn counts(&self) -> Vec<usize> {
        let mut counts = HashMap::new();
        for cell in &self.cells {
            *counts.entry(cell.to_lowercase()).or_insert(0) += 1;
        }
        counts.into_values().collect()
    }

    fn are_sexes(&self) -> bool {
        self.index > 0 && self.cells.len() > 1 && self.cells.iter().all(|cell| is_in(SEXES, &key(cell)))
    }

    fn are_group_names(&self, groups: &[String]) -> bool {
        self.half(|cell| is_group(cell) && !is_lookalike(cell) || is_among(groups, cell))
            || self.count(is_group) == self.cells.len() && (self.index > 0 || self.cells.len() > 2)
    }

    /// Few values that many pupils share, or plurals, as groups have. Siblings share a surname too, but seldom.
    fn are_shared(&self) -> bool {
        let (counts, rows) = (self.counts(), self.cells.len());
        let is_label = |cell: &str| !cell.contains('@') && (cell.contains(char::is_alphabetic) || cell.len() == 1);
        if counts.len() > MAX_GROUPS || self.half(is_first_name) || !self.most(is_label) {
            return false;
        }
        if self.index == 0 {
            return rows >= 4 && 2 * counts.len() <= rows;
        }
        let shared: usize = counts.iter().filter(|&&count| count > 1).sum();
        let are_plurals = self.count(|cell| cell.ends_with('s') && !is_lookalike(cell)) == rows;
        rows >= 3 && 3 * shared >= 2 * rows || rows >= 2 && are_plurals
    }

    /// `KHAN Amina`, or `Khan Amina` all the way down.
    fn has_surnames_first(&self) -> bool {
        let count = |test: fn(&str, &str) -> bool| {
            self.count(|cell| match name_words(cell).as_slice() {
                [start, .., end] if !cell.contains(',') => test(start, end),
                _ => false,
            })
        };
        let in_capitals =
            count(|start, end| start.len() > 2 && is_in_capitals(start) && end.contains(char::is_lowercase));
        let (at_start, at_end) = (count(|start, _| is_first_name(start)), count(|_, end| is_first_name(end)));
        2 * in_capitals > self.cells.len() || at_end >= 3 && at_end > 3 * at_start
    }
}
