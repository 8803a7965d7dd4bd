//! How the database itself is doing.

use sqlx::{FromRow, SqliteExecutor};

use super::connections::Store;
use super::error::Result;
use crate::clock;

#[derive(FromRow)]
pub struct Status {
    pub bytes: u64,
    pub classes: u32,
    pub backed_up_at: Option<i64>,
}

impl Store {
    pub async fn status(&self) -> Result<Status> {
        let query = sqlx::query_as(
            "SELECT page_count * page_size AS bytes, (SELECT count(*) FROM classes) AS classes, backed_up_at
             FROM status, pragma_page_count, pragma_page_size",
        );
        Ok(query.fetch_one(&self.reader).await?)
    }

    /// Fails while writes do.
    pub async fn probe(&self) -> Result<()> {
        Ok(write_probe(&self.writer).await?)
    }
}

pub(super) async fn write_probe(executor: impl SqliteExecutor<'_>) -> sqlx::Result<()> {
    // SQLite skips a write that changes nothing.
    let query = sqlx::query("UPDATE status SET probed_at = max(?, probed_at + 1)");
    query.bind(clock::now_ms()).execute(executor).await.map(drop)
}

pub(super) async fn note_backup(executor: impl SqliteExecutor<'_>) -> sqlx::Result<()> {
    sqlx::query("UPDATE status SET backed_up_at = ?").bind(clock::now_ms()).execute(executor).await.map(drop)
}
