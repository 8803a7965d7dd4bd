//! Which techniques pupils need: noticed in their saves, and summed up for the teacher.

use std::cmp::Reverse;
use std::sync::Arc;

use super::job_queues::JobQueues;
use crate::clock;
use crate::store::Store;
use crate::store::games::Game;
use crate::store::pupil_needs::{Need, OpenNeed};
use crate::store::pupil_puzzles::PupilPuzzle;
use crate::sudoku::grid::{DigitSet, Grid};
use crate::sudoku::logic::Technique;
use crate::sudoku::logic::hint::{Hint, hint};
use crate::sudoku::puzzle::Puzzle;
use crate::web::error::Result;

/// This long without a new right digit counts as a stall.
pub(super) const STALL_MS: u32 = 2 * 60_000;
/// Older needs stay on the pupil's page, but no longer call for practice.
pub const RECENT_DAYS: i64 = 28;

/// A position at which a pupil took a hint, stalled, or both.
pub(super) struct Trouble {
    board: Grid,
    took_hint: bool,
    stalled: bool,
}

impl Trouble {
    pub(super) fn in_save(puzzle: &Puzzle, old: Option<&Game>, new: &Game) -> Option<Self> {
        let board = old.map_or(puzzle.givens().grid, |old| old.progress.board);
        let (hints, elapsed_ms, advanced_ms) =
            old.map_or((0, 0, 0), |old| (old.progress.hints, old.progress.elapsed_ms, old.advanced_ms));
        // A save that brings many moves at once does not say where the time went.
        let is_one_move = new.progress.board.filled_count() <= board.filled_count() + 1;
        let stall_at = advanced_ms.saturating_add(STALL_MS);
        let stalled = elapsed_ms < stall_at && stall_at <= new.progress.elapsed_ms;
        let took_hint = new.progress.hints > hints;
        (new.best_ms.is_none() && is_one_move && (stalled || took_hint)).then_some(Self { board, took_hint, stalled })
    }

    /// It runs beside the save, which does not wait for it. A server that is too busy skips it.
    pub(super) fn record(self, store: Store, jobs: Arc<JobQueues>, pupil_id: i64, set: &PupilPuzzle) {
        let (puzzle, number) = (set.rated.puzzle, set.number);
        tokio::spawn(async move {
            let technique = needed_technique(&jobs, puzzle, self.board).await?;
            let need = Need { number, technique, hints: self.took_hint.into(), stalls: self.stalled.into() };
            store.add_need(pupil_id, &need).await.ok()
        });
    }
}

/// The hardest technique on the way to the next digit. None for a wrong board, or while the server is too busy to say.
pub(super) async fn needed_technique(jobs: &JobQueues, puzzle: Puzzle, board: Grid) -> Option<Technique> {
    let hint = jobs.hints.run(move || hint(&puzzle, &board, &[DigitSet::EMPTY; 81])).await.ok()?;
    let Hint::Steps(steps) = hint else { return None };
    steps.iter().map(|(_, step)| step.technique).max()
}

pub struct ClassNeed {
    pub technique: Technique,
    pub pupils: Vec<OpenNeed>,
}

/// The techniques that can be practiced, with that of the most pupils first.
pub async fn class_needs(store: &Store, class_id: i64) -> Result<Vec<ClassNeed>> {
    let mut needs: Vec<ClassNeed> = Vec::new();
    for need in store.open_needs(class_id, clock::now_ms() - RECENT_DAYS * clock::DAY_MS).await? {
        match needs.last_mut() {
            Some(last) if last.technique == need.technique => last.pupils.push(need),
            _ => needs.push(ClassNeed { technique: need.technique, pupils: vec![need] }),
        }
    }
    needs.retain(|need| !need.technique.is_search());
    needs.sort_by_key(|need| (Reverse(need.pupils.len()), need.technique));
    Ok(needs)
}

/// One pupil's needs, added up by technique, with the commonest first.
pub fn summed(needs: Vec<Need>) -> Vec<Need> {
    let mut sums: Vec<Need> = Vec::new();
    for need in needs {
        match sums.iter_mut().find(|sum| sum.technique == need.technique) {
            Some(sum) => (sum.hints, sum.stalls) = (sum.hints + need.hints, sum.stalls + need.stalls),
            None => sums.push(need),
        }
    }
    sums.sort_by_key(|sum| Reverse(sum.hints + sum.stalls));
    sums
}
