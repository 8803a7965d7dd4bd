//! Puzzles as pages name them, and what is remembered about them between requests.

mod demos;
mod menu;
mod named;

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

pub use self::demos::{BACKTRACKING_DEMO, demos};
pub use self::menu::{Menu, Menus};
pub use self::named::{Named, Pick, daily_label, saved_label};
use super::app::App;
use super::error::{Error, Result};
use crate::store::puzzles::Difficulty;
use crate::sudoku::grid::Grid;
use crate::sudoku::logic::{Assessment, assess};
use crate::sudoku::puzzle::Puzzle;

/// At this many the memory is wiped, which costs a few milliseconds for each puzzle still in play.
const MOST_REMEMBERED: usize = 20_000;

#[derive(Default)]
pub struct Catalog {
    rated: Mutex<HashMap<Grid, (Puzzle, Assessment)>>,
    pub menus: Menus,
    /// Wakes the task that rates saved puzzles.
    pub newly_saved: Notify,
}

impl Catalog {
    fn rated(&self) -> MutexGuard<'_, HashMap<Grid, (Puzzle, Assessment)>> {
        self.rated.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn remember(&self, puzzle: Puzzle, assessment: Assessment) {
        let mut rated = self.rated();
        if rated.len() >= MOST_REMEMBERED {
            rated.clear();
        }
        rated.insert(*puzzle.givens(), (puzzle, assessment));
    }

    /// Only if it is known already.
    pub fn difficulty(&self, givens: &Grid) -> Option<Difficulty> {
        self.rated().get(givens).map(|&(_, assessment)| assessment.into())
    }
}

impl App {
    /// Refuses a text that is not a grid with one solution.
    pub async fn prove(&self, text: &str) -> Result<Puzzle> {
        let grid: Grid = text.parse()?;
        if let Some(&(puzzle, _)) = self.catalog.rated().get(&grid) {
            return Ok(puzzle);
        }
        self.work.checks.run(move || Puzzle::new(grid)).await?.map_err(|error| Error::from(error).about(grid))
    }

    pub async fn assess(&self, puzzle: Puzzle) -> Result<Assessment> {
        if let Some(&(_, assessment)) = self.catalog.rated().get(puzzle.givens()) {
            return Ok(assessment);
        }
        let assessment = self.work.ratings.run(move || assess(&puzzle)).await?;
        self.catalog.remember(puzzle, assessment);
        Ok(assessment)
    }
}
