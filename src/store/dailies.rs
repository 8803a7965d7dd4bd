//! The puzzles of each day.

use sqlx::FromRow;

use super::puzzles::RatedPuzzle;
use super::{Result, Store};
use crate::clock::DAY_MS;
use crate::sudoku::logic::Grade;

#[derive(FromRow)]
pub struct DailyWin {
    pub day: i64,
    pub grade: Grade,
    pub best_ms: u32,
}

impl Store {
    pub async fn dailies(&self, day: i64) -> Result<Vec<RatedPuzzle>> {
        sqlx::query_as("SELECT * FROM dailies WHERE day = ?").bind(day).fetch_all(&self.reader).await
    }

    /// The first puzzle stored for a day and grade stays.
    pub async fn add_daily(&self, day: i64, puzzle: &RatedPuzzle) -> Result<()> {
        sqlx::query("INSERT OR IGNORE INTO dailies VALUES (?, ?, ?, ?, ?)")
            .bind(day)
            .bind(puzzle.difficulty.grade.slug())
            .bind(puzzle.givens)
            .bind(puzzle.solution)
            .bind(puzzle.difficulty.seconds)
            .execute(&self.writer)
            .await
            .map(drop)
    }

    /// Daily puzzles won on their day or the next, newest first. The extra day forgives a game across midnight.
    pub async fn daily_wins(&self, visitor: &str) -> Result<Vec<DailyWin>> {
        sqlx::query_as(
            "SELECT day, d.grade, best_ms FROM games g JOIN dailies d ON d.givens = g.givens
             WHERE owner = ? AND finished_at / ? BETWEEN day AND day + 1 ORDER BY day DESC",
        )
        .bind(visitor)
        .bind(DAY_MS)
        .fetch_all(&self.reader)
        .await
    }
}
