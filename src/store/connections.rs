//! The connections that every query runs on.

use sqlx::{Sqlite, SqlitePool, Transaction};

use super::error::Result;

/// The database. SQLite allows one writer at a time, so writes queue fairly for a single
/// connection instead of polling its lock, while reads go on beside them.
#[derive(Clone)]
pub struct Store {
    pub(super) reader: SqlitePool,
    pub(super) writer: SqlitePool,
}

impl Store {
    /// Starts a transaction that may read and then write.
    pub(super) async fn begin(&self) -> Result<Transaction<'static, Sqlite>> {
        Ok(self.writer.begin_with("BEGIN IMMEDIATE").await?)
    }

    pub async fn ping(&self) -> Result<()> {
        sqlx::query("SELECT live FROM puzzle_totals").execute(&self.reader).await?;
        Ok(())
    }

    /// Closing the writer last folds the write-ahead log into the main file.
    pub async fn close(&self) {
        self.reader.close().await;
        self.writer.close().await;
    }
}
