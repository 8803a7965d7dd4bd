//! How much visitors store.

use crate::db::{Result, Store, visitor_of};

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
}
