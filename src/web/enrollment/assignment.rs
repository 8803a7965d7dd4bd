//! The work that a teacher sets: a title, some puzzles, and who they are for.

use std::ops::RangeInclusive;

use serde::Serialize;
use sqlx::FromRow;
use utoipa::ToSchema;

use crate::sudoku::logic::Technique;

/// The help that a player may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, FromRow, ToSchema)]
#[schema(as = Help)]
pub struct AllowedHelp {
    pub hints: bool,
    #[sqlx(rename = "checks")]
    pub check: bool,
    pub solver: bool,
}

impl AllowedHelp {
    pub const ALL: Self = Self { hints: true, check: true, solver: true };
}

/// Who gets an assignment. With neither field, everyone does.
#[derive(Clone, Debug, Default, PartialEq, Eq, FromRow)]
pub struct Audience {
    pub group_name: String,
    /// A JSON array.
    pub pupil_ids: Option<String>,
}

impl Audience {
    pub const fn group(group_name: String) -> Self {
        Self { group_name, pupil_ids: None }
    }

    pub fn pupils(ids: &[i64]) -> Self {
        Self { group_name: String::new(), pupil_ids: Some(serde_json::json!(ids).to_string()) }
    }

    pub fn name(&self) -> &str {
        match (self.group_name.as_str(), &self.pupil_ids) {
            (_, Some(_)) => "Chosen pupils",
            ("", None) => "Everyone",
            (group, None) => group,
        }
    }
}

#[derive(Clone, Debug, FromRow)]
pub struct Assignment {
    pub id: i64,
    pub title: String,
    #[sqlx(flatten)]
    pub audience: Audience,
    #[sqlx(flatten)]
    pub help: AllowedHelp,
    /// Each pupil gets a different-looking version of the puzzles.
    pub varied: bool,
    pub closed: bool,
    pub due_day: Option<i64>,
    pub technique: Option<Technique>,
    pub created_at: i64,
    pub first_number: u32,
    pub puzzle_count: u32,
}

impl Assignment {
    /// The class's numbers for its puzzles.
    pub const fn numbers(&self) -> RangeInclusive<u32> {
        self.first_number..=self.first_number + self.puzzle_count - 1
    }
}

/// The columns of an `Assignment`, from `assignments s`.
macro_rules! assignment_columns {
    () => {
        "s.id, s.title, s.group_name, s.pupil_ids, s.hints, s.checks, s.solver, s.varied, s.closed, s.due_day,
         s.technique, s.created_at, s.first_number, s.puzzle_count"
    };
}
pub(crate) use assignment_columns;
