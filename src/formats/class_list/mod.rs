//! Reads a teacher's list of pupils, as typed or as a school's programs export it.
//!
//! `table` splits the text into cells. `headers`, or else `guess`, says what each column holds, and the teacher may
//! say otherwise. `rows` then reads each row by those columns.

mod column;
mod file;
mod guess;
mod headers;
mod name;
mod rows;
mod table;
#[cfg(test)]
mod tests;
mod words;

pub use self::column::Column;
pub use self::file::text_of_file;
pub use self::name::Name;
pub use self::rows::{Row, Skip};
pub use self::table::{MAX_MEGABYTES, MAX_ROWS};

use self::table::Table;
use crate::text::Message;

pub struct ClassList {
    table: Table,
    /// What each column holds. If the list is too unclear for a guess, none holds a name.
    pub columns: Vec<Column>,
}

impl ClassList {
    /// `groups` are those that the class has already. They help to tell a column of groups from one of names.
    pub fn read(text: &str, groups: &[String]) -> Result<Self, Message> {
        let mut table = Table::read(text)?;
        if table.header.is_empty() && guess::is_line_of_names(&table, groups) {
            table.body = table.body.concat().into_iter().map(|name| vec![name]).collect();
        }
        Ok(Self { columns: guess::columns(&table, groups), table })
    }

    /// Empty if there is none.
    pub fn header(&self, column: usize) -> &str {
        self.table.header.get(column).map_or("", String::as_str)
    }

    /// The column's cells that are not empty.
    pub fn values(&self, column: usize) -> impl Iterator<Item = &str> {
        self.table.values(column)
    }

    /// All but the header and empty ones. Their number does not depend on `columns`.
    pub fn rows(&self) -> Vec<Row> {
        rows::read(&self.table, &self.columns)
    }
}
