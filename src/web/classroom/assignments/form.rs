//! The form that sets an assignment. With a class's first, it sets the class up.

use serde::Deserialize;

use super::sql::AssignmentEdit;
use crate::dates;
use crate::sudoku::generate::PuzzleSpec;
use crate::sudoku::grid::Givens;
use crate::web::base::{Error, Result, typed};
use crate::web::enrollment::AllowedHelp;
use crate::web::generate::parse_kind;

pub const MAX_CLASS_PUZZLES: usize = 20;
/// The form has a row for each, which asks for so many new puzzles of such a kind.
const DEFAULT_KINDS: [&str; 3] = ["grade:beginner", "grade:easy", "grade:medium"];

/// The fields as they were typed, so that a refusal can show them again.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ClassForm {
    pub title: String,
    /// These two go in pairs.
    count: Vec<String>,
    kind: Vec<String>,
    /// The grids ticked in the menu.
    pub saved: Vec<String>,
    pub pasted: String,
    pub allow: Switches,
    /// Empty for everyone.
    pub group: String,
    pub due: String,
    /// The pupils of a new class.
    pub names: String,
}

/// The names of the ticked switches.
#[derive(Default, Deserialize)]
#[serde(transparent)]
pub struct Switches(Vec<String>);

impl Switches {
    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|ticked| ticked == name)
    }

    pub fn help(&self) -> AllowedHelp {
        AllowedHelp { hints: self.has("hints"), check: self.has("check"), solver: self.has("solver") }
    }

    /// `shown` names the switches that were on when the form was drawn, between spaces. With it, only those that the
    /// teacher flipped are changed.
    pub fn help_edit(&self, shown: Option<&str>) -> AssignmentEdit {
        let new_value = |name: &str| {
            let was_on = shown.map(|shown| shown.split(' ').any(|on| on == name));
            Some(self.has(name)).filter(|&is_on| Some(is_on) != was_on)
        };
        AssignmentEdit {
            hints: new_value("hints"),
            check: new_value("check"),
            solver: new_value("solver"),
            ..AssignmentEdit::default()
        }
    }
}

/// What a form sends back as `shown`.
pub fn shown_help(help: &AllowedHelp) -> String {
    let switches = [("hints", help.hints), ("check", help.check), ("solver", help.solver)];
    switches.iter().filter_map(|&(name, is_on)| is_on.then_some(name)).collect::<Vec<_>>().join(" ")
}

impl ClassForm {
    /// How the form first appears.
    pub fn suggested() -> Self {
        Self { count: vec!["3".to_owned()], ..Self::with_pasted(String::new()) }
    }

    pub fn with_pasted(pasted: String) -> Self {
        Self { pasted, allow: Switches(vec!["hints".to_owned(), "check".to_owned()]), ..Self::default() }
    }

    pub fn has_ticked(&self, givens: &Givens) -> bool {
        self.saved.contains(&givens.to_string())
    }

    /// Each row's count and kind.
    pub fn rows(&self) -> impl Iterator<Item = (&str, &str)> {
        DEFAULT_KINDS.into_iter().enumerate().map(|(row, default_kind)| {
            let count = self.count.get(row).map_or("0", String::as_str);
            (count, self.kind.get(row).map_or(default_kind, String::as_str))
        })
    }

    /// One for each new puzzle.
    pub fn specs(&self) -> Result<Vec<PuzzleSpec>> {
        let mut specs = Vec::new();
        for (count, kind) in self.rows().filter(|(count, _)| !count.trim().is_empty()) {
            let Ok(count @ 0..=MAX_CLASS_PUZZLES) = count.trim().parse() else {
                return Err(Error::bad_request(format!("A number of puzzles must be from 0 to {MAX_CLASS_PUZZLES}.")));
            };
            specs.extend(std::iter::repeat_n(PuzzleSpec { target: parse_kind(kind)?, symmetric: false }, count));
        }
        Ok(specs)
    }
}

pub fn class_title(typed: &str) -> Result<String> {
    let title = typed::title(typed)?;
    if title.is_empty() { Err(Error::bad_request("The class needs a title.")) } else { Ok(title) }
}

pub fn assignment_title(typed: &str) -> Result<String> {
    let title = typed::title(typed)?;
    if title.is_empty() { Err(Error::bad_request("The assignment needs a title.")) } else { Ok(title) }
}

/// Days since the epoch, or none for an empty field.
pub fn due_day(typed: &str) -> Result<Option<i64>> {
    let unreadable = || Error::bad_request("Write the due date as year, month and day, such as 2027-03-15.");
    let typed = Some(typed.trim()).filter(|typed| !typed.is_empty());
    typed.map(|typed| dates::parse_day(typed).ok_or_else(unreadable)).transpose()
}

pub fn check_puzzle_count(count: usize) -> Result<()> {
    match count {
        0 => Err(Error::bad_request("Choose at least one puzzle.")),
        1..=MAX_CLASS_PUZZLES => Ok(()),
        _ => Err(Error::bad_request(format!(
            "That makes {count} puzzles, and an assignment takes {MAX_CLASS_PUZZLES} at most."
        ))),
    }
}
