//! Says which rows of a list are pupils whom the class has already.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::fingerprint::Fingerprint;
use super::sql::Entry;
use crate::formats::class_list::{Name, Row};
use crate::web::base::typed::folded;

/// What the teacher has said about a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Identity {
    /// None of the pupils up to this id. One who came later may be this very row, from a form that was sent before.
    NewerThan(i64),
    Pupil(i64),
}

/// A row with a name.
pub struct Person<'a> {
    /// Among all the rows.
    pub index: usize,
    pub row: &'a Row,
    pub name: &'a Name,
    pub fingerprint: Fingerprint,
    pub identity: Option<Identity>,
}

/// The strongest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Chosen,
    Fingerprint,
    /// Letter for letter, with its number.
    Spelling,
    /// The entry's name is the first name and so many letters of the surname.
    Name(Reverse<usize>),
    /// One of the two fingerprints has no surname.
    ShortName,
    /// A pupil typed only their first name, and one row has it.
    FirstName,
}

/// A name's words in lower case. Accents stay, because Leo and Léo may be two children.
struct Words {
    in_order: String,
    sorted: Vec<String>,
}

impl Words {
    fn of(name: &str) -> Self {
        let word = |word: &str| word.to_lowercase().replace(|c: char| c.is_ascii_punctuation() || c == '’', "");
        let mut words: Vec<String> = name.split(' ').map(word).filter(|word| !word.is_empty()).collect();
        let in_order = words.join(" ");
        words.sort();
        Self { in_order, sorted: words }
    }
}

/// `Mia (2)` is a Mia.
fn without_number(name: &str) -> &str {
    let parts = name.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    parts.filter(|(_, number)| number.parse::<u32>().is_ok()).map_or(name, |(name, _)| name)
}

pub fn first_word(name: &str) -> String {
    folded(name.split(' ').next().unwrap_or_default())
}

/// Each person's entry. Namesakes are counted: of two Mias in a list, one is new to a class that has one.
pub fn pair<'a>(people: &[Person], entries: &'a [Entry]) -> Vec<Option<&'a Entry>> {
    let names: Vec<(Words, String)> =
        entries.iter().map(|entry| (Words::of(without_number(&entry.name)), folded(&entry.name))).collect();
    let first_names: Vec<String> = people.iter().map(|person| folded(&person.name.first)).collect();
    let mut pairs = Vec::new();
    for (place, person) in people.iter().enumerate() {
        let [first, written] = [&person.name.first, &person.row.text].map(|text| Words::of(without_number(text)));
        let surname = person.name.surname_letters().to_lowercase();
        let group = person.row.group.to_lowercase();
        let has_own_first_name = first_names.iter().filter(|name| **name == first_names[place]).count() == 1;
        for (entry_place, (entry, (name, folded_name))) in entries.iter().zip(&names).enumerate() {
            let has_same_short_name = entry.fingerprint.has_same_short_name(&person.fingerprint);
            let letters = match name.in_order.strip_prefix(&first.in_order) {
                Some("") => (person.name.shortened(1).as_ref() == Some(&person.name.first)).then_some(0),
                rest => {
                    rest.and_then(|rest| rest.strip_prefix(' ')).filter(|rest| surname.starts_with(rest)).map(str::len)
                }
            };
            let likeness = match person.identity {
                Some(Identity::Pupil(id)) if id == entry.id => Likeness::Chosen,
                Some(Identity::NewerThan(id)) if entry.id <= id => continue,
                _ if entry.fingerprint == person.fingerprint => Likeness::Fingerprint,
                _ if has_same_short_name && entry.fingerprint.has_surname() && person.name.has_surname() => continue,
                _ if entry.name == person.row.text => Likeness::Spelling,
                _ if name.sorted == written.sorted => Likeness::Name(Reverse(usize::MAX)),
                _ if let Some(letters) = letters => Likeness::Name(Reverse(letters)),
                _ if has_same_short_name => Likeness::ShortName,
                _ if has_own_first_name && *folded_name == first_names[place] && is_unlisted(entry) => {
                    Likeness::FirstName
                }
                _ => continue,
            };
            // Among equals, the group keeps two pupils of one name apart when the list is reordered.
            let ties = (entry.group_name.to_lowercase() != group, !entry.is_pupil());
            pairs.push((likeness, person.row.skip.is_some(), ties, place, entry_place));
        }
    }
    pairs.sort_unstable();

    let mut paired = vec![None; people.len()];
    let (mut used_entries, mut used_pupils) = (HashSet::new(), HashSet::new());
    for (likeness, _, _, place, entry_place) in pairs {
        let entry = &entries[entry_place];
        // Two rows are one pupil only if both were listed before, and then merged.
        let is_free = likeness == Likeness::Fingerprint || !used_pupils.contains(&entry.pupil_id);
        if paired[place].is_none() && is_free && used_entries.insert(entry.id) {
            used_pupils.insert(entry.pupil_id);
            paired[place] = Some(entry);
        }
    }
    paired
}

/// They joined with the class code, and no list has had them since.
pub const fn is_unlisted(entry: &Entry) -> bool {
    entry.has_joined_alone && entry.fingerprint.is_empty()
}
