//! Passing a puzzle between two entries that are one child.

use sqlx::SqliteConnection;

use crate::db::{Result, Store};

impl Store {
    /// A board that was open during a merge may be won afterward. That win becomes the result, unless there is one.
    pub async fn take_merged_win(&self, kept: i64, holder: i64, number: u32) -> Result<()> {
        let mut transaction = self.begin().await?;
        let is_first = sqlx::query_scalar(
            "SELECT count(*) = 1 AND min(pupil_id) = ?2 AND (SELECT merged_into IS ?1 FROM pupils WHERE id = ?2)
             FROM pupil_puzzles WHERE pupil_id IN (?1, ?2) AND number = ?3 AND is_done",
        );
        if is_first.bind(kept).bind(holder).bind(number).fetch_one(&mut *transaction).await? {
            exchange_copies(&mut transaction, kept, holder, number).await?;
        }
        transaction.commit().await?;
        Ok(())
    }
}

/// Swaps two entries' copies of a puzzle. Their games stay as they are, so a save cannot land in the wrong one.
pub async fn exchange_copies(connection: &mut SqliteConnection, one: i64, other: i64, number: u32) -> sqlx::Result<()> {
    // The rows pass through a number that nobody has.
    for statement in [
        "UPDATE pupil_puzzles SET number = -number, first_pupil_id = made_for WHERE pupil_id IN (?1, ?2) AND number = ?3",
        "UPDATE pupil_puzzles SET pupil_id = ?1 + ?2 - pupil_id, number = ?3 WHERE pupil_id IN (?1, ?2) AND number = -?3",
    ] {
        sqlx::query(statement).bind(one).bind(other).bind(number).execute(&mut *connection).await?;
    }
    Ok(())
}
