//! The form that sets an assignment, or changes one. With a class's first, it sets the class up.

use serde::Deserialize;

use crate::dates;
use crate::sudoku::generate::PuzzleSpec;
use crate::sudoku::grid::Givens;
use crate::web::base::{Error, Result, typed};
use crate::web::classroom::pupils::names::group_name;
use crate::web::enrollment::{AssignmentSettings, AssignmentTitle, Audience, Switches};
use crate::web::generate::parse_kind;
use crate::web::puzzles::ChosenPuzzles;

pub const MAX_CLASS_PUZZLES: usize = 20;
/// The form has a row for each, which asks for so many new puzzles of such a kind.
const DEFAULT_KINDS: [&str; 3] = ["grade:beginner", "grade:easy", "grade:medium"];

/// The fields as they were typed, so that a refusal can show them again.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct AssignmentForm {
    pub action: Action,
    pub title: String,
    /// These two go in pairs.
    count: Vec<String>,
    kind: Vec<String>,
    /// The grids ticked in the menu.
    pub saved: Vec<String>,
    pub pasted: String,
    /// The authors and notes of pasted grids that came from an import, as `About::field_for` writes them.
    pub about: Vec<String>,
    pub allow: Switches,
    /// The switches that were on when the form was drawn.
    shown: String,
    /// Empty for everyone.
    pub group: String,
    pub due: String,
    /// A new class goes on to the page that takes a list of pupils.
    pub list_next: bool,
}

/// The button that was pressed on an assignment that is set already.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    #[default]
    Save,
    Close,
    Reopen,
    Repeat,
    Delete,
}

impl AssignmentForm {
    /// How the form first appears.
    pub fn suggested() -> Self {
        Self { count: vec!["3".to_owned()], ..Self::with_pasted(String::new()) }
    }

    pub fn with_chosen(chosen: &ChosenPuzzles) -> Result<Self> {
        let about = chosen.about()?.iter().map(|(givens, about)| about.field_for(givens)).collect();
        Ok(Self { about, ..Self::with_pasted(chosen.grids()?) })
    }

    pub fn with_pasted(pasted: String) -> Self {
        Self { pasted, allow: Switches::SUGGESTED, ..Self::default() }
    }

    pub fn for_editing(settings: &AssignmentSettings) -> Self {
        let due = settings.due_day.map(|day| dates::date_of_day(day).to_string()).unwrap_or_default();
        Self { title: settings.title.to_string(), due, allow: settings.switches, ..Self::default() }
    }

    pub fn settings(&self, title: AssignmentTitle) -> Result<AssignmentSettings> {
        let (due_day, audience) = (due_day(&self.due)?, Audience::group(group_name(&self.group)?));
        Ok(AssignmentSettings { due_day, audience, switches: self.allow, ..AssignmentSettings::titled(title) })
    }

    /// The changes that Save makes.
    pub fn edit(&self) -> Result<impl FnOnce(&mut AssignmentSettings)> {
        let (due_day, title) = (due_day(&self.due)?, assignment_title(&self.title)?);
        Ok(move |settings: &mut AssignmentSettings| {
            // A made-up title that was left alone goes on being worded for each reader.
            if !title.reads_like(&settings.title) {
                settings.title = title;
            }
            settings.due_day = due_day;
            settings.switches.edit(Switches::EDITABLE, Some(&self.shown), self.allow);
        })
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
                return Err(Error::bad_request(t!("assignment-bad-count", limit = MAX_CLASS_PUZZLES)));
            };
            specs.extend(std::iter::repeat_n(PuzzleSpec { target: parse_kind(kind)?, symmetric: false }, count));
        }
        Ok(specs)
    }
}

pub fn class_title(typed: &str) -> Result<AssignmentTitle> {
    let title = typed::title(typed)?;
    if title.is_empty() { Err(Error::bad_request(t!("class-needs-title"))) } else { Ok(AssignmentTitle::Typed(title)) }
}

pub fn assignment_title(typed: &str) -> Result<AssignmentTitle> {
    let title = typed::title(typed)?;
    if title.is_empty() {
        Err(Error::bad_request(t!("assignment-needs-title")))
    } else {
        Ok(AssignmentTitle::Typed(title))
    }
}

/// Days since the epoch, or none for an empty field.
pub fn due_day(typed: &str) -> Result<Option<i64>> {
    let unreadable = || Error::bad_request(t!("assignment-bad-due"));
    let typed = Some(typed.trim()).filter(|typed| !typed.is_empty());
    typed.map(|typed| dates::parse_day(typed).ok_or_else(unreadable)).transpose()
}

pub fn check_puzzle_count(count: usize) -> Result<()> {
    match count {
        0 => Err(Error::bad_request(t!("assignment-no-puzzles"))),
        1..=MAX_CLASS_PUZZLES => Ok(()),
        _ => Err(Error::bad_request(t!("assignment-too-many-puzzles", count = count, limit = MAX_CLASS_PUZZLES))),
    }
}
