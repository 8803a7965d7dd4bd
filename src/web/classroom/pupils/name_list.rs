//! A teacher's list of pupils, typed or pasted from a spreadsheet.

use crate::text::Message;
use crate::web::base::{Error, Result, typed};

pub const MAX_PUPILS: usize = 200;
const MAX_GROUP_NAME: usize = 30;

/// Schools' programs write these in any country. The catalog adds the teacher's own words.
const NAME_HEADERS: [&str; 10] = [
    "preferredname",
    "nickname",
    "firstname",
    "forename",
    "givenname",
    "name",
    "names",
    "fullname",
    "pupil",
    "student",
];
const SURNAME_HEADERS: [&str; 3] = ["lastname", "surname", "familyname"];

#[derive(Debug, PartialEq, Eq)]
pub struct ListedPupil {
    pub name: String,
    pub group_name: String,
}

impl ListedPupil {
    pub fn named(name: &str) -> Result<Self> {
        let refuse = |error: Error| {
            Error::bad_request(t!("pupils-name-refused", name = format!("{name:.40}"), reason = error.message))
        };
        Ok(Self { name: typed::nickname(name).map_err(refuse)?, group_name: String::new() })
    }
}

pub fn group_name(typed: &str) -> Result<String> {
    typed::one_line(typed, MAX_GROUP_NAME, |length, limit| t!("typed-group-too-long", length = length, limit = limit))
}

pub fn too_many_pupils(count: usize) -> Error {
    Error::bad_request(t!("pupils-too-many", count = count, limit = MAX_PUPILS))
}

/// One pupil to a row, or all in one row. Under a header, only the columns of names and groups are read.
pub fn parse(pasted: &str) -> Result<Vec<ListedPupil>> {
    let rows = rows_of(pasted)?;
    let header = rows.iter().enumerate().find_map(|(index, row)| Some((index, Columns::of(row)?)));
    match (header, rows.as_slice()) {
        (Some((index, columns)), _) => rows[index + 1..].iter().filter_map(|row| columns.pupil(row)).collect(),
        (None, [row]) => words_of(row).into_iter().map(ListedPupil::named).collect(),
        (None, _) => rows.iter().map(|row| pupil_of_bare_row(row)).collect(),
    }
}

/// Only the rows that have words.
fn rows_of(pasted: &str) -> Result<Vec<Vec<String>>> {
    let separator = [b'\t', b';'].into_iter().find(|&byte| pasted.as_bytes().contains(&byte)).unwrap_or(b',');
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder.has_headers(false).flexible(true).delimiter(separator).from_reader(pasted.as_bytes());
    let mut rows = Vec::new();
    for record in reader.into_records() {
        let row: Vec<String> = record.map_err(Error::internal)?.iter().map(without_bullet).collect();
        rows.extend((!words_of(&row).is_empty()).then_some(row));
    }
    Ok(rows)
}

/// `3. Amina` and `- Amina` are Amina.
fn without_bullet(cell: &str) -> String {
    let cell = typed::normalize(cell);
    let is_bullet = |word: &str| word.chars().all(|c| c.is_ascii_digit() || ".)-*•".contains(c));
    cell.split_once(' ').filter(|(first, _)| is_bullet(first)).map_or(cell.clone(), |(_, rest)| rest.to_owned())
}

/// Leaves out empty cells, numbers, dates and mail addresses.
fn words_of(row: &[String]) -> Vec<&str> {
    let is_word = |cell: &&str| !cell.contains('@') && cell.chars().any(|c| c.is_alphabetic() || !c.is_ascii());
    row.iter().map(String::as_str).filter(is_word).collect()
}

fn pupil_of_bare_row(row: &[String]) -> Result<ListedPupil> {
    match words_of(row).as_slice() {
        words @ ([_] | [_, _]) => ListedPupil::named(&words.join(" ")),
        words => Err(Error::bad_request(t!("pupils-row-unclear", row = format!("{:.60}", words.join(", "))))),
    }
}

struct Columns {
    name: usize,
    surname: Option<usize>,
    group: Option<usize>,
}

impl Columns {
    fn of(header: &[String]) -> Option<Self> {
        let key = |cell: &str| {
            let key: String = cell.to_lowercase().chars().filter(|c| !matches!(c, ' ' | '_' | '-' | ':')).collect();
            key.replace("pupilname", "name").replace("studentname", "name")
        };
        let keys: Vec<String> = header.iter().map(|cell| key(cell)).collect();
        let find = |english: &[&str], own: Message| {
            let own = own.to_string();
            let mut names = english.iter().copied().chain(own.split(',')).map(key);
            names.find_map(|name| keys.iter().position(|key| *key == name))
        };
        Some(Self {
            name: find(&NAME_HEADERS, t!("pupils-name-headers"))?,
            surname: find(&SURNAME_HEADERS, t!("pupils-surname-headers")),
            group: find(&["group"], t!("pupils-group-headers")),
        })
    }

    /// Of a surname only the initial is kept. That tells pupils apart, and stores less about them.
    fn pupil(&self, row: &[String]) -> Option<Result<ListedPupil>> {
        let cell = |column: Option<usize>| row.get(column?).filter(|cell| !cell.is_empty());
        let initial = cell(self.surname).and_then(|surname| surname.chars().next());
        let name = format!("{} {}", cell(Some(self.name))?, String::from_iter(initial));
        let group = group_name(cell(self.group).map_or("", String::as_str));
        Some(group.and_then(|group_name| Ok(ListedPupil { group_name, ..ListedPupil::named(&name)? })))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(pasted: &str) -> Vec<String> {
        parse(pasted).unwrap().into_iter().map(|pupil| pupil.name).collect()
    }

    #[test]
    fn untidy_lists_give_the_same_names() {
        for pasted in [
            "Amina K\nLéo M\n",
            "\u{feff}Amina K\r\n\r\n  Léo   M",
            "Amina K, Léo M",
            "1. Amina K\n2) Léo M",
            "1\tAmina\tK\t2018-03-01\n\t\t\n2\tLéo\tM\tleo@example.org",
            "Class 4B\n\nSURNAME;First Name;House\nKhan;Amina;Oak\nMartin;Léo;Elm",
            "No,Student name\n1,\"Amina K\"\n2,Léo M",
        ] {
            assert_eq!(names(pasted), ["Amina K", "Léo M"], "{pasted}");
        }
    }

    #[test]
    fn a_column_headed_group_makes_groups() {
        let pupils = parse("Group\tName\n2\tAmina\n\tLeo").unwrap();
        assert_eq!(pupils.iter().map(|pupil| pupil.group_name.as_str()).collect::<Vec<_>>(), ["2", ""]);
    }

    #[test]
    fn an_unclear_row_or_a_long_name_is_named() {
        assert!(parse("Amina, Leo, Mia\nSam, Jo").unwrap_err().message.to_string().contains("“Amina, Leo, Mia”"));
        assert!(parse(&format!("Leo\n{}", "x".repeat(31))).unwrap_err().message.to_string().contains("limit is 30"));
    }
}
