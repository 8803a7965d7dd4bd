//! The puzzles that a visitor can choose among.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Named, demos};
use crate::web::app::App;
use crate::web::error::Result;
use crate::web::visitor::Visitor;

/// How many of the visitor's own puzzles, and how many featured ones, are listed.
const LENGTH: u32 = 30;
const MOST_REMEMBERED: usize = 1000;

#[derive(Clone)]
pub struct Menu {
    /// The visitor's own puzzles and the featured ones, oldest first.
    live: Arc<[Named]>,
}

/// Spares most pages two queries.
#[derive(Default)]
pub struct Menus(Mutex<Remembered>);

#[derive(Default)]
struct Remembered {
    /// By visitor. Those without a cookie share the empty id.
    menus: HashMap<String, Menu>,
    /// Tells whether a puzzle changed while a menu was being read.
    changes: u64,
}

impl Menus {
    fn lock(&self) -> MutexGuard<'_, Remembered> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Call this after any change to saved puzzles.
    pub fn forget(&self) {
        let mut remembered = self.lock();
        remembered.menus.clear();
        remembered.changes += 1;
    }
}

impl Menu {
    pub async fn of(app: &App, visitor: &Visitor) -> Result<Self> {
        let id = if visitor.is_new { "" } else { &visitor.id };
        let changes = match &*app.catalog.menus.lock() {
            Remembered { menus, .. } if let Some(menu) = menus.get(id) => return Ok(menu.clone()),
            Remembered { changes, .. } => *changes,
        };
        let menu = Self::read(app, id).await?;
        let mut remembered = app.catalog.menus.lock();
        if remembered.menus.len() >= MOST_REMEMBERED {
            remembered.menus.clear();
        }
        if remembered.changes == changes {
            remembered.menus.insert(id.to_owned(), menu.clone());
        }
        Ok(menu)
    }

    async fn read(app: &App, visitor: &str) -> Result<Self> {
        let mut saved = app.store.puzzles_saved_by(visitor, LENGTH).await?;
        saved.extend(app.store.featured_puzzles(LENGTH).await?);
        saved.sort_by_key(|puzzle| puzzle.created_at);
        saved.dedup_by_key(|puzzle| puzzle.created_at);
        let mut live: Vec<Named> = saved.iter().map(Named::saved).collect();
        number_equal_labels(&mut live);
        Ok(Self { live: live.into() })
    }

    pub fn groups(&self) -> impl Iterator<Item = (&'static str, &[Named])> {
        [("Demos", demos()), ("Live Puzzles", &self.live)].into_iter().filter(|(_, puzzles)| !puzzles.is_empty())
    }

    /// Gives a saved puzzle the number that it has in this menu.
    pub fn relabel(&self, named: &mut Named) {
        if let Some(listed) = self.live.iter().find(|listed| listed.id == named.id) {
            named.label.clone_from(&listed.label);
        }
    }
}

fn number_equal_labels(puzzles: &mut [Named]) {
    let mut alike: HashMap<String, Vec<&mut Named>> = HashMap::new();
    for puzzle in puzzles {
        alike.entry(puzzle.label.clone()).or_default().push(puzzle);
    }
    for (label, puzzles) in alike.into_iter().filter(|(_, puzzles)| puzzles.len() > 1) {
        for (index, puzzle) in puzzles.into_iter().enumerate() {
            puzzle.label = format!("{label} {}", index + 1);
        }
    }
}
