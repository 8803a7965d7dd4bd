//! What the generator did, step by step, for a page to replay.

use std::fmt;

use serde::Serialize;
use utoipa::ToSchema;

use crate::sudoku::grid::{Grid, Mark};
use crate::sudoku::json::serialize_as;

/// One change to the grid. `Display` gives its sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The call at this `depth`, 1 to 81, fills its cell.
    Place {
        mark: Mark,
        depth: usize,
        /// It was the last blank.
        is_last: bool,
    },
    /// The call at this `depth` empties its cell, because the call below it failed.
    Backtrack {
        mark: Mark,
        depth: usize,
    },
    /// The grid that the pattern method starts from.
    Pattern(Grid),
    /// The grid after one shuffle.
    Shuffle(Shuffled, Grid),
    Remove(Mark),
    /// Undoes the removal just before it.
    Restore(Mark),
    /// Puts a digit back, because the puzzle is above its grade.
    Ease(Mark),
}

/// What a shuffle moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shuffled {
    Rows,
    Columns,
    Bands,
    Stacks,
    Digits,
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Place { mark: Mark { cell, digit }, depth, is_last: true } => {
                write!(f, "Depth {depth}: place {digit} in {cell}. The grid is full, so every call returns true.")
            }
            Self::Place { mark: Mark { cell, digit }, depth, .. } => {
                write!(f, "Depth {depth}: {digit} fits in {cell}. Place it and go one call deeper.")
            }
            Self::Backtrack { mark: Mark { cell, digit }, depth } => {
                write!(f, "Depth {depth}: no digit works in the next cell, so take the {digit} back out of {cell}.")
            }
            Self::Pattern(_) => f.write_str(
                "Start from a pattern: each row is the row above moved three places left, \
                 and one place more where a new band of boxes begins.",
            ),
            Self::Shuffle(shuffled, _) => f.write_str(match shuffled {
                Shuffled::Rows => "Shuffle the three rows within each band. Every box keeps its nine digits.",
                Shuffled::Columns => "Shuffle the three columns within each stack. Again every box keeps its digits.",
                Shuffled::Bands => "Shuffle the three bands: rows of boxes move as a whole.",
                Shuffled::Stacks => "Shuffle the three stacks: columns of boxes move as a whole.",
                Shuffled::Digits => {
                    "Rename the digits, then check the full grid: every row, column and box holds 1 to 9."
                }
            }),
            Self::Remove(Mark { cell, digit }) => {
                write!(f, "Remove the {digit} from {cell} and count the solutions, stopping at two.")
            }
            Self::Restore(Mark { cell, digit }) => {
                write!(f, "A second solution appeared, so put the {digit} back in {cell}.")
            }
            Self::Ease(Mark { cell, digit }) => {
                write!(f, "The puzzle is too hard for its grade, so put the {digit} back in {cell}.")
            }
        }
    }
}

/// One change that the generator made to the grid.
#[derive(Serialize, ToSchema)]
struct EventJson {
    /// `fill` or `dig`.
    phase: &'static str,
    /// `place`, `backtrack`, `remove` or `restore`, with a cell and a digit; `pattern` or `shuffle`, with a grid.
    action: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    col: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    digit: Option<u8>,
    /// Of the recursion, for `place` and `backtrack`.
    #[serde(skip_serializing_if = "Option::is_none")]
    depth: Option<usize>,
    /// For a `restore` that only makes the puzzle easier.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    eases: bool,
    text: String,
}

impl From<Event> for EventJson {
    fn from(event: Event) -> Self {
        let (phase, action, grid, mark, depth) = match event {
            Event::Place { mark, depth, .. } => ("fill", "place", None, Some(mark), Some(depth)),
            Event::Backtrack { mark, depth } => ("fill", "backtrack", None, Some(mark), Some(depth)),
            Event::Pattern(grid) => ("fill", "pattern", Some(grid), None, None),
            Event::Shuffle(_, grid) => ("fill", "shuffle", Some(grid), None, None),
            Event::Remove(mark) => ("dig", "remove", None, Some(mark), None),
            Event::Restore(mark) | Event::Ease(mark) => ("dig", "restore", None, Some(mark), None),
        };
        Self {
            phase,
            action,
            grid: grid.map(|grid| grid.to_string()),
            row: mark.map(|mark| mark.cell.row() + 1),
            col: mark.map(|mark| mark.cell.col() + 1),
            digit: mark.map(|mark| mark.digit.value()),
            depth,
            eases: matches!(event, Event::Ease(_)),
            text: event.to_string(),
        }
    }
}

serialize_as!(Event, EventJson);
