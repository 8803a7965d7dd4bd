//! Clearing the traces that deleted names leave in the database's files.

use std::time::Duration;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};

use super::connections::Store;
use super::error::Result;

/// Saves queue behind this work, so it does not wait long for a lock.
const LOCK_WAIT: Duration = Duration::from_millis(200);
/// Writing a database of this size afresh holds saves up for about a fifth of a second.
const MAX_VACUUM_BYTES: i64 = 32 << 20;

impl Store {
    /// Returns once a name has been deleted or replaced since the last call.
    pub async fn wait_for_deleted_name(&self) {
        self.name_deleted.notified().await;
    }

    /// Writes a small database afresh, and of a large one the tables that hold pupils' and teachers' words.
    ///
    /// `secure_delete` zeroes a deleted row, but not the copies that SQLite left behind when it moved the row between
    /// pages. Emptying a table zeroes all its pages. These tables must have no trigger on INSERT or DELETE.
    pub async fn rewrite_names(&self) -> Result<()> {
        let _other_writes_wait = self.writer.acquire().await?;
        // Without foreign keys, emptying a table deletes nothing from the others.
        let mut connection =
            self.erasing_options().foreign_keys(false).pragma("temp_store", "MEMORY").connect().await?;
        let size =
            sqlx::query_scalar::<_, i64>("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
        if size.fetch_one(&mut connection).await? <= MAX_VACUUM_BYTES {
            sqlx::query("VACUUM").execute(&mut connection).await?;
            return Ok(connection.close().await?);
        }
        let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
        sqlx::query(
            "CREATE TEMP TABLE kept_classes AS SELECT * FROM classes;
             CREATE TEMP TABLE kept_pupils AS SELECT * FROM pupils;
             CREATE TEMP TABLE kept_assignments AS SELECT * FROM assignments;
             DELETE FROM assignments;
             INSERT INTO assignments SELECT * FROM kept_assignments;
             DELETE FROM classes;
             DELETE FROM pupils;
             INSERT INTO classes SELECT * FROM kept_classes;
             INSERT INTO pupils SELECT * FROM kept_pupils;",
        )
        .execute(&mut *transaction)
        .await?;
        transaction.commit().await?;
        Ok(connection.close().await?)
    }

    /// Moves the write-ahead log into the main file and cuts it to nothing. False if a long read, such as a backup,
    /// still needs it.
    pub async fn empty_log(&self) -> Result<bool> {
        let _other_writes_wait = self.writer.acquire().await?;
        let mut connection = self.erasing_options().connect().await?;
        let is_blocked: bool = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut connection).await?;
        connection.close().await?;
        Ok(!is_blocked)
    }

    /// For a connection of its own, so that the writer's settings never change.
    fn erasing_options(&self) -> SqliteConnectOptions {
        self.writer.connect_options().as_ref().clone().busy_timeout(LOCK_WAIT)
    }
}
