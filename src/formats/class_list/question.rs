//! Asks which of several readings of a list is meant, by one of its rows.

use super::column::Column;
use super::guess::Line;
use super::name::Name;
use super::rows::{self, Row};
use super::table::Table;
use crate::text::{Message, semicolons};

#[derive(Debug)]
pub struct Question {
    /// The row, as it was written.
    pub text: String,
    /// One for each reading, and then one for a line of several pupils.
    pub answers: Vec<Message>,
}

impl Question {
    /// None if the readings all come to the same.
    pub(super) fn about(table: &Table, readings: &[Vec<Column>], line: Line) -> Option<Self> {
        let may_be_several = line == Line::Either;
        if readings.len() == 1 && !may_be_several {
            return None;
        }
        let readings: Vec<Vec<Row>> = readings.iter().map(|columns| rows::read(table, columns)).collect();
        let samples = (0..readings[0].len()).map(|index| readings.iter().map(|rows| &rows[index]).collect::<Vec<_>>());
        let differs = |rows: &Vec<&Row>| rows.iter().any(|row| row.name != rows[0].name || row.group != rows[0].group);
        // A title shows nothing, so it is the last choice.
        let sample = samples
            .filter(|rows| may_be_several || differs(rows))
            .min_by_key(|rows| rows.iter().filter(|row| row.skip.is_some()).count())?;
        let text = sample.iter().map(|row| &row.text).max_by_key(|text| text.len())?.clone();
        let several = may_be_several.then(|| t!("name-list-answer-two-pupils"));
        Some(Self { text, answers: sample.into_iter().map(answer).chain(several).collect() })
    }

    /// For a caller who cannot be asked.
    pub fn refusal(&self) -> Message {
        t!("name-list-ambiguous", text = self.text, answers = semicolons(self.answers.clone()))
    }
}

fn answer(row: &Row) -> Message {
    let Some(Name { first, surname }) = &row.name else { return t!("name-list-skip-no-name") };
    match (surname.as_str(), row.group.as_str()) {
        ("", "") => t!("name-list-answer-first-name", first = first),
        (_, "") => t!("name-list-answer-surname", first = first, surname = surname),
        ("", group) => t!("name-list-answer-group", first = first, group = group),
        (_, group) => t!("name-list-answer-surname-and-group", first = first, surname = surname, group = group),
    }
}
