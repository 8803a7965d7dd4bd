//! The games in play, as they stand in the database, so that a move needs no read.
//!
//! `save_queue` puts each saved game here. Whatever else changes games calls `clear`.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use moka::policy::EvictionPolicy;
use moka::sync::Cache;

use super::games::{Detail, Game, Owner};
use crate::sudoku::grid::Givens;

/// About 15,000 outlines, or 3,000 whole games with pencil marks.
const MAX_BYTES: u64 = 16 << 20;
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

#[derive(Clone)]
pub(super) struct Known {
    /// `None` says that there is no such game.
    pub game: Option<Arc<Game>>,
    detail: Detail,
}

impl Known {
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

pub(super) struct GameCache {
    generation: AtomicU64,
    games: Cache<CacheKey, Known>,
    /// By generation and cookie: the visitor that the cookie stands for.
    pub visitors: Cache<(u64, String), String>,
}

impl GameCache {
    pub fn new() -> Self {
        let games = Cache::builder()
            .eviction_policy(EvictionPolicy::lru())
            .weigher(|_, known: &Known| (KEY_BYTES + known.game.as_deref().map_or(0, Game::bytes)) as u32)
            .max_capacity(MAX_BYTES)
            .time_to_live(LIFETIME);
        let visitors = Cache::builder().eviction_policy(EvictionPolicy::lru()).max_capacity(MAX_VISITORS);
        Self { generation: AtomicU64::new(0), games: games.build(), visitors: visitors.build() }
    }

    pub fn generation(&self) -> u64 {
        self.generation.load(Ordering::SeqCst)
    }

    pub fn get(&self, key: &CacheKey) -> Option<Known> {
        self.games.get(key)
    }

    /// A game that was saved during the read is newer, so it stays.
    pub fn put_read(&self, key: CacheKey, known: Known) {
        self.games.entry(key).or_insert(known);
    }

    /// The caller must still hold the writer, so that no later change can come before this.
    pub fn put_saved(&self, owner: String, givens: Givens, known: Known) {
        self.games.insert(CacheKey { generation: self.generation(), owner, givens }, known);
    }

    pub fn clear(&self) {
        self.generation.fetch_add(1, Ordering::SeqCst);
        self.games.invalidate_all();
    }
}
