//! The puzzles of each day.

use sqlx::FromRow;

use super::connections::Store;
use super::error::Result;
use super::visitors::visitor_of;
use crate::clock::DAY_MS;
use crate::sudoku::logic::Grade;
use crate::sudoku::rated::RatedPuzzle;

#[derive(FromRow)]
pub struct DailyWin {
    pub day: i64,
    pub grade: Grade,
    pub best_ms: u32,
}

impl Store {
    pub async fn dailies(&self, day: i64) -> Result<Vec<RatedPuzzle>> {
        let query = sqlx::query_as("SELECT givens, solution, grade, seconds FROM dailies WHERE day = ?");
        Ok(query.bind(day).fetch_all(&self.reader).await?)
    }

    /// The first puzzle stored for a day and grade stays.
    pub async fn add_daily(&self, day: i64, rated: &RatedPuzzle) -> Result<()> {
        sqlx::query("INSERT OR IGNORE INTO dailies (day, grade, givens, solution, seconds) VALUES (?, ?, ?, ?, ?)")
            .bind(day)
            .bind(rated.difficulty.grade)
            .bind(rated.puzzle.givens())
            .bind(rated.puzzle.solution())
            .bind(rated.difficulty.seconds.unwrap_or(0))
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    /// Daily puzzles won on their day or the next, newest first. The extra day forgives a game across midnight.
    pub async fn daily_wins(&self, visitor: &str) -> Result<Vec<DailyWin>> {
        let query = sqlx::query_as(concat!(
            "SELECT day, grade, min(elapsed_ms) AS best_ms FROM wins JOIN dailies USING (givens) WHERE owner = ",
            visitor_of!("?1"),
            " AND finished_at / ?2 BETWEEN day AND day + 1 GROUP BY day, grade ORDER BY day DESC"
        ));
        Ok(query.bind(visitor).bind(DAY_MS).fetch_all(&self.reader).await?)
    }
}
