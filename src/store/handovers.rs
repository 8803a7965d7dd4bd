//! Links that make another device the same visitor.

use sqlx::FromRow;

use super::connections::Store;
use super::error::Result;
use crate::clock;

#[derive(FromRow)]
pub struct Handover {
    pub visitor: String,
    /// The page to go on at.
    pub path: String,
}

impl Store {
    /// A visitor has one link at a time, so this ends their earlier one.
    pub async fn add_handover(&self, token: &str, handover: &Handover, expires_at: i64) -> Result<()> {
        sqlx::query("INSERT OR REPLACE INTO handovers (token, visitor, path, expires_at) VALUES (?, ?, ?, ?)")
            .bind(token)
            .bind(&handover.visitor)
            .bind(&handover.path)
            .bind(expires_at)
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    pub async fn handover(&self, token: &str) -> Result<Option<Handover>> {
        let query = sqlx::query_as("SELECT visitor, path FROM handovers WHERE token = ? AND expires_at > ?");
        Ok(query.bind(token).bind(clock::now_ms()).fetch_optional(&self.reader).await?)
    }

    /// Uses the link up, and gives its visitor what `newcomer` had. Of two games of one puzzle, the later stays.
    pub async fn redeem_handover(&self, token: &str, newcomer: &str) -> Result<Option<Handover>> {
        const TRANSFERS: [&str; 5] = [
            "DELETE FROM games WHERE owner = ?2
             AND updated_at <= (SELECT updated_at FROM games other WHERE owner = ?1 AND other.givens = games.givens)",
            // The higher revision makes the first device's open tabs merge with this game instead of overwriting it.
            "UPDATE OR REPLACE games SET owner = ?1, revision = revision
                 + coalesce((SELECT revision FROM games other WHERE owner = ?1 AND other.givens = games.givens), 0)
             WHERE owner = ?2",
            "UPDATE puzzles SET saved_by = ?1 WHERE saved_by = ?2 AND deleted_at IS NULL",
            "DELETE FROM vim_bests WHERE visitor = ?2
             AND score <= (SELECT score FROM vim_bests other WHERE visitor = ?1 AND other.level = vim_bests.level)",
            "UPDATE OR REPLACE vim_bests SET visitor = ?1 WHERE visitor = ?2",
        ];
        let mut transaction = self.begin().await?;
        let handover: Option<Handover> =
            sqlx::query_as("DELETE FROM handovers WHERE token = ? AND expires_at > ? RETURNING visitor, path")
                .bind(token)
                .bind(clock::now_ms())
                .fetch_optional(&mut *transaction)
                .await?;
        if let Some(Handover { visitor, .. }) = handover.as_ref().filter(|handover| handover.visitor != newcomer) {
            for statement in TRANSFERS {
                sqlx::query(statement).bind(visitor).bind(newcomer).execute(&mut *transaction).await?;
            }
        }
        transaction.commit().await?;
        Ok(handover)
    }

    pub async fn delete_expired_handovers(&self) -> Result<()> {
        let expired = sqlx::query("DELETE FROM handovers WHERE expires_at <= ?").bind(clock::now_ms());
        expired.execute(&self.writer).await?;
        Ok(())
    }
}
