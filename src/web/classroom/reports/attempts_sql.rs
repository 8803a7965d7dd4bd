//! Every attempt of a pupil's: each win and each game that has none yet, also of entries that were merged into theirs.

use sqlx::FromRow;

use super::progress_sql::Lateness;
use crate::db::{Result, Store};

#[derive(FromRow)]
pub struct Attempt {
    /// The puzzle's, within the class.
    pub number: u32,
    pub is_won: bool,
    pub elapsed_ms: u32,
    pub untimed: bool,
    pub mistakes: Option<u32>,
    pub hints: Option<u32>,
    /// When it was won, or last played.
    pub played_at: i64,
    #[sqlx(flatten)]
    pub lateness: Lateness,
}

impl Store {
    /// By puzzle, and then by time.
    pub async fn pupil_attempts(&self, pupil_id: i64) -> Result<Vec<Attempt>> {
        let query = sqlx::query_as(
            "WITH own AS (
                 SELECT 'pupil:' || made_for AS owner, givens, number, is_done FROM pupil_puzzles
                 WHERE pupil_id IN (SELECT id FROM pupils WHERE id = ?1 OR merged_into = ?1)
             )
             SELECT number, TRUE AS is_won, elapsed_ms, untimed, mistakes, hints, finished_at AS played_at,
                    late_at, is_made_late
             FROM own CROSS JOIN wins USING (owner, givens)
             UNION ALL
             SELECT number, FALSE, elapsed_ms, untimed, mistakes, hints, updated_at, late_at, FALSE
             FROM own CROSS JOIN games USING (owner, givens)
             WHERE NOT is_done AND (board != substr(givens, 1, 81) OR mistakes + hints > 0)
             ORDER BY number, played_at",
        );
        Ok(query.bind(pupil_id).fetch_all(&self.reader).await?)
    }
}
