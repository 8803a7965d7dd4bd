//! The recursive searches for the lab and the race: their first steps, and their exact counts.

use std::sync::Arc;

use moka::sync::Cache;
use serde::Serialize;

use super::help_rules::{HelpKind, HelpRules};
use super::job_queues::JobQueues;
use crate::sudoku::explain::outline;
use crate::sudoku::grid::Givens;
use crate::sudoku::logic::{Algorithm, Counts};
use crate::sudoku::puzzle::Puzzle;
use crate::web::error::Result;
use crate::web::input::pupil_sessions::PupilSessions;

/// The most steps of one search that a page replays.
pub const MAX_SHOWN_STEPS: u64 = 20_000;
const MAX_REMEMBERED: u64 = 2000;

#[derive(Serialize)]
pub struct Search {
    pub algorithm: Algorithm,
    /// The steps that are shown.
    pub outline: String,
    /// Of the whole search, within its budget.
    pub counts: Counts,
    /// Whether the outline reaches the solution.
    pub is_whole: bool,
}

pub struct Lab {
    jobs: Arc<JobQueues>,
    help_rules: Arc<HelpRules>,
    long_counts: Cache<(Givens, Algorithm), Counts>,
}

impl Lab {
    pub fn new(jobs: Arc<JobQueues>, help_rules: Arc<HelpRules>) -> Self {
        Self { jobs, help_rules, long_counts: Cache::new(MAX_REMEMBERED) }
    }

    pub async fn search(&self, asker: &PupilSessions, puzzle: &Puzzle, algorithm: Algorithm) -> Result<Search> {
        self.help_rules.limits(asker).await?.check_puzzle(HelpKind::Solver, puzzle)?;
        let givens = *puzzle.givens();
        let start = move || {
            let run = algorithm.run(&givens, MAX_SHOWN_STEPS);
            Search { algorithm, outline: outline(&run.steps), counts: run.counts, is_whole: run.counts.finished }
        };
        let search = self.jobs.solves.run(start).await?;
        if search.is_whole {
            return Ok(search);
        }
        Ok(Search { counts: self.long_count(givens, algorithm).await?, ..search })
    }

    /// In the order of `Algorithm::ALL`.
    pub async fn race(&self, asker: &PupilSessions, puzzle: &Puzzle) -> Result<[Search; 3]> {
        let [plain, fewest, classic] = Algorithm::ALL.map(|algorithm| self.search(asker, puzzle, algorithm));
        Ok([plain.await?, fewest.await?, classic.await?])
    }

    async fn long_count(&self, givens: Givens, algorithm: Algorithm) -> Result<Counts> {
        let (key, known) = ((givens, algorithm), self.long_counts.clone());
        if let Some(counts) = known.get(&key) {
            return Ok(counts);
        }
        // A class opens one link at once. The first job counts, and those behind it find the result.
        self.jobs.counts.run(move || known.get_with(key, || algorithm.count(&givens, algorithm.budget()))).await
    }
}
