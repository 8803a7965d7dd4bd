//! The puzzle that each pupil opened last.

use sqlx::FromRow;

use crate::clock;
use crate::db::{Result, Store};
use crate::web::play::SaveQueue;

#[derive(FromRow)]
pub struct OpenedPuzzle {
    pub pupil_id: i64,
    pub number: u32,
    pub opened_at: i64,
}

impl Store {
    /// Returns false, and changes nothing, if that puzzle is open already and the pupil has been there since the
    /// given moment. A reload then does not hide that they are stuck.
    pub async fn set_open_puzzle(&self, queue: &SaveQueue, id: i64, number: u32, here_since: i64) -> Result<bool> {
        let is_news = sqlx::query_scalar(
            "SELECT open_number != ?2 OR coalesce(opened_at, joined_at) < ?3 AND NOT EXISTS (
                 SELECT 1 FROM pupil_puzzles a JOIN games g ON g.owner = 'pupil:' || a.made_for AND g.givens = a.givens
                 WHERE a.pupil_id = ?1 AND number = ?2 AND updated_at >= ?3
             )
             FROM pupils WHERE id = ?1",
        );
        if is_news.bind(id).bind(number).bind(here_since).fetch_optional(&self.reader).await? != Some(true) {
            return Ok(false);
        }
        let (update, now) = ("UPDATE pupils SET open_number = ?, opened_at = ? WHERE id = ?", clock::now_ms());
        queue.execute(move || sqlx::query(update).bind(number).bind(now).bind(id)).await?;
        Ok(true)
    }

    /// For those pupils who have opened a puzzle since the one that joining led to.
    pub async fn opened_puzzles(&self, class_id: i64, pupil_id: Option<i64>) -> Result<Vec<OpenedPuzzle>> {
        let query = sqlx::query_as(
            "SELECT id AS pupil_id, open_number AS number, opened_at FROM pupils
             WHERE class_id = ? AND id = coalesce(?, id) AND opened_at IS NOT NULL",
        );
        Ok(query.bind(class_id).bind(pupil_id).fetch_all(&self.reader).await?)
    }
}
