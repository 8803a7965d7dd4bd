//! The puzzles of each day.

use sqlx::FromRow;

use crate::db::{Result, Store, visitor_of};
use crate::sudoku::daily::Slot;
use crate::sudoku::grid::Givens;
use crate::sudoku::logic::Grade;
use crate::sudoku::rated::RatedPuzzle;
use crate::web::play::record_ms;

/// A visitor's game of a daily puzzle.
#[derive(FromRow)]
pub struct DailyGame {
    pub day: i64,
    pub grade: Grade,
    pub givens: Givens,
    /// Of its fastest timed win.
    pub best_ms: Option<u32>,
    /// When it was first won and, if that is known, on which day where the visitor then was.
    pub won_at: Option<i64>,
    pub won_on: Option<i64>,
    /// That win is from when the day turned at midnight UTC.
    pub is_from_utc_days: bool,
}

impl DailyGame {
    pub const fn slot(&self) -> Slot {
        Slot::of(&self.givens, self.grade)
    }
}

impl Store {
    pub async fn dailies(&self, day: i64) -> Result<Vec<RatedPuzzle>> {
        let query = sqlx::query_as("SELECT givens, solution, grade, seconds FROM dailies WHERE day = ?");
        Ok(query.bind(day).fetch_all(&self.reader).await?)
    }

    /// The first puzzle stored for a day and slot stays.
    pub async fn add_daily(&self, day: i64, rated: &RatedPuzzle) -> Result<()> {
        sqlx::query(
            "INSERT OR IGNORE INTO dailies (day, slot, grade, givens, solution, seconds) VALUES (?, ?, ?, ?, ?, ?)",
        )
        .bind(day)
        .bind(Slot::of_puzzle(rated).to_string())
        .bind(rated.difficulty.grade)
        .bind(rated.puzzle.givens())
        .bind(rated.puzzle.solution())
        .bind(rated.difficulty.seconds.unwrap_or(0))
        .execute(&self.writer)
        .await?;
        Ok(())
    }

    /// Those that were begun or won.
    pub async fn daily_games(&self, visitor: &str) -> Result<Vec<DailyGame>> {
        let query = sqlx::query_as(concat!(
            "SELECT day, d.grade, g.givens, w.finished_at AS won_at, w.local_day AS won_on,
                    coalesce(w.finished_at < (SELECT local_days_since FROM status), 0) AS is_from_utc_days, ",
            record_ms!(),
            " AS best_ms
             FROM games g CROSS JOIN dailies d USING (givens)
             LEFT JOIN wins w ON w.rowid =
                 (SELECT rowid FROM wins WHERE owner = g.owner AND givens = g.givens ORDER BY finished_at LIMIT 1)
             WHERE (g.best_ms IS NOT NULL OR board != substr(g.givens, 1, 81) OR notes != '') AND g.owner = ",
            visitor_of!("?1")
        ));
        Ok(query.bind(visitor).fetch_all(&self.reader).await?)
    }
}
