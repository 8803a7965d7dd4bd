//! The games that a visitor played last.

use super::sql::ListedGame;
use crate::db::Store;
use crate::web::base::{Result, Visitor};

/// Older games are left to My games.
const RECENT: u32 = 40;

/// The most recently played first.
pub async fn recent_games(store: &Store, visitor: &Visitor) -> Result<Vec<ListedGame>> {
    Ok(if visitor.is_new { Vec::new() } else { store.games_of(&visitor.id, RECENT, 0).await? })
}
