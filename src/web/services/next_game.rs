//! What a visitor would play next.

use crate::store::Store;
use crate::store::game_lists::ListedGame;
use crate::sudoku::generate::grades_of;
use crate::sudoku::grid::Kind;
use crate::sudoku::logic::Grade;
use crate::web::error::Result;
use crate::web::input::visitor::Visitor;
use crate::web::urls;

/// Older games are left to My games.
const RECENT: u32 = 40;

/// The most recently played first.
pub async fn recent_games(store: &Store, visitor: &Visitor) -> Result<Vec<ListedGame>> {
    Ok(if visitor.is_new { Vec::new() } else { store.games_of(&visitor.id, RECENT, 0).await? })
}

/// Where to get a new puzzle of this kind, at the nearest grade that is on offer.
pub fn another_like(kind: Kind, grade: Grade) -> String {
    let nearest = grades_of(kind).take_while(|&offered| offered <= grade).last();
    nearest.map_or_else(|| "/new".to_owned(), |grade| urls::new_of_kind(&kind, grade))
}
