//! The connections that every query runs on.

use std::sync::Arc;

use sqlx::{Sqlite, SqlitePool, Transaction};
use tokio::sync::Notify;

use super::error::Result;

/// The database. SQLite allows one writer at a time, so writes queue fairly for a single
/// connection instead of polling its lock, while reads go on beside them.
#[derive(Clone)]
pub struct Store {
    pub(super) reader: SqlitePool,
    pub(super) writer: SqlitePool,
    /// A query that deletes or replaces a name signals this, so that its traces are erased.
    pub(super) name_deleted: Arc<Notify>,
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
