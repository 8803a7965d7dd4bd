//! Makes and rates the puzzles of worksheets, and remembers them for the next request.

use std::time::Duration;

use moka::policy::EvictionPolicy;
use moka::sync::Cache;
use tokio::sync::{Semaphore, SemaphorePermit};

use crate::sudoku::generate::PuzzleSpec;
use crate::sudoku::grid::Givens;
use crate::sudoku::puzzle::Puzzle;
use crate::sudoku::rated::RatedPuzzle;
use crate::web::base::prelude::*;
use crate::web::base::{JobQueues, for_about};

/// Room for 25 of the largest sheets.
const MAX_REMEMBERED: u64 = 5000;
/// A sheet that needs more puzzles made than this is big.
const MAX_SMALL_SHEET: usize = 24;
/// The rest of the queue is kept for small sheets.
const MAX_BIG_SHEETS: usize = 5;

#[derive(Clone)]
pub enum SheetPuzzle {
    New { spec: PuzzleSpec, seed: u64 },
    Pasted(Box<Puzzle>),
}

#[derive(PartialEq, Eq, Hash)]
enum Key {
    New(PuzzleSpec, u64),
    Pasted(Box<Givens>),
}

impl SheetPuzzle {
    fn key(&self) -> Key {
        match self {
            Self::New { spec, seed } => Key::New(*spec, *seed),
            Self::Pasted(puzzle) => Key::Pasted(Box::new(*puzzle.givens())),
        }
    }

    /// Sudoku work: run it in a queue.
    fn make(&self) -> Result<RatedPuzzle> {
        Ok(RatedPuzzle::rate(match self {
            Self::New { spec, seed } => spec.generate(*seed)?,
            Self::Pasted(puzzle) => **puzzle,
        }))
    }
}

pub struct SheetPuzzles {
    jobs: Arc<JobQueues>,
    made: Cache<Key, RatedPuzzle>,
    big_sheets: Semaphore,
}

service!(SheetPuzzles {
    jobs,
    made: Cache::builder().max_capacity(MAX_REMEMBERED).eviction_policy(EvictionPolicy::lru()).build(),
    big_sheets: Semaphore::new(MAX_BIG_SHEETS),
});

impl SheetPuzzles {
    /// As many as this time allows, from the first on, and at least one.
    pub async fn make_for(&self, time: Duration, wanted: Vec<SheetPuzzle>) -> Result<Vec<RatedPuzzle>> {
        let _place = self.place_if_big(&wanted)?;
        let made = self.made.clone();
        let work = wanted
            .into_iter()
            .map(move |puzzle| made.try_get_with(puzzle.key(), || puzzle.make()).map_err(Arc::unwrap_or_clone));
        self.jobs.batches.collect(for_about(time, work)).await
    }

    fn place_if_big(&self, wanted: &[SheetPuzzle]) -> Result<Option<SemaphorePermit<'_>>> {
        let missing = wanted.iter().filter(|puzzle| !self.made.contains_key(&puzzle.key())).count();
        (missing > MAX_SMALL_SHEET).then(|| self.big_sheets.try_acquire().map_err(|_| Error::overloaded())).transpose()
    }
}
