//! Finished attempts. Later play never changes one.

use sqlx::SqliteConnection;

use super::visitors::visitor_of;
use crate::sudoku::grid::Givens;
use crate::sudoku::logic::review::Timeline;

#[derive(Clone, Debug)]
pub struct Win {
    /// Names the attempt. Of two wins with one name, the first stays.
    pub attempt: String,
    pub elapsed_ms: u32,
    pub mistakes: u32,
    pub hints: u32,
    pub finished_at: i64,
    pub timeline: Option<Timeline>,
}

/// Must run in a transaction in which the game exists.
pub(super) async fn add(
    connection: &mut SqliteConnection,
    owner: &str,
    givens: &Givens,
    wins: &[Win],
) -> sqlx::Result<()> {
    for win in wins {
        sqlx::query(concat!(
            "INSERT OR IGNORE INTO wins
                 (owner, givens, pupil_id, attempt, elapsed_ms, mistakes, hints, finished_at, timeline)
             SELECT owner, givens, pupil_id, ?3, ?4, ?5, ?6, ?7, ?8 FROM games WHERE givens = ?2 AND owner = ",
            visitor_of!("?1")
        ))
        .bind(owner)
        .bind(givens)
        .bind(&win.attempt)
        .bind(win.elapsed_ms)
        .bind(win.mistakes)
        .bind(win.hints)
        .bind(win.finished_at)
        .bind(&win.timeline)
        .execute(&mut *connection)
        .await?;
    }
    sum_up(connection, owner, givens).await
}

/// Copies the best time and the date of the first win to the game, where lists and triggers read them.
pub(super) async fn sum_up(connection: &mut SqliteConnection, owner: &str, givens: &Givens) -> sqlx::Result<()> {
    sqlx::query(concat!(
        "UPDATE games SET (best_ms, finished_at) = (
             SELECT min(w.elapsed_ms), coalesce(games.finished_at, min(w.finished_at))
             FROM wins w WHERE w.owner = games.owner AND w.givens = games.givens
         ) WHERE givens = ?2 AND owner = ",
        visitor_of!("?1")
    ))
    .bind(owner)
    .bind(givens)
    .execute(connection)
    .await?;
    Ok(())
}
