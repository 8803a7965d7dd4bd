//! All SQL, one file for each group of tables.

pub mod admin;
mod backup;
pub mod classes;
mod columns;
pub mod dailies;
pub mod games;
pub mod handovers;
mod open;
pub mod pupils;
pub mod puzzles;
pub mod vim;

use sqlx::{Sqlite, SqlitePool, Transaction};

pub use backup::back_up;

pub type Result<T> = std::result::Result<T, sqlx::Error>;

/// The database. SQLite allows one writer at a time, so writes queue fairly for a single
/// connection instead of polling its lock, while reads go on beside them.
#[derive(Clone)]
pub struct Store {
    reader: SqlitePool,
    writer: SqlitePool,
}

impl Store {
    /// Starts a transaction that may read and then write.
    async fn begin(&self) -> Result<Transaction<'static, Sqlite>> {
        self.writer.begin_with("BEGIN IMMEDIATE").await
    }

    pub async fn ping(&self) -> Result<()> {
        sqlx::query("SELECT live FROM puzzle_totals").execute(&self.reader).await.map(drop)
    }

    /// Closing the writer last folds the write-ahead log into the main file.
    pub async fn close(&self) {
        self.reader.close().await;
        self.writer.close().await;
    }
}

/// Why the database cannot serve a request for now, if the error is one that passes.
pub fn outage(error: &sqlx::Error) -> Option<&'static str> {
    const BUSY: i32 = 5;
    const LOCKED: i32 = 6;
    const IO_ERROR: i32 = 10;
    const FULL: i32 = 13;
    const CANNOT_OPEN: i32 = 14;
    match error {
        sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed => Some("The database is busy."),
        // The low byte of an extended result code is the primary code.
        sqlx::Error::Database(cause) => match cause.code()?.parse::<i32>().ok()? & 0xff {
            BUSY | LOCKED => Some("The database is locked by another program."),
            FULL | IO_ERROR | CANNOT_OPEN => Some("The server's disk is full or cannot be written."),
            _ => None,
        },
        _ => None,
    }
}
