//! An assignment's yes/no settings. The forms and the table's columns follow the list of them here.

use serde::Deserialize;
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};
use strum::{IntoStaticStr, VariantArray};

use super::allowed_help::AllowedHelp;
use crate::text::Message;

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Switch {
    Hints,
    Check,
    Solver,
    /// Each pupil gets a different-looking version of the puzzles.
    Varied,
}

impl Switch {
    /// Its value in a form.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// In `assignments`. `check` is a keyword of SQL.
    pub fn column(self) -> &'static str {
        if self == Self::Check { "checks" } else { self.name() }
    }

    pub fn label(self) -> Message {
        let name = self.name();
        t!("assignment-switch-{name}")
    }

    pub const fn is_help(self) -> bool {
        Switches::HELP.has(self)
    }
}

/// A set of switches, such as those that are on. A form sends their names.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(from = "Vec<String>")]
pub struct Switches(u32);

impl Switches {
    pub const ALL: Self = Self(u32::MAX);
    /// What a new assignment has on, unless its teacher says otherwise.
    pub const SUGGESTED: Self = Self(0).with(Switch::Hints, true).with(Switch::Check, true);
    pub const HELP: Self = Self(0).with(Switch::Hints, true).with(Switch::Check, true).with(Switch::Solver, true);
    /// Those that can still be changed once pupils have their puzzles.
    pub const EDITABLE: Self = Self::ALL.with(Switch::Varied, false);

    pub const fn has(self, switch: Switch) -> bool {
        self.0 & (1 << switch as u32) != 0
    }

    #[must_use]
    pub const fn with(self, switch: Switch, is_on: bool) -> Self {
        let bit = 1 << switch as u32;
        Self(if is_on { self.0 | bit } else { self.0 & !bit })
    }

    pub fn members(self) -> impl Iterator<Item = Switch> {
        Switch::VARIANTS.iter().copied().filter(move |&switch| self.has(switch))
    }

    pub const fn help(self) -> AllowedHelp {
        AllowedHelp { hints: self.has(Switch::Hints), check: self.has(Switch::Check), solver: self.has(Switch::Solver) }
    }

    /// What a form sends back as `shown`: the names of those that it offers and were on, between spaces.
    pub fn shown(self, offered: Self) -> String {
        Self(self.0 & offered.0).members().map(Switch::name).collect::<Vec<_>>().join(" ")
    }

    /// With `shown`, only those that the teacher flipped are changed, so two windows do not undo each other.
    pub fn edit(&mut self, offered: Self, shown: Option<&str>, ticked: Self) {
        for switch in offered.members() {
            let was_on = shown.map(|shown| shown.split(' ').any(|name| name == switch.name()));
            if was_on != Some(ticked.has(switch)) {
                *self = self.with(switch, ticked.has(switch));
            }
        }
    }
}

impl From<Vec<String>> for Switches {
    fn from(names: Vec<String>) -> Self {
        let is_named = |switch: Switch| names.iter().any(|name| name == switch.name());
        Self::ALL.members().fold(Self(0), |set, switch| set.with(switch, is_named(switch)))
    }
}

impl FromRow<'_, SqliteRow> for Switches {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        Self::ALL.members().try_fold(Self(0), |set, switch| Ok(set.with(switch, row.try_get(switch.column())?)))
    }
}
