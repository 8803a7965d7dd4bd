//! What the generator did, step by step, for a page to replay.

use std::fmt;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::sudoku::grid::{Grid, Mark};

/// One change to the grid. `Display` gives its sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The call at this `depth`, 1 to 81, fills its cell.
    Place {
        mark: Mark,
        depth: usize,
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

impl Event {
    const fn phase_and_action(&self) -> (&'static str, &'static str) {
        match self {
            Self::Place { .. } => ("fill", "place"),
            Self::Backtrack { .. } => ("fill", "backtrack"),
            Self::Pattern(_) => ("fill", "pattern"),
            Self::Shuffle(..) => ("fill", "shuffle"),
            Self::Remove(_) => ("dig", "remove"),
            Self::Restore(_) => ("dig", "restore"),
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Place { mark: Mark { cell, digit }, depth: depth @ 81 } => {
                write!(f, "Depth {depth}: place {digit} in {cell}. The grid is full, so every call returns true.")
            }
            Self::Place { mark: Mark { cell, digit }, depth } => {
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
        }
    }
}

impl Serialize for Event {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        let (phase, action) = self.phase_and_action();
        fields.serialize_entry("phase", phase)?;
        fields.serialize_entry("action", action)?;
        match self {
            Self::Pattern(grid) | Self::Shuffle(_, grid) => fields.serialize_entry("grid", grid)?,
            Self::Place { mark, .. } | Self::Backtrack { mark, .. } | Self::Remove(mark) | Self::Restore(mark) => {
                fields.serialize_entry("row", &(mark.cell.row() + 1))?;
                fields.serialize_entry("col", &(mark.cell.col() + 1))?;
                fields.serialize_entry("digit", &mark.digit)?;
            }
        }
        if let Self::Place { depth, .. } | Self::Backtrack { depth, .. } = self {
            fields.serialize_entry("depth", depth)?;
        }
        fields.serialize_entry("text", &format_args!("{self}"))?;
        fields.end()
    }
}
