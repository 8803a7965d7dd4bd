//! Personal bests in Vim Sudoku.

use serde::Serialize;
use sqlx::FromRow;
use utoipa::ToSchema;

use super::{Result, Store};

#[derive(Clone, Serialize, FromRow, ToSchema)]
pub struct VimBest {
    pub level: String,
    pub score: u32,
    pub seconds: u32,
    pub keystrokes: u32,
}

impl Store {
    pub async fn vim_bests(&self, visitor: &str) -> Result<Vec<VimBest>> {
        sqlx::query_as("SELECT * FROM vim_bests WHERE visitor = ?").bind(visitor).fetch_all(&self.reader).await
    }

    /// Returns whether the result beat the visitor's best at its level.
    pub async fn offer_vim_best(&self, visitor: &str, result: &VimBest) -> Result<bool> {
        let written = sqlx::query(
            "INSERT INTO vim_bests VALUES (?1, ?2, ?3, ?4, ?5)
             ON CONFLICT DO UPDATE SET score = ?3, seconds = ?4, keystrokes = ?5 WHERE ?3 > score",
        )
        .bind(visitor)
        .bind(&result.level)
        .bind(result.score)
        .bind(result.seconds)
        .bind(result.keystrokes)
        .execute(&self.writer)
        .await?;
        Ok(written.rows_affected() > 0)
    }
}
