//! The three clue-count levels and the two ways of filling a grid.

use serde::Serialize;
use strum::{Display, EnumString, IntoStaticStr};
use utoipa::ToSchema;

use super::simple_logic::{Logic, finishes};
use crate::sudoku::grid::Grid;
use crate::sudoku::json::deserialize_from_str;
use crate::text::Message;

/// A level fixes the number of givens and bounds the logic that the puzzle needs.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumString, IntoStaticStr, Serialize, ToSchema,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", parse_err_ty = UnknownLevel, parse_err_fn = unknown_level)]
pub enum Level {
    /// Singles alone finish it.
    Easy,
    /// Needs nothing past intersections and pairs.
    Medium,
    /// Cannot be finished with singles alone.
    Difficult,
}

/// How the full grid is made before cells are dug out of it.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, Serialize, serde::Deserialize, ToSchema,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", parse_err_ty = UnknownMethod, parse_err_fn = unknown_method)]
pub enum Method {
    #[default]
    Backtracking,
    Pattern,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Difficult];

    /// Its name in links and JSON. `Display` writes the same.
    pub fn slug(self) -> &'static str {
        self.into()
    }

    pub fn name(self) -> Message {
        t!("level-name-{self}")
    }

    /// How many givens its puzzles have.
    pub const fn givens(self, method: Method) -> usize {
        let by_level = match method {
            Method::Backtracking => [45, 35, 28],
            Method::Pattern => [41, 31, 21],
        };
        by_level[self as usize]
    }

    /// The level whose puzzles have this many givens.
    pub fn with_givens(count: usize, method: Method) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.givens(method) == count)
    }

    /// Whether a grid with one solution needs the logic that this level promises.
    ///
    /// By givens alone, nearly every Medium would be as simple as an Easy, so backtracking also sets a minimum
    /// difficulty. The pattern does not, because Vim Sudoku has no pencil marks.
    pub(super) fn admits(self, method: Method, givens: &Grid) -> bool {
        let is_finished_by = |logic| finishes(givens, logic);
        match (self, method) {
            (Self::Easy, _) => is_finished_by(Logic::Singles),
            (Self::Medium, Method::Backtracking) => !is_finished_by(Logic::Singles) && is_finished_by(Logic::UpToPairs),
            (Self::Medium, Method::Pattern) => is_finished_by(Logic::UpToPairs),
            (Self::Difficult, Method::Backtracking) => !is_finished_by(Logic::UpToPairs),
            (Self::Difficult, Method::Pattern) => !is_finished_by(Logic::Singles),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct UnknownLevel;

impl UnknownLevel {
    pub fn message(&self) -> Message {
        t!("refusal-unknown-level")
    }
}

worded_by_message!(UnknownLevel);

const fn unknown_level(_slug: &str) -> UnknownLevel {
    UnknownLevel
}

deserialize_from_str!(Level);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct UnknownMethod;

impl UnknownMethod {
    pub fn message(&self) -> Message {
        t!("refusal-unknown-method")
    }
}

worded_by_message!(UnknownMethod);

const fn unknown_method(_slug: &str) -> UnknownMethod {
    UnknownMethod
}
