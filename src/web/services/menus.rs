//! The puzzles that a visitor can choose among.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use moka::policy::EvictionPolicy;
use moka::sync::Cache;

use super::demos::demos;
use super::listing::PuzzleListing;
use crate::store::Store;
use crate::web::error::Result;
use crate::web::input::visitor::Visitor;

/// How many of the visitor's own puzzles are listed.
const LENGTH: u32 = 30;
const MAX_REMEMBERED: u64 = 1000;

#[derive(Clone)]
pub struct Menu {
    /// The visitor's own puzzles and the featured ones, oldest first.
    saved: Arc<[PuzzleListing]>,
}

impl Menu {
    pub fn groups(&self) -> impl Iterator<Item = (&'static str, &[PuzzleListing])> {
        [("Demos", demos()), ("Live Puzzles", &self.saved)].into_iter().filter(|(_, puzzles)| !puzzles.is_empty())
    }

    /// Gives a saved puzzle the number that it has in this menu.
    pub fn relabel(&self, listing: &mut PuzzleListing) {
        if let Some(listed) = self.saved.iter().find(|listed| listed.id == listing.id) {
            listing.label.clone_from(&listed.label);
        }
    }
}

/// Remembers menus, which spares most pages two queries.
pub struct Menus {
    store: Store,
    /// Counts the changes to saved puzzles. It is in the key, so a menu read during a change is never served.
    generation: AtomicU64,
    /// By generation and visitor. Those without a cookie share the empty id.
    cache: Cache<(u64, String), Menu>,
}

impl Menus {
    pub fn new(store: Store) -> Self {
        let cache = Cache::builder().max_capacity(MAX_REMEMBERED).eviction_policy(EvictionPolicy::lru()).build();
        Self { store, generation: AtomicU64::new(0), cache }
    }

    pub async fn of(&self, visitor: &Visitor) -> Result<Menu> {
        let id = if visitor.is_new { "" } else { &visitor.id };
        let key = (self.generation.load(Ordering::SeqCst), id.to_owned());
        if let Some(menu) = self.cache.get(&key) {
            return Ok(menu);
        }
        let menu = self.read(id).await?;
        self.cache.insert(key, menu.clone());
        Ok(menu)
    }

    /// The services that change saved puzzles call this afterward.
    pub(super) fn invalidate(&self) {
        self.generation.fetch_add(1, Ordering::SeqCst);
        self.cache.invalidate_all();
    }

    async fn read(&self, visitor: &str) -> Result<Menu> {
        let mut saved = self.store.puzzles_saved_by(visitor, LENGTH).await?;
        saved.extend(self.store.featured_puzzles().await?);
        saved.sort_by_key(|puzzle| puzzle.created_at);
        saved.dedup_by_key(|puzzle| puzzle.created_at);
        let mut listings: Vec<PuzzleListing> = saved.iter().map(PuzzleListing::saved).collect();
        number_equal_labels(&mut listings);
        Ok(Menu { saved: listings.into() })
    }
}

fn number_equal_labels(puzzles: &mut [PuzzleListing]) {
    let mut by_label: HashMap<String, Vec<&mut PuzzleListing>> = HashMap::new();
    for puzzle in puzzles {
        by_label.entry(puzzle.label.clone()).or_default().push(puzzle);
    }
    for (label, puzzles) in by_label.into_iter().filter(|(_, puzzles)| puzzles.len() > 1) {
        for (index, puzzle) in puzzles.into_iter().enumerate() {
            puzzle.label = format!("{label} {}", index + 1);
        }
    }
}
