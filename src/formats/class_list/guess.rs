//! Says what each column holds: by its header or, where that does not tell, by its cells.
//!
//! Classmates may see a pupil's name, and a group's name is stored whole. So where a column may hold surnames or groups,
//! or either part of a name, each reading is given, and the teacher chooses.

use super::column::Column;
use super::headers::Headers;
use super::name::{Name, is_in_capitals, name_words};
use super::table::Table;
use super::values::{Values, is_among};
use super::words::{is_first_name, is_group, is_lookalike, is_role, is_wordy, key, without_bullet};

/// Without a header, only these are looked at.
const MAX_COLUMNS: usize = 20;

/// The columns that are used, by their index.
type Found = Vec<(usize, Column)>;

/// What each column holds, in every reading that fits. There is at least one.
pub fn readings(table: &Table, groups: &[String]) -> Vec<Vec<Column>> {
    let mut columns = Headers::new().columns(&table.header);
    columns.resize(table.width(), Column::Ignored);
    // "Name" may stand alone over `Khan, Amina`.
    let headed = table.header.iter().filter(|header| !header.is_empty()).count();
    let is_unheaded = |index: usize| columns[index] == Column::Ignored && table.values(index).any(is_wordy);
    if columns.iter().any(|column| column.is_name()) && !(headed == 1 && (0..columns.len()).any(is_unheaded)) {
        return by_words(table, columns);
    }
    let group = columns.iter().position(|column| *column == Column::Group);
    let spread = |found: Found| {
        let mut columns = vec![Column::Ignored; columns.len()];
        for (index, column) in found {
            columns[index] = column;
        }
        columns
    };
    by_cells(table, groups, group).into_iter().flat_map(|found| by_words(table, spread(found))).collect()
}

/// What a row stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Line {
    /// `Khan, Amina` or `Amina, Owls`, and each row of a longer list.
    OnePupil,
    /// `Amina, Leo, Mia`
    SeveralPupils,
    /// `Thomas, Olivia`
    Either,
}

pub fn line(table: &Table, groups: &[String]) -> Line {
    let ([], [row]) = (table.header.as_slice(), table.body.as_slice()) else { return Line::OnePupil };
    let is_other = |cell: &String| !is_wordy(cell) || is_role(cell) || is_among(groups, cell);
    let starts_with_first_name = |cell: &String| is_first_name(without_bullet(cell));
    let is_person = |cell: &String| {
        let ends_in_initial = matches!(name_words(cell).as_slice(), [_, .., last] if key(last).chars().count() == 1);
        starts_with_first_name(cell) && !is_lookalike(cell) || cell.contains(',') || ends_in_initial
    };
    let ends_in_group = row.last().is_some_and(|cell| is_group(cell)) && !is_group(&row[0]);
    match row.as_slice() {
        _ if row.len() == 1 || ends_in_group || row.iter().any(is_other) => Line::OnePupil,
        [one, other] if is_person(one) && is_person(other) => Line::SeveralPupils,
        [_, _] if row.iter().all(|cell| name_words(cell).len() > 1) => Line::Either,
        [one, other] if starts_with_first_name(one) && (table.is_typed || starts_with_first_name(other)) => {
            Line::Either
        }
        [_, _] => Line::OnePupil,
        _ if table.separator != b'\t' || row.iter().all(starts_with_first_name) => Line::SeveralPupils,
        _ => Line::OnePupil,
    }
}

/// A column of names may have the surname first, or have surnames under "First name".
fn by_words(table: &Table, columns: Vec<Column>) -> Vec<Vec<Column>> {
    let find = |wanted: Column| columns.iter().position(|column| *column == wanted);
    let Some(index) = find(Column::FullName).or_else(|| find(Column::FirstName)) else { return vec![columns] };
    let (values, header) = (Values::of(table, index), table.header.get(index).map(|cell| key(cell)));
    let has_surname = |cell: &str| {
        let name = Name::of_full(cell);
        name.has_surname() && !is_first_name(&name.surname)
    };
    let lacks_surnames = [Column::Surname, Column::SurnameFirst].into_iter().all(|column| find(column).is_none());
    let kinds: &[Column] = match columns[index] {
        Column::FirstName if lacks_surnames && values.any(has_surname) => &[Column::FullName, Column::FirstName],
        Column::FirstName => &[Column::FirstName],
        _ if header.is_some_and(|header| header.contains("first") || header.contains("forename")) => {
            &[Column::FullName]
        }
        _ => values.word_orders(),
    };
    kinds.iter().map(|kind| [&columns[..index], &[*kind], &columns[index + 1..]].concat()).collect()
}

fn by_cells(table: &Table, groups: &[String], headed_group: Option<usize>) -> Vec<Found> {
    let all = (0..table.width().min(MAX_COLUMNS)).map(|index| Values::of(table, index));
    let all: Vec<Values> = all.filter(|values| !values.is_empty() && !values.are_sexes()).collect();
    let role = all.iter().skip(1).find(|values| values.most(is_role)).map(|values| values.index);
    let others = || all.iter().filter(|values| Some(values.index) != role);
    let evidence = |values: &Values| match headed_group {
        Some(index) if index == values.index => Groups::Headed,
        _ if values.are_group_names(groups) => Groups::Named,
        _ if values.are_too_shared_for_surnames() => Groups::Shared,
        _ if values.are_shared() || values.are_small_numbers() || values.all(is_group) => Groups::Possible,
        _ => Groups::Unlikely,
    };

    let wordy = || others().filter(|values| values.half(is_wordy));
    let mut names: Vec<&Values> = wordy().filter(|values| evidence(values) <= Groups::Possible).collect();
    if names.is_empty() {
        // A list of nicknames such as Owl and Fox, or P1 and P2.
        let has_letters = |cell: &str| cell.contains(char::is_alphabetic) && !cell.contains('@');
        names.extend(
            wordy().min_by_key(|values| evidence(values)).or_else(|| others().find(|one| one.most(has_letters))),
        );
    }
    let rest = others().filter(|values| names.iter().take(2).all(|name| name.index != values.index));
    let group = rest.filter(|values| evidence(values) > Groups::Unlikely).max_by_key(|values| evidence(values));

    let mut readings = match names.as_slice() {
        [] => vec![Vec::new()],
        [only] => vec![vec![(only.index, Column::FullName)]],
        [_, _, third, ..] if third.half(is_first_name) => vec![Vec::new()],
        [one, other, ..] => of_pair(one, other, table, group.is_some_and(|group| evidence(group) > Groups::Possible)),
    };
    for found in &mut readings {
        let lacks_group = found.iter().all(|(_, column)| *column != Column::Group);
        found.extend(group.filter(|_| lacks_group).map(|values| (values.index, Column::Group)));
        found.extend(role.map(|index| (index, Column::Role)));
    }
    readings
}

/// Why a column is thought to hold groups, the weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Groups {
    Unlikely,
    Possible,
    Shared,
    Named,
    Headed,
}

/// Two columns of words, neither of which is plainly one of groups. `has_groups` says that a third is.
fn of_pair(one: &Values, other: &Values, table: &Table, has_groups: bool) -> Vec<Found> {
    let pair = |first, second| vec![(one.index, first), (other.index, second)];
    let has_several_words = |cell: &str| name_words(cell).len() > 1;
    let (in_one, in_other, rows) = (one.count(is_first_name), other.count(is_first_name), one.len());
    if one.most(has_several_words) && other.most(has_several_words) && in_one > 0 && in_other > 0 {
        return vec![Vec::new()];
    }
    let can_be_groups = |values: &Values| !has_groups && values.are_few();
    let may_be_whole = one.most(has_several_words) && !one.most(|cell| name_words(cell).into_iter().all(is_first_name));
    let is_before_groups = in_other == 0 && (in_one > 0 || !table.is_typed) && other.may_be_groups();
    if one.most(|cell| cell.contains(',')) || may_be_whole && (rows > 1 && in_one > in_other || is_before_groups) {
        return vec![pair(Column::FullName, if can_be_groups(other) { Column::Group } else { Column::Ignored })];
    }

    let are_initials = other.most(|cell| key(cell).chars().count() == 1 && cell.contains(char::is_uppercase));
    let (first_name_leads, surname_leads) = if are_initials {
        (true, false)
    } else if one.most(is_in_capitals) != other.most(is_in_capitals) {
        (other.most(is_in_capitals), one.most(is_in_capitals))
    } else if table.is_typed {
        // Some surnames are first names too, so one or two prove nothing.
        let leads = in_one > 2 * in_other && (in_one > 2 || 2 * in_one > rows);
        (leads, !leads || in_one <= 2)
    } else {
        (in_other <= 2 * in_one, in_one <= 2 * in_other)
    };
    // Few people type a comma or a dash between a first name and a surname.
    let is_set_apart = may_be_whole || table.is_dashed || table.is_typed && first_name_leads && !are_initials;
    let group_follows = can_be_groups(other) && (other.may_be_groups() || in_other == 0 && is_set_apart);
    let group_leads =
        surname_leads && can_be_groups(one) && (one.name_a_group() || !table.is_typed && one.are_shared());
    let readings = [
        (first_name_leads, Column::FirstName, Column::Surname),
        (surname_leads, Column::Surname, Column::FirstName),
        (group_follows, Column::FullName, Column::Group),
        (group_leads, Column::Group, Column::FullName),
    ];
    readings.into_iter().filter(|(fits, ..)| *fits).map(|(_, first, second)| pair(first, second)).collect()
}
