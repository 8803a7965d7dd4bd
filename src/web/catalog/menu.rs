//! The puzzles that a visitor can choose among.

use std::collections::HashMap;

use super::{Named, demos};
use crate::web::app::App;
use crate::web::error::Result;
use crate::web::visitor::Visitor;

/// How many of the visitor's own puzzles, and how many featured ones, are listed.
pub const LENGTH: u32 = 30;

pub struct Menu {
    /// The visitor's own puzzles and the featured ones, oldest first.
    live: Vec<Named>,
}

impl Menu {
    pub async fn of(app: &App, visitor: &Visitor) -> Result<Self> {
        let mut saved =
            if visitor.is_new { Vec::new() } else { app.store.puzzles_saved_by(&visitor.id, LENGTH).await? };
        saved.extend_from_slice(&app.featured().await?);
        saved.sort_by_key(|puzzle| puzzle.created_at);
        saved.dedup_by_key(|puzzle| puzzle.created_at);
        let mut live: Vec<Named> = saved.iter().map(Named::saved).collect();
        number_equal_labels(&mut live);
        Ok(Self { live })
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
