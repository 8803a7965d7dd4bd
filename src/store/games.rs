//! One game for each owner and puzzle.

use serde::{Deserialize, Serialize};
use sqlx::{FromRow, SqlitePool};
use utoipa::ToSchema;

use super::columns::OptionalDifficulty;
use super::connections::Store;
use super::error::Result;
use crate::sudoku::grid::Grid;
use crate::sudoku::logic::Grade;
use crate::sudoku::rated::Difficulty;

#[derive(Clone, Debug)]
pub enum Owner {
    Visitor(String),
    Pupil { id: i64, class_id: i64 },
}

impl Owner {
    const fn pupil_id(&self) -> Option<i64> {
        if let Self::Pupil { id, .. } = self { Some(*id) } else { None }
    }

    fn key(&self) -> String {
        match self {
            Self::Visitor(id) => id.clone(),
            Self::Pupil { id, .. } => format!("pupil:{id}"),
        }
    }
}

/// A game as the browser sends it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, FromRow, ToSchema)]
pub struct Progress {
    /// The givens and the player's digits.
    #[schema(value_type = String)]
    pub board: Grid,
    /// Marks and colors. Only the browser reads them.
    pub notes: String,
    /// Moves to undo and redo. Only the browser reads them.
    pub history: String,
    /// The digits ever placed in each cell, between commas.
    pub tried: String,
    pub elapsed_ms: u32,
    pub hints: u32,
}

#[derive(Clone, Debug, FromRow)]
pub struct Game {
    #[sqlx(flatten)]
    pub progress: Progress,
    pub mistakes: u32,
    pub revision: u32,
    pub writer: String,
    pub serial: u32,
    pub updated_at: i64,
    pub advanced_at: i64,
    pub finished_at: Option<i64>,
    pub best_ms: Option<u32>,
}

/// Which game, and what its list entry should say about the puzzle.
pub struct GameKey<'a> {
    pub owner: &'a Owner,
    pub givens: &'a Grid,
    pub puzzle_id: Option<&'a str>,
    pub difficulty: Option<Difficulty>,
}

#[derive(FromRow)]
pub struct ListedGame {
    pub givens: Grid,
    pub board: Grid,
    pub elapsed_ms: u32,
    pub mistakes: u32,
    pub hints: u32,
    pub best_ms: Option<u32>,
    pub updated_at: i64,
    #[sqlx(flatten, try_from = "OptionalDifficulty")]
    pub difficulty: Option<Difficulty>,
    /// These three are of the saved puzzle, if there still is one.
    pub puzzle_id: Option<String>,
    pub title: Option<String>,
    pub level: Option<String>,
    /// Set if it was a daily puzzle.
    pub day: Option<i64>,
}

#[derive(FromRow)]
pub struct BestTime {
    pub grade: Grade,
    pub best_ms: u32,
    pub wins: u32,
}

impl Store {
    pub async fn game(&self, owner: &Owner, givens: &Grid) -> Result<Option<Game>> {
        let query = sqlx::query_as(
            "SELECT board, notes, history, tried, elapsed_ms, hints, mistakes, revision, writer, serial,
                    updated_at, advanced_at, finished_at, best_ms
             FROM games WHERE owner = ? AND givens = ?",
        );
        Ok(query.bind(owner.key()).bind(givens).fetch_optional(&self.reader).await?)
    }

    /// Writes what `decide` makes of the stored game, if anything, and returns the game as it then stands.
    ///
    /// Holding the one writer while deciding would make every player wait. So if another save gets in between,
    /// `decide` is asked again.
    pub async fn change_game(
        &self,
        key: &GameKey<'_>,
        mut decide: impl FnMut(Option<&Game>) -> Option<Game>,
    ) -> Result<Option<Game>> {
        loop {
            let old = self.game(key.owner, key.givens).await?;
            let Some(new) = decide(old.as_ref()) else { return Ok(old) };
            if write(&self.writer, key, &new, old.map(|old| old.revision)).await? {
                return Ok(Some(new));
            }
        }
    }

    /// The most recently played first.
    pub async fn games_of(&self, visitor: &str, limit: u32, offset: u32) -> Result<Vec<ListedGame>> {
        let query = sqlx::query_as(
            "SELECT g.givens, board, elapsed_ms, mistakes, hints, best_ms, updated_at, g.grade, g.seconds,
                    p.id AS puzzle_id, p.title, p.level, (SELECT max(day) FROM dailies WHERE givens = g.givens) AS day
             FROM games g LEFT JOIN puzzles p ON p.id = g.puzzle_id AND p.givens = g.givens AND p.deleted_at IS NULL
             WHERE owner = ? AND (board != g.givens OR notes != '' OR best_ms IS NOT NULL)
             ORDER BY updated_at DESC LIMIT ? OFFSET ?",
        );
        Ok(query.bind(visitor).bind(limit).bind(offset).fetch_all(&self.reader).await?)
    }

    pub async fn best_times(&self, visitor: &str) -> Result<Vec<BestTime>> {
        let query = sqlx::query_as(
            "SELECT grade, min(best_ms) AS best_ms, count(*) AS wins FROM games
             WHERE owner = ? AND best_ms IS NOT NULL AND grade IS NOT NULL GROUP BY grade",
        );
        Ok(query.bind(visitor).fetch_all(&self.reader).await?)
    }
}

/// Returns false if the stored game is no longer the one with `old_revision`.
async fn write(writer: &SqlitePool, key: &GameKey<'_>, game: &Game, old_revision: Option<u32>) -> sqlx::Result<bool> {
    let progress = &game.progress;
    sqlx::query(
        "INSERT INTO games (owner, givens, puzzle_id, grade, seconds, board, notes, tried, history, elapsed_ms, hints,
                            mistakes, revision, writer, serial, updated_at, advanced_at, finished_at, best_ms, pupil_id)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20)
         ON CONFLICT DO UPDATE SET
             puzzle_id = coalesce(?3, puzzle_id), grade = coalesce(?4, grade), seconds = coalesce(?5, seconds),
             board = ?6, notes = ?7, tried = ?8, history = ?9, elapsed_ms = ?10, hints = ?11, mistakes = ?12,
             revision = ?13, writer = ?14, serial = ?15, updated_at = ?16, advanced_at = ?17, finished_at = ?18,
             best_ms = ?19
         WHERE revision = ?21",
    )
    .bind(key.owner.key())
    .bind(key.givens)
    .bind(key.puzzle_id)
    .bind(key.difficulty.map(|difficulty| difficulty.grade))
    .bind(key.difficulty.map(|difficulty| difficulty.seconds))
    .bind(progress.board)
    .bind(&progress.notes)
    .bind(&progress.tried)
    .bind(&progress.history)
    .bind(progress.elapsed_ms)
    .bind(progress.hints)
    .bind(game.mistakes)
    .bind(game.revision)
    .bind(&game.writer)
    .bind(game.serial)
    .bind(game.updated_at)
    .bind(game.advanced_at)
    .bind(game.finished_at)
    .bind(game.best_ms)
    .bind(key.owner.pupil_id())
    .bind(old_revision)
    .execute(writer)
    .await
    .map(|written| written.rows_affected() > 0)
}
