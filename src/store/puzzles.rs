//! Saved puzzles.

use sqlx::{FromRow, SqliteConnection};

use super::columns::OptionalDifficulty;
use super::connections::Store;
use super::error::Result;
use super::visitors::visitor_of;
use crate::clock;
use crate::sudoku::logic::Assessment;
use crate::sudoku::puzzle::Puzzle;
use crate::sudoku::rated::Difficulty;

#[derive(Clone, Debug, FromRow)]
pub struct SavedPuzzle {
    pub id: String,
    #[sqlx(flatten)]
    pub puzzle: Puzzle,
    /// Empty when the puzzle has none.
    pub title: String,
    #[sqlx(rename = "level")]
    pub id_prefix: String,
    pub created_at: i64,
    pub featured: bool,
    pub deleted_at: Option<i64>,
    pub plays: i64,
    pub finishes: i64,
    /// `None` until the puzzle has been rated, as is `difficulty`.
    pub rating: Option<f64>,
    #[sqlx(flatten, try_from = "OptionalDifficulty")]
    pub difficulty: Option<Difficulty>,
}

/// The columns of a `SavedPuzzle`.
macro_rules! puzzle_columns {
    () => {
        "id, givens, solution, title, level, created_at, featured, deleted_at, plays, finishes, rating, grade, seconds"
    };
}
pub(super) use puzzle_columns;

macro_rules! select_puzzles {
    ($($rest:expr),+) => {
        sqlx::query_as(concat!("SELECT ", puzzle_columns!(), " FROM puzzles ", $($rest),+))
    };
}

pub struct NewPuzzle {
    pub puzzle: Puzzle,
    pub title: String,
    /// The word that starts the id: a level, a grade or `custom`.
    pub id_prefix: &'static str,
}

pub enum PuzzleEdit {
    SetFeatured(bool),
    Rename(String),
    SetDeleted(bool),
}

impl Store {
    /// Saves the puzzle and returns its id.
    pub async fn save_puzzle(&self, new: &NewPuzzle, visitor: &str) -> Result<String> {
        let mut transaction = self.begin().await?;
        let id = insert(&mut transaction, new, Some(visitor)).await?;
        transaction.commit().await?;
        Ok(id)
    }

    /// Saves those that are not saved yet, and returns how many that was.
    pub async fn import_puzzles(&self, new: &[NewPuzzle]) -> Result<usize> {
        // Short transactions let players' moves in between.
        const AT_A_TIME: usize = 100;
        let mut added = 0;
        for chunk in new.chunks(AT_A_TIME) {
            let mut transaction = self.begin().await?;
            for puzzle in chunk {
                let known = sqlx::query("SELECT 1 FROM puzzles WHERE givens = ? AND deleted_at IS NULL LIMIT 1");
                if known.bind(puzzle.puzzle.givens()).fetch_optional(&mut *transaction).await?.is_none() {
                    insert(&mut transaction, puzzle, None).await?;
                    added += 1;
                }
            }
            transaction.commit().await?;
        }
        Ok(added)
    }

    pub async fn puzzle(&self, id: &str) -> Result<Option<SavedPuzzle>> {
        let query = select_puzzles!("WHERE id = ? AND deleted_at IS NULL");
        Ok(query.bind(id).fetch_optional(&self.reader).await?)
    }

    /// The visitor's latest saved puzzles, newest first.
    pub async fn puzzles_saved_by(&self, visitor: &str, limit: u32) -> Result<Vec<SavedPuzzle>> {
        let query = select_puzzles!(
            "WHERE saved_by = ",
            visitor_of!("?1"),
            " AND deleted_at IS NULL ORDER BY created_at DESC LIMIT ?2"
        );
        Ok(query.bind(visitor).bind(limit).fetch_all(&self.reader).await?)
    }

    /// The latest featured puzzles, newest first.
    pub async fn featured_puzzles(&self, limit: u32) -> Result<Vec<SavedPuzzle>> {
        let query = select_puzzles!("WHERE featured AND deleted_at IS NULL ORDER BY created_at DESC LIMIT ?");
        Ok(query.bind(limit).fetch_all(&self.reader).await?)
    }

    pub async fn unrated_puzzles(&self, limit: u32) -> Result<Vec<SavedPuzzle>> {
        let query = select_puzzles!("WHERE rating IS NULL ORDER BY created_at DESC LIMIT ?");
        Ok(query.bind(limit).fetch_all(&self.reader).await?)
    }

    pub async fn set_rating(&self, id: &str, assessment: Assessment) -> Result<()> {
        sqlx::query("UPDATE puzzles SET rating = ?, grade = ?, seconds = ? WHERE id = ?")
            .bind(assessment.rating.value())
            .bind(assessment.grade())
            .bind(assessment.seconds)
            .bind(id)
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    /// Returns whether there is such a puzzle.
    pub async fn edit_puzzle(&self, id: &str, edit: &PuzzleEdit) -> Result<bool> {
        let query = match edit {
            PuzzleEdit::SetFeatured(on) => sqlx::query("UPDATE puzzles SET featured = ? WHERE id = ?").bind(on),
            PuzzleEdit::Rename(title) => sqlx::query("UPDATE puzzles SET title = ? WHERE id = ?").bind(title),
            PuzzleEdit::SetDeleted(on) => {
                sqlx::query("UPDATE puzzles SET deleted_at = ? WHERE id = ?").bind(on.then(clock::now_ms))
            }
        };
        Ok(query.bind(id).execute(&self.writer).await?.rows_affected() > 0)
    }
}

/// Must run in a write transaction. A save in a millisecond that is taken moves on to the next free one.
async fn insert(connection: &mut SqliteConnection, new: &NewPuzzle, visitor: Option<&str>) -> sqlx::Result<String> {
    sqlx::query_scalar(concat!(
        "INSERT INTO puzzles (id, created_at, level, givens, solution, title, saved_by)
         SELECT ?2 || '-' || moment, moment, ?2, ?3, ?4, ?5, ",
        visitor_of!("?6"),
        " FROM (SELECT max(?1, coalesce((SELECT max(created_at) FROM puzzles), 0) + 1) AS moment)
         RETURNING id"
    ))
    .bind(clock::now_ms())
    .bind(new.id_prefix)
    .bind(new.puzzle.givens())
    .bind(new.puzzle.solution())
    .bind(&new.title)
    .bind(visitor)
    .fetch_one(connection)
    .await
}
