//! What is said about a puzzle wherever it is named: its grade and how long people take.

use std::fmt;

use super::logic::{Assessment, Grade, assess};
use super::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difficulty {
    pub grade: Grade,
    /// How long people take, for a classic puzzle.
    pub seconds: Option<u32>,
}

impl Difficulty {
    /// Long times are rounded more, because they are rough.
    pub fn minutes(&self) -> Option<u32> {
        Some(match (self.seconds? + 30) / 60 {
            minutes @ (..20 | 88..) => minutes.max(1),
            minutes => (minutes + 2) / 5 * 5,
        })
    }

    pub fn time(&self) -> Option<String> {
        Some(match self.minutes()? {
            1 => "about a minute".to_owned(),
            minutes @ ..88 => format!("about {minutes} minutes"),
            minutes => format!("about {} hours", ((minutes + 30) / 60).max(2)),
        })
    }
}

impl From<Assessment> for Difficulty {
    fn from(assessment: Assessment) -> Self {
        Self { grade: assessment.grade, seconds: assessment.seconds }
    }
}

/// Writes `Easy · about 6 minutes`.
impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.grade.name())?;
        self.time().map_or(Ok(()), |time| write!(f, " · {time}"))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct RatedPuzzle {
    pub puzzle: Puzzle,
    pub difficulty: Difficulty,
}

impl RatedPuzzle {
    /// Takes milliseconds.
    pub fn rate(puzzle: Puzzle) -> Self {
        Self { puzzle, difficulty: assess(&puzzle).into() }
    }
}
