//! Saved puzzles, as visitors see them.

use sqlx::{FromRow, SqliteConnection};

use super::{Result, Store};
use crate::clock;
use crate::sudoku::grid::Grid;
use crate::sudoku::logic::{Assessment, Grade, assess};
use crate::sudoku::puzzle::Puzzle;

/// What is said about a puzzle wherever it is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRow)]
pub struct Difficulty {
    pub grade: Grade,
    /// How long people take.
    pub seconds: u32,
}

impl Difficulty {
    /// From the columns of a puzzle that may not have been rated yet.
    pub fn from_columns(grade: Option<&str>, seconds: Option<u32>) -> Option<Self> {
        Some(Self { grade: grade?.parse().ok()?, seconds: seconds? })
    }
}

impl From<Assessment> for Difficulty {
    fn from(assessment: Assessment) -> Self {
        Self { grade: assessment.grade(), seconds: assessment.seconds }
    }
}

/// A daily or class puzzle, which is rated before it is stored.
#[derive(Clone, Copy, Debug, FromRow)]
pub struct RatedPuzzle {
    pub givens: Grid,
    pub solution: Grid,
    #[sqlx(flatten)]
    pub difficulty: Difficulty,
}

impl RatedPuzzle {
    /// Takes milliseconds.
    pub fn rate(puzzle: &Puzzle) -> Self {
        Self { givens: *puzzle.givens(), solution: *puzzle.solution(), difficulty: assess(puzzle).into() }
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::proven(self.givens, self.solution)
    }
}

#[derive(Clone, Debug, FromRow)]
pub struct SavedPuzzle {
    pub id: String,
    pub givens: Grid,
    pub solution: Grid,
    /// Empty when the puzzle has none.
    pub title: String,
    pub level: String,
    pub created_at: i64,
    pub featured: bool,
    pub deleted_at: Option<i64>,
    pub plays: i64,
    pub finishes: i64,
    pub rating: Option<f64>,
    pub grade: Option<String>,
    pub seconds: Option<u32>,
}

impl SavedPuzzle {
    pub fn difficulty(&self) -> Option<Difficulty> {
        Difficulty::from_columns(self.grade.as_deref(), self.seconds)
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::proven(self.givens, self.solution)
    }
}

pub struct NewPuzzle {
    pub puzzle: Puzzle,
    pub title: String,
    /// The word that starts the id: a level, a grade or `custom`.
    pub level: &'static str,
}

impl Store {
    /// Saves the puzzle and returns its id.
    pub async fn save_puzzle(&self, new: &NewPuzzle, visitor: &str) -> Result<String> {
        let mut transaction = self.begin().await?;
        let id = insert(&mut transaction, new, Some(visitor)).await?;
        transaction.commit().await?;
        Ok(id)
    }

    pub async fn puzzle(&self, id: &str) -> Result<Option<SavedPuzzle>> {
        sqlx::query_as("SELECT * FROM puzzles WHERE id = ? AND deleted_at IS NULL")
            .bind(id)
            .fetch_optional(&self.reader)
            .await
    }

    /// The visitor's latest saved puzzles, newest first.
    pub async fn puzzles_saved_by(&self, visitor: &str, limit: u32) -> Result<Vec<SavedPuzzle>> {
        sqlx::query_as(
            "SELECT * FROM puzzles WHERE saved_by = ? AND deleted_at IS NULL ORDER BY created_at DESC LIMIT ?",
        )
        .bind(visitor)
        .bind(limit)
        .fetch_all(&self.reader)
        .await
    }

    /// The latest featured puzzles, newest first.
    pub async fn featured_puzzles(&self, limit: u32) -> Result<Vec<SavedPuzzle>> {
        sqlx::query_as("SELECT * FROM puzzles WHERE featured AND deleted_at IS NULL ORDER BY created_at DESC LIMIT ?")
            .bind(limit)
            .fetch_all(&self.reader)
            .await
    }

    pub async fn unrated_puzzles(&self, limit: u32) -> Result<Vec<SavedPuzzle>> {
        sqlx::query_as("SELECT * FROM puzzles WHERE rating IS NULL ORDER BY created_at DESC LIMIT ?")
            .bind(limit)
            .fetch_all(&self.reader)
            .await
    }

    pub async fn set_rating(&self, id: &str, assessment: Assessment) -> Result<()> {
        sqlx::query("UPDATE puzzles SET rating = ?, grade = ?, seconds = ? WHERE id = ?")
            .bind(assessment.rating.value())
            .bind(assessment.grade().slug())
            .bind(assessment.seconds)
            .bind(id)
            .execute(&self.writer)
            .await
            .map(drop)
    }
}

/// Must run in a write transaction. A save in a millisecond that is taken moves on to the next free one.
pub(super) async fn insert(
    connection: &mut SqliteConnection,
    new: &NewPuzzle,
    visitor: Option<&str>,
) -> Result<String> {
    sqlx::query_scalar(
        "INSERT INTO puzzles (id, created_at, level, givens, solution, title, saved_by)
         SELECT ?2 || '-' || moment, moment, ?2, ?3, ?4, ?5, ?6
         FROM (SELECT max(?1, coalesce((SELECT max(created_at) FROM puzzles), 0) + 1) AS moment)
         RETURNING id",
    )
    .bind(clock::now_ms())
    .bind(new.level)
    .bind(new.puzzle.givens())
    .bind(new.puzzle.solution())
    .bind(&new.title)
    .bind(visitor)
    .fetch_one(connection)
    .await
}
