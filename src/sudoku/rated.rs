//! What is said about a puzzle wherever it is named: its grade and how long people take.

use super::logic::{Assessment, Grade, Rating, assess};
use super::puzzle::Puzzle;
use crate::text::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difficulty {
    pub grade: Grade,
    /// Most tables keep only the grade.
    pub rating: Option<Rating>,
    /// How long people take, for a classic puzzle that needs no trial.
    pub seconds: Option<u32>,
}

impl Difficulty {
    /// The master grade spans so much that its puzzles are told apart by their ratings.
    pub fn lacks_rating(&self) -> bool {
        self.grade == Grade::Master && self.rating.is_none()
    }

    /// Long times are rounded more, because they are rough.
    pub fn minutes(&self) -> Option<u32> {
        Some(match (self.seconds? + 30) / 60 {
            minutes @ (..20 | 88..) => minutes.max(1),
            minutes => (minutes + 2) / 5 * 5,
        })
    }

    pub fn time(&self) -> Option<Message> {
        Some(match self.minutes()? {
            minutes @ ..88 => t!("difficulty-minutes", minutes = minutes),
            minutes => t!("difficulty-hours", hours = ((minutes + 30) / 60).max(2)),
        })
    }

    /// `Easy · about 6 minutes` or `Master 8.4 · about 30 minutes`.
    pub fn message(&self) -> Message {
        let grade = match self.rating.filter(|_| self.grade == Grade::Master) {
            Some(rating) => t!("difficulty-rated", grade = self.grade, rating = rating),
            None => self.grade.name(),
        };
        self.time().map_or_else(|| grade.clone(), |time| t!("difficulty-timed", grade = grade, time = time))
    }
}

worded_by_message!(Difficulty);

impl From<Assessment> for Difficulty {
    fn from(assessment: Assessment) -> Self {
        Self { grade: assessment.grade, rating: Some(assessment.rating), seconds: assessment.seconds }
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
