//! The puzzles that a visitor can choose among.

use std::collections::HashMap;

use super::about::About;
use super::demos::demos;
use super::listing::PuzzleListing;
use crate::db::{ReadCache, Subject};
use crate::web::base::Visitor;
use crate::web::base::prelude::*;

/// How many of the visitor's own puzzles are listed.
const LENGTH: u32 = 30;
const MAX_REMEMBERED: u64 = 1000;

#[derive(Clone)]
pub struct Menu {
    /// The visitor's own puzzles and the featured ones, oldest first.
    saved: Arc<[PuzzleListing]>,
}

impl Menu {
    pub fn groups(&self) -> impl Iterator<Item = (Message, &[PuzzleListing])> {
        [(t!("puzzle-menu-demos"), demos()), (t!("puzzle-menu-saved"), &self.saved)]
            .into_iter()
            .filter(|(_, puzzles)| !puzzles.is_empty())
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
    /// By visitor. Those without a cookie share the empty id.
    cache: ReadCache<String, Menu>,
}

impl Service for Menus {
    fn new(app: &AppState) -> Self {
        Self { store: app.get(), cache: ReadCache::new(&app.get(), MAX_REMEMBERED, |_| 1) }
    }
}

impl Menus {
    pub async fn of(&self, visitor: &Visitor) -> Result<Menu> {
        let id = if visitor.is_new { String::new() } else { visitor.id.clone() };
        if let Some(menu) = self.cache.get(&id) {
            return Ok(menu);
        }
        let read_at = self.store.changes.now();
        let menu = self.read(&id).await?;
        self.cache.put(id, Subject::SavedPuzzles, read_at, menu.clone());
        Ok(menu)
    }

    async fn read(&self, visitor: &str) -> Result<Menu> {
        let mut saved = self.store.puzzles_saved_by(visitor, LENGTH).await?;
        saved.extend(self.store.featured_puzzles().await?);
        saved.sort_by_key(|puzzle| puzzle.created_at);
        saved.dedup_by_key(|puzzle| puzzle.created_at);
        // A menu shows no notes, and they would fill the cache.
        let listing = |saved| PuzzleListing { about: About::default(), ..PuzzleListing::saved(saved) };
        let mut listings: Vec<PuzzleListing> = saved.iter().map(listing).collect();
        number_equal_labels(&mut listings);
        Ok(Menu { saved: listings.into() })
    }
}

fn number_equal_labels(puzzles: &mut [PuzzleListing]) {
    let mut by_label: HashMap<Message, Vec<&mut PuzzleListing>> = HashMap::new();
    for puzzle in puzzles {
        by_label.entry(puzzle.label.clone()).or_default().push(puzzle);
    }
    for (label, puzzles) in by_label.into_iter().filter(|(_, puzzles)| puzzles.len() > 1) {
        for (index, puzzle) in puzzles.into_iter().enumerate() {
            puzzle.label = t!("puzzle-label-numbered", label = label, number = index + 1);
        }
    }
}
