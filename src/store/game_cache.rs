//! The games in play, as they stand in the database, so that a move needs no read.
//!
//! `save_queue` puts each saved game here. Whatever else changes games calls `clear`.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use moka::policy::EvictionPolicy;
use moka::sync::Cache;

use super::games::Game;
use crate::sudoku::grid::Givens;

/// About 6,000 games with pencil marks.
const MAX_BYTES: u64 = 32 << 20;
const KEY_BYTES: usize = 400;
const MAX_VISITORS: u64 = 20_000;
/// This also bounds how long a change by another program goes unseen.
const LIFETIME: Duration = Duration::from_secs(60);

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct CacheKey {
    /// Taken before the database is read, so that what is read during a `clear` is never served.
    pub generation: u64,
    /// The `owner` column, which linked devices share.
    pub owner: String,
    pub givens: Givens,
}

pub(super) struct GameCache {
    generation: AtomicU64,
    /// `None` says that there is no such game.
    games: Cache<CacheKey, Option<Arc<Game>>>,
    /// By generation and cookie: the visitor that the cookie stands for.
    pub visitors: Cache<(u64, String), String>,
}

impl GameCache {
    pub fn new() -> Self {
        let games = Cache::builder()
            .eviction_policy(EvictionPolicy::lru())
            .weigher(|_, game: &Option<Arc<Game>>| (KEY_BYTES + game.as_deref().map_or(0, Game::bytes)) as u32)
            .max_capacity(MAX_BYTES)
            .time_to_live(LIFETIME);
        let visitors = Cache::builder().eviction_policy(EvictionPolicy::lru()).max_capacity(MAX_VISITORS);
        Self { generation: AtomicU64::new(0), games: games.build(), visitors: visitors.build() }
    }

    pub fn generation(&self) -> u64 {
        self.generation.load(Ordering::SeqCst)
    }

    pub fn get(&self, key: &CacheKey) -> Option<Option<Arc<Game>>> {
        self.games.get(key)
    }

    /// A game that was saved during the read is newer, so it stays and is returned.
    pub fn put_read(&self, key: CacheKey, game: Option<Game>) -> Option<Arc<Game>> {
        self.games.entry(key).or_insert(game.map(Arc::new)).into_value()
    }

    /// The caller must still hold the writer, so that no later change can come before this.
    pub fn put_saved(&self, owner: String, givens: Givens, game: Option<Arc<Game>>) {
        self.games.insert(CacheKey { generation: self.generation(), owner, givens }, game);
    }

    pub fn clear(&self) {
        self.generation.fetch_add(1, Ordering::SeqCst);
        self.games.invalidate_all();
    }
}
