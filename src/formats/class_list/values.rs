//! What the cells of a column tell about it.

use std::collections::HashMap;

use super::column::Column;
use super::name::{is_in_capitals, name_words};
use super::table::{Cells, Table};
use super::words::{
    is_first_name, is_group, is_heading, is_in, is_lookalike, is_plain_group, is_wordy, key, without_bullet,
};

/// A column with more different values than this holds no groups.
const MAX_GROUPS: usize = 10;
const SEXES: &str = "m f male female boy girl";

pub fn is_among(groups: &[String], cell: &str) -> bool {
    groups.iter().any(|group| group.to_lowercase() == cell.to_lowercase())
}

/// The cells of a column that are not empty, outside headings.
pub struct Values<'a> {
    pub index: usize,
    cells: Vec<&'a str>,
}

impl<'a> Values<'a> {
    pub fn of(table: &'a Table, index: usize) -> Self {
        let rows = table.body.iter().filter(|row: &&Cells| !matches!(row.as_slice(), [cell] if is_heading(cell)));
        let cells = rows.filter_map(|row| row.get(index)).filter(|cell| !cell.is_empty());
        Self { index, cells: cells.map(|cell| if is_wordy(cell) { without_bullet(cell) } else { cell }).collect() }
    }

    pub const fn len(&self) -> usize {
        self.cells.len()
    }

    pub const fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn count(&self, test: impl Fn(&str) -> bool) -> usize {
        self.cells.iter().filter(|cell| test(cell)).count()
    }

    pub fn any(&self, test: impl Fn(&str) -> bool) -> bool {
        self.cells.iter().any(|cell| test(cell))
    }

    pub fn half(&self, test: impl Fn(&str) -> bool) -> bool {
        2 * self.count(test) >= self.len()
    }

    pub fn most(&self, test: impl Fn(&str) -> bool) -> bool {
        2 * self.count(test) > self.len()
    }

    pub fn all(&self, test: impl Fn(&str) -> bool) -> bool {
        self.cells.iter().all(|cell| test(cell))
    }

    /// How often each value comes.
    fn counts(&self) -> Vec<usize> {
        let mut counts = HashMap::new();
        for cell in &self.cells {
            *counts.entry(cell.to_lowercase()).or_insert(0) += 1;
        }
        counts.into_values().collect()
    }

    pub fn are_few(&self) -> bool {
        self.counts().len() <= MAX_GROUPS
    }

    pub fn are_sexes(&self) -> bool {
        self.index > 0 && self.len() > 1 && self.all(|cell| is_in(SEXES, &key(cell)))
    }

    /// In the first column they would number the rows.
    pub fn are_small_numbers(&self) -> bool {
        self.index > 0 && self.all(|cell| is_in("1 2 3 4 5 6", cell))
    }

    pub fn name_a_group(&self) -> bool {
        self.any(is_plain_group)
    }

    /// `groups` are those that the class has already.
    pub fn are_group_names(&self, groups: &[String]) -> bool {
        let plain = self.count(|cell| is_plain_group(cell) || is_among(groups, cell));
        2 * plain > self.len() || plain > 0 && self.all(is_group) || 3 * plain >= self.len() && self.are_shared()
    }

    /// Few values that many pupils share, or plurals, as groups have. Surnames may be shared too.
    pub fn are_shared(&self) -> bool {
        let (counts, rows) = (self.counts(), self.len());
        let is_label = |cell: &str| !cell.contains('@') && (cell.contains(char::is_alphabetic) || cell.len() == 1);
        if counts.len() > MAX_GROUPS || self.half(is_first_name) || !self.most(is_label) {
            return false;
        }
        if self.index == 0 {
            return rows >= 4 && 2 * counts.len() <= rows;
        }
        let shared: usize = counts.iter().filter(|&&count| count > 1).sum();
        rows >= 2 && (2 * shared >= rows || self.all(|cell| cell.ends_with('s') && !is_lookalike(cell)))
    }

    /// `A`, `B`, `A`, or a class in which everybody shares a value with two others.
    pub fn are_too_shared_for_surnames(&self) -> bool {
        let is_whole_class = self.len() >= 12 && self.counts().iter().all(|&count| count >= 3);
        self.index > 0 && self.are_shared() && (is_whole_class || self.all(|cell| is_in("A B C D E", cell)))
    }

    pub fn may_be_groups(&self) -> bool {
        let are_group_words = self.all(is_group) && !self.half(is_first_name);
        self.name_a_group() || self.are_shared() || are_group_words || self.all(|cell| is_in("A B C D E H L M", cell))
    }

    /// For whole names. The surname leads in `KHAN Amina`, or in `Khan Amina` all the way down.
    pub fn word_orders(&self) -> &'static [Column] {
        let count = |test: fn(&str, &str) -> bool| {
            self.count(|cell| match name_words(cell).as_slice() {
                [start, .., end] if !cell.contains(',') => test(start, end),
                _ => false,
            })
        };
        let in_capitals =
            count(|start, end| start.len() > 2 && is_in_capitals(start) && end.contains(char::is_lowercase));
        let at_start = count(|start, _| is_first_name(start));
        let at_end = count(|_, end| is_first_name(end) && !is_lookalike(end));
        if 2 * in_capitals > self.len() || at_end >= 3 && at_end > 3 * at_start {
            &[Column::SurnameFirst]
        } else if at_end > at_start {
            &[Column::FullName, Column::SurnameFirst]
        } else {
            &[Column::FullName]
        }
    }
}
