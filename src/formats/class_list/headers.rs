//! The headers that teachers and schools' programs put over their columns.

use std::collections::HashMap;

use super::column::Column;
use super::words::{is_first_name, is_in, is_role, key, words};

/// A header is looked for this far down.
const MAX_TITLE_ROWS: usize = 20;

/// Alone, one of these stands for a name. Beside other words it adds nothing.
const PEOPLE: &str = "student students pupil pupils learner learners participant participants child children";
const FILLERS: &str = "childs kid s legal of the required";

/// As `header_key` gives them. The catalog adds the teacher's own words.
const KNOWN: [(Column, &str); 9] = [
    (
        Column::FullName,
        "name names fullname displayname firstlast firstnamelastname firstnamesurname forenamesurname \
         firstandlastname nameandsurname nom nombre nome naam namn eleve alumno estudiante schuler leerling 姓名 氏名",
    ),
    (
        Column::SurnameFirst,
        "lastfirst namelastfirst lastnamefirstname surnameforename surnamefirstname sortablename lastfirstm \
         lastfirstmi lastfirstmiddle nomprenom apellidosynombre фио",
    ),
    (
        Column::FirstName,
        "first firstname firstnames fname forename forenames given givenname givennames christianname namefirst \
         prenom vorname voornaam fornamn fornavn imie имя 名",
    ),
    (
        Column::Surname,
        "last lastname lname surname surnames family familyname namelast lastinitial nomdefamille nachname \
         familienname apellido apellidos cognome sobrenome achternaam efternamn etternavn nazwisko фамилия 姓",
    ),
    (
        Column::PreferredName,
        "preferred preferredname preferredfirstname preferredforename preferredgivenname chosenname knownas \
         nickname goesby rufname roepnaam",
    ),
    (Column::PreferredSurname, "preferredsurname preferredlastname preferredfamilyname"),
    (
        Column::Group,
        "group groups groupname group1 abilitygroup mathgroup mathsgroup readinggroup tablegroup groupe groupes \
         gruppe gruppen grupo grupos gruppo groep grupp группа",
    ),
    (Column::Role, "role roles role1 rolename usertype userrole enrollmenttype rolle rol"),
    (Column::Status, "status enableduser enabled active enrollmentstatus enrolmentstatus enrollmentstate"),
];
/// These count only where no column is headed "Group". A section or a form is a whole class, so it does not.
const GROUPS_TOO: &str = "ability set mathsset team teamname table level tier band color colour";

pub struct Headers(HashMap<String, Column>);

impl Headers {
    pub fn new() -> Self {
        let mut known = HashMap::new();
        for (column, own) in [
            (Column::FullName, t!("name-list-name-headers")),
            (Column::FirstName, t!("name-list-first-name-headers")),
            (Column::Surname, t!("name-list-surname-headers")),
            (Column::Group, t!("name-list-group-headers")),
        ] {
            known.extend(own.to_string().split(',').map(|header| (header_key(header), column)));
        }
        for (column, headers) in KNOWN {
            known.extend(headers.split_whitespace().map(|header| (key(header), column)));
        }
        Self(known)
    }

    pub fn column(&self, header: &str) -> Column {
        self.0.get(&header_key(header)).copied().unwrap_or(Column::Ignored)
    }

    pub fn columns(&self, header: &[String]) -> Vec<Column> {
        let mut columns: Vec<Column> = header.iter().map(|cell| self.column(cell)).collect();
        if !columns.contains(&Column::Group)
            && let Some(index) = header.iter().position(|cell| is_in(GROUPS_TOO, &header_key(cell)))
        {
            columns[index] = Column::Group;
        }
        // Beside "Surname", "Name" is the first name.
        if columns.contains(&Column::Surname)
            && !columns.contains(&Column::FirstName)
            && let Some(name) = columns.iter_mut().find(|column| **column == Column::FullName)
        {
            *name = Column::FirstName;
        }
        columns
    }

    /// The index of the row with the most known headers, and their number.
    pub fn find(&self, rows: &[Vec<String>]) -> Option<(usize, usize)> {
        let known_in = |(index, row): (usize, &Vec<String>)| {
            let columns = self.columns(row);
            // "Student" among other roles is no header, and nor is Canvas's "Student, Test".
            let is_value = |column: usize| {
                let neighbors = [index.checked_sub(1), Some(index + 1)].into_iter().flatten();
                let mut cells = neighbors.filter_map(|neighbor| rows.get(neighbor)?.get(column));
                is_role(&row[column]) && (cells.any(|cell| is_role(cell)) || key(&row.concat()) == "studenttest")
            };
            let known = columns.iter().filter(|column| **column != Column::Ignored).count();
            let is_among_names = known == 1 && (index > 0 || row.iter().any(|cell| is_first_name(cell)));
            let is_surname = |column: usize| is_among_names && key(&row[column]) == "child";
            let has_names = (0..row.len()).any(|at| columns[at].is_name() && !is_value(at) && !is_surname(at));
            let is_header = has_names || index == 0 && row.iter().any(|cell| self.column(cell) == Column::Group);
            (is_header && !row.iter().any(|cell| cell.contains('@'))).then_some((index, known))
        };
        rows.iter().enumerate().take(MAX_TITLE_ROWS).rev().filter_map(known_in).max_by_key(|&(_, known)| known)
    }
}

/// `Pupil's first name(s)` is `firstname`.
fn header_key(header: &str) -> String {
    let all: Vec<String> = words(&header.replace('#', " number")).collect();
    let own: String = all.iter().filter(|word| !is_in(PEOPLE, word) && !is_in(FILLERS, word)).cloned().collect();
    if own.is_empty() && all.iter().any(|word| is_in(PEOPLE, word)) {
        return "name".to_owned();
    }
    let joined = ["student", "pupil", "legal"].iter().find_map(|start| own.strip_prefix(start));
    joined.unwrap_or(&own).to_owned()
}
