//! What a list would do to a class, row by row. The preview shows this, and accepting it carries it out.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::fingerprint::Fingerprint;
use super::matching::{self, Identity, Person};
use super::sql::{Changes, Entry};
use crate::formats::class_list::{Row, Skip};
use crate::text::Message;
use crate::web::base::{Error, Result};
use crate::web::classroom::pupils::groups_sql::MAX_GROUPS;
use crate::web::classroom::pupils::names::{MAX_PUPILS, group_name, pupil_name, too_many_groups, too_many_pupils};
use crate::web::classroom::pupils::sql::Pupil;

/// Namesakes get up to this many letters of their surnames, and then numbers.
const MAX_LETTERS: usize = 3;

/// The rows are given by their index. The default is the preview as it first appears.
#[derive(Default)]
pub struct Choices {
    pub keeps_surnames: bool,
    /// Where she has ticked a row that would be skipped, or unticked another.
    pub ticks: HashMap<usize, bool>,
    pub identities: HashMap<usize, Identity>,
}

/// A tick changes nothing but its own row, so the rest stays as the preview shows it.
pub struct Plan {
    pub rows: Vec<PlannedRow>,
}

pub struct PlannedRow {
    pub text: String,
    pub skip: Option<Skip>,
    pub is_ticked: bool,
    /// None for a row without a name.
    pub pupil: Option<PlannedPupil>,
}

pub struct PlannedPupil {
    /// As it will be shown, like `group`.
    pub name: String,
    pub group: String,
    pub known: Option<KnownPupil>,
    /// Why the row cannot be taken as it is.
    pub fault: Option<Message>,
    fingerprint: Fingerprint,
}

#[derive(Hash)]
pub struct KnownPupil {
    pub id: i64,
    pub old_group: String,
    /// The surname's fingerprint agrees.
    pub is_certain: bool,
    /// The entry that gets the row's fingerprint, unless its own says as much.
    outdated_entry: Option<i64>,
}

impl PlannedPupil {
    /// The group that they leave, if they move. It is empty for a pupil who was in none.
    pub fn moves_from(&self) -> Option<&str> {
        self.known.as_ref().map(|known| known.old_group.as_str()).filter(|old| *old != self.group)
    }
}

impl Plan {
    pub fn new(rows: &[Row], entries: &[Entry], secret: &str, choices: &Choices) -> Self {
        let mut people: Vec<Person> = (rows.iter().enumerate())
            .filter_map(|(index, row)| {
                let (name, identity) = (row.name.as_ref()?, choices.identities.get(&index).copied());
                Some(Person { index, row, name, fingerprint: Fingerprint::of(name, secret), identity })
            })
            .collect();
        // A teacher's row must not take a name from a pupil's.
        people.sort_by_key(|person| person.row.skip.is_some());

        let mut names = NewNames::beside(entries, &people, choices.keeps_surnames);
        let mut groups: Vec<String> = entries.iter().map(|entry| entry.group_name.clone()).collect();
        let (mut pupils, mut seen) = (HashMap::new(), HashSet::new());
        for (person, entry) in people.iter().zip(matching::pair(&people, entries)) {
            let listed_group = group_name(&person.row.group).map(|group| usual_spelling(group, &mut groups));
            let name = entry.map_or_else(|| names.next(person), |entry| Ok(entry.pupil_name.clone()));
            let fault = name.as_ref().and(listed_group.as_ref()).err().map(|error| error.message.clone());
            let mut group = listed_group.unwrap_or_default();
            if let Some(entry) = entry.filter(|entry| !seen.insert(entry.pupil_id) || group.is_empty()) {
                group.clone_from(&entry.group_name);
            }
            let known = entry.map(|entry| KnownPupil {
                id: entry.pupil_id,
                old_group: entry.group_name.clone(),
                is_certain: entry.fingerprint == person.fingerprint && entry.fingerprint.has_surname(),
                outdated_entry: (!entry.fingerprint.covers(&person.fingerprint)).then_some(entry.id),
            });
            let name = name.unwrap_or_else(|_| person.name.first.clone());
            pupils.insert(
                person.index,
                PlannedPupil { name, group, known, fault, fingerprint: person.fingerprint.clone() },
            );
        }

        let planned = |(index, row): (usize, &Row)| {
            let is_ticked = row.name.is_some() && choices.ticks.get(&index).copied().unwrap_or(row.skip.is_none());
            PlannedRow { text: row.text.clone(), skip: row.skip.clone(), is_ticked, pupil: pupils.remove(&index) }
        };
        Self { rows: rows.iter().enumerate().map(planned).collect() }
    }

    pub fn ticked(&self) -> impl Iterator<Item = &PlannedPupil> {
        self.rows.iter().filter(|row| row.is_ticked).filter_map(|row| row.pupil.as_ref())
    }

    pub fn added(&self) -> impl Iterator<Item = &PlannedPupil> {
        self.ticked().filter(|pupil| pupil.known.is_none())
    }

    pub fn moved(&self) -> impl Iterator<Item = &PlannedPupil> {
        self.ticked().filter(|pupil| pupil.moves_from().is_some())
    }

    pub fn unchanged(&self) -> impl Iterator<Item = &PlannedPupil> {
        self.ticked().filter(|pupil| pupil.known.is_some() && pupil.moves_from().is_none())
    }

    /// Stands for all that the preview shows, apart from the ticks.
    pub fn digest(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        for PlannedRow { skip, pupil, .. } in &self.rows {
            (skip.is_some(), pupil.as_ref().map(|pupil| (&pupil.name, &pupil.group, &pupil.known))).hash(&mut hasher);
        }
        hasher.finish()
    }

    /// Or why the list cannot be accepted. `entries` are those that the plan was made with.
    pub fn changes(&self, entries: &[Entry]) -> Result<Changes> {
        if self.rows.iter().all(|row| row.pupil.is_none()) {
            return Err(Error::bad_request(t!("name-list-no-name-column")));
        }
        if self.ticked().next().is_none() {
            return Err(Error::bad_request(t!("name-list-none-ticked")));
        }
        if let Some(fault) = self.ticked().find_map(|pupil| pupil.fault.clone()) {
            return Err(Error::bad_request(fault));
        }
        let mut changes = Changes::default();
        for pupil @ PlannedPupil { name, group, known, fingerprint, .. } in self.ticked() {
            let Some(known) = known else {
                let added = Pupil { group_name: group.clone(), ..Pupil::named(name.clone()) };
                changes.added.push((added, fingerprint.clone()));
                continue;
            };
            changes.moves.extend(pupil.moves_from().map(|_| (known.id, group.clone())));
            changes.fingerprints.extend(known.outdated_entry.map(|id| (id, fingerprint.clone())));
        }

        let new_group = |entry: &Entry| changes.moves.iter().find(|(id, _)| *id == entry.id).map(|(_, group)| group);
        let present = entries.iter().filter(|entry| entry.is_pupil());
        let moves: Vec<(&String, &String)> =
            present.map(|entry| (&entry.group_name, new_group(entry).unwrap_or(&entry.group_name))).collect();
        if moves.len() + changes.added.len() > MAX_PUPILS {
            return Err(too_many_pupils(moves.len() + changes.added.len()));
        }
        let groups = moves.iter().map(|(_, new)| *new).chain(changes.added.iter().map(|(pupil, _)| &pupil.group_name));
        if groups.filter(|group| !group.is_empty()).collect::<HashSet<_>>().len() > MAX_GROUPS {
            return Err(too_many_groups());
        }
        changes.renamed_groups = renamed_groups(&moves);
        Ok(changes)
    }
}

/// `moves` has every pupil's old and new group. As by hand, a whole group that moves to a new name is renamed.
fn renamed_groups(moves: &[(&String, &String)]) -> Vec<(String, String)> {
    let moves: BTreeSet<_> = moves.iter().copied().collect();
    let ways_from = |group: &String| moves.iter().filter(|(old, _)| *old == group).count();
    let renamed = moves.iter().filter(|(old, new)| !old.is_empty() && ways_from(old) == 1 && ways_from(new) == 0);
    renamed.map(|&(old, new)| (old.clone(), new.clone())).collect()
}

/// `red` is the group `Red`, if the class or an earlier row has that.
fn usual_spelling(group: String, known: &mut Vec<String>) -> String {
    let lower = group.to_lowercase();
    if let Some(usual) = known.iter().find(|known| known.to_lowercase() == lower) {
        return usual.clone();
    }
    // More groups are refused anyway.
    known.extend((known.len() < 2 * MAX_PUPILS).then(|| group.clone()));
    group
}

/// Gives each new pupil a name that no other has.
struct NewNames {
    keeps_surnames: bool,
    /// In lower case, like the keys below.
    taken: HashSet<String>,
    /// The list's surnames that each short name could stand for.
    surnames: HashMap<String, HashSet<String>>,
    last_numbers: HashMap<String, usize>,
}

impl NewNames {
    fn beside(entries: &[Entry], people: &[Person], keeps_surnames: bool) -> Self {
        let mut surnames = HashMap::<_, HashSet<_>>::new();
        for Person { name, .. } in people.iter().filter(|person| person.row.skip.is_none()) {
            for short in (1..=MAX_LETTERS).filter_map(|length| name.shortened(length)) {
                surnames.entry(short.to_lowercase()).or_default().insert(name.surname_letters().to_lowercase());
            }
        }
        let taken = entries.iter().map(|entry| entry.pupil_name.to_lowercase()).collect();
        Self { keeps_surnames, taken, surnames, last_numbers: HashMap::new() }
    }

    fn next(&mut self, Person { name, .. }: &Person) -> Result<String> {
        let spellings: Vec<String> = if self.keeps_surnames {
            vec![name.whole()]
        } else {
            (1..=MAX_LETTERS).filter_map(|length| name.shortened(length)).collect()
        };
        let is_clear = |spelling: &&String| {
            let lower = spelling.to_lowercase();
            !self.taken.contains(&lower) && self.surnames.get(&lower).is_none_or(|surnames| surnames.len() == 1)
        };
        let plain = pupil_name(spellings.iter().find(is_clear).unwrap_or(&spellings[0]))?;
        let (number, mut name) = (self.last_numbers.entry(plain.to_lowercase()).or_insert(1), plain.clone());
        while !self.taken.insert(name.to_lowercase()) {
            *number += 1;
            name = format!("{plain} ({number})");
        }
        Ok(name)
    }
}
