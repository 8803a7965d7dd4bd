//! Reads a teacher's list of pupils, as typed or as a school's programs export it.
//!
//! `table` splits the text into cells. `headers`, or else `guess`, says what each column holds, and the teacher may
//! say otherwise. `rows` then reads each row by those columns. Where several readings fit, `question` words them.

mod column;
mod file;
mod guess;
mod headers;
mod name;
mod question;
mod rows;
mod table;
#[cfg(test)]
mod tests;
mod values;
mod words;

pub use self::column::Column;
pub use self::file::text_of_file;
pub use self::name::Name;
pub use self::question::Question;
pub use self::rows::{Row, Skip};
pub use self::table::{MAX_MEGABYTES, MAX_ROWS};

use self::guess::Line;
use self::table::Table;
use crate::text::Message;

pub struct ClassList {
    table: Table,
    /// What each column holds. If the list is too unclear for a guess, none holds a name.
    pub columns: Vec<Column>,
    /// While this is open, `columns` are only the first of several readings.
    pub question: Option<Question>,
}

impl ClassList {
    /// `groups` are those that the class has already. They help to tell a column of groups from one of names.
    /// `answer` is an index among the answers to the list's question.
    pub fn read(text: &str, groups: &[String], answer: Option<usize>) -> Result<Self, Message> {
        let table = Table::read(text)?;
        let line = guess::line(&table, groups);
        let mut readings = guess::readings(&table, groups);
        if line == Line::SeveralPupils || line == Line::Either && answer == Some(readings.len()) {
            let table = Table { body: table.body.concat().into_iter().map(|name| vec![name]).collect(), ..table };
            return Ok(Self { table, columns: vec![Column::FullName], question: None });
        }
        let answer = answer.filter(|&index| index < readings.len());
        let question = if answer.is_some() { None } else { Question::about(&table, &readings, line) };
        Ok(Self { columns: readings.swap_remove(answer.unwrap_or(0)), table, question })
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
