//! When a class was last in use.

use sqlx::SqliteConnection;

use crate::clock;

/// Puts off the deletion of an idle class.
pub async fn note_activity(connection: &mut SqliteConnection, class_id: i64) -> sqlx::Result<()> {
    let query = sqlx::query("UPDATE classes SET active_at = ? WHERE id = ?");
    query.bind(clock::now_ms()).bind(class_id).execute(connection).await?;
    Ok(())
}
