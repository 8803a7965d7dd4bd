//! A pupil at one of their puzzles.

use sqlx::FromRow;

use super::assignment::Assignment;
use super::sql::Enrollment;
use crate::sudoku::rated::RatedPuzzle;

#[derive(Clone)]
pub struct Classwork {
    pub pupil: Enrollment,
    pub puzzle: PupilPuzzle,
}

impl Classwork {
    pub const fn is_closed(&self) -> bool {
        self.pupil.class.closed || self.puzzle.assignment.settings.closed
    }
}

#[derive(Clone, FromRow)]
pub struct PupilPuzzle {
    /// The pupil, or an entry that was merged into them.
    pub holder_id: i64,
    /// The entry that the copy was made for. It owns the game, also after a merge has passed the copy on.
    pub made_for: i64,
    pub number: u32,
    #[sqlx(flatten)]
    pub rated: RatedPuzzle,
    #[sqlx(flatten)]
    pub assignment: Assignment,
}

impl PupilPuzzle {
    /// Within its assignment, from 1.
    pub const fn place(&self) -> u32 {
        self.number - self.assignment.first_number + 1
    }
}
