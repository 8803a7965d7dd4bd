//! The games in play, as they stand in the database, so that a move or a board needs no read.

use super::games_sql::{Detail, Game, Owner};
use crate::db::ReadCache;
use crate::sudoku::grid::Givens;
use crate::web::base::prelude::*;

/// About 15,000 outlines, or 3,000 whole games with pencil marks.
const MAX_BYTES: u64 = 16 << 20;
const KEY_BYTES: usize = 400;
const MAX_VISITORS: u64 = 20_000;

#[derive(Clone)]
pub struct CachedGame {
    /// `None` says that there is no such game.
    pub game: Option<Arc<Game>>,
    detail: Detail,
}

impl CachedGame {
    /// Thousands of pupils play at once, and their moves need only an outline.
    pub fn of(owner: &Owner, mut game: Option<Game>) -> Self {
        let mut detail = Detail::Whole;
        if let (Owner::Pupil { .. }, Some(Game { progress, .. })) = (owner, &mut game) {
            (progress.history, progress.facts, detail) = (String::new(), None, Detail::Outline);
        }
        Self { game: game.map(Arc::new), detail }
    }

    pub fn has(&self, detail: Detail) -> bool {
        self.detail == Detail::Whole || detail == Detail::Outline
    }
}

pub struct GameCache {
    /// By the `owner` column, which linked devices share.
    pub games: ReadCache<(String, Givens), CachedGame>,
    /// By cookie: the visitor that it stands for.
    pub visitors: ReadCache<String, String>,
}

impl Service for GameCache {
    fn new(app: &AppState) -> Self {
        let bytes = |cached: &CachedGame| (KEY_BYTES + cached.game.as_deref().map_or(0, Game::bytes)) as u32;
        Self {
            games: ReadCache::new(&app.get(), MAX_BYTES, bytes),
            visitors: ReadCache::new(&app.get(), MAX_VISITORS, |_| 1),
        }
    }
}
