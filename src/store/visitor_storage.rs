//! How much visitors store, and who has not been back.

use super::connections::Store;
use super::error::Result;
use super::visitors::visitor_of;

/// About what a win takes up, with its timeline.
pub const WIN_BYTES: i64 = 1200;

impl Store {
    /// Their games, counted as `Game::bytes` does, and their wins.
    pub async fn stored_bytes(&self, visitor: &str) -> Result<i64> {
        let query = sqlx::query_scalar(concat!(
            "SELECT (SELECT coalesce(sum(400 + octet_length(notes) + octet_length(history) + octet_length(tried)
                                     + coalesce(octet_length(facts), 0) + octet_length(unmerged)), 0)
                     FROM games WHERE owner = key)
                  + (SELECT count(*) * ?2 FROM wins WHERE owner = key)
             FROM (SELECT ",
            visitor_of!("?1"),
            " AS key)"
        ));
        Ok(query.bind(visitor).bind(WIN_BYTES).fetch_one(&self.reader).await?)
    }

    /// Deletes the games and wins of those who have saved none since then.
    pub async fn delete_games_of_visitors_idle_since(&self, moment: i64) -> Result<()> {
        let idle = sqlx::query_scalar::<_, String>(
            "SELECT owner FROM games WHERE pupil_id IS NULL GROUP BY owner HAVING max(updated_at) < ?",
        );
        let idle = idle.bind(moment).fetch_all(&self.reader).await?;
        // Short transactions let moves in between.
        for visitors in idle.chunks(20) {
            let mut transaction = self.begin().await?;
            for visitor in visitors {
                let query = sqlx::query(
                    "DELETE FROM games WHERE owner = ?1 AND (SELECT max(updated_at) FROM games WHERE owner = ?1) < ?2;
                     DELETE FROM wins WHERE owner = ?1 AND NOT EXISTS (SELECT 1 FROM games WHERE owner = ?1)",
                );
                query.bind(visitor).bind(moment).execute(&mut *transaction).await?;
            }
            transaction.commit().await?;
        }
        if !idle.is_empty() {
            self.after_deletion();
        }
        Ok(())
    }
}
