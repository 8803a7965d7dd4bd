//! Recognizes a pupil's class work in a grid that they open elsewhere on the site.

use super::help_rules::has_most_of;
use super::pupil_sessions::PupilSessions;
use super::sql::Enrollment;
use super::work_sql::WorkPuzzle;
use crate::db::Store;
use crate::sudoku::grid::Givens;
use crate::web::base::Result;

pub struct WorkMatch {
    pub pupil: Enrollment,
    pub puzzle: WorkPuzzle,
    /// The grid is the pupil's own, perhaps with more digits in it. Otherwise it is only alike enough to count as help.
    pub is_same: bool,
}

/// Only work that is open counts. A browser that is in no class costs no query.
pub async fn find_work(store: &Store, sessions: &PupilSessions, grid: &Givens) -> Result<Option<WorkMatch>> {
    let mut matches = Vec::new();
    for pupil in store.enrollments(&sessions.tokens()).await?.iter().filter(|pupil| !pupil.class.closed) {
        for puzzle in store.puzzles_of_open_work(pupil.pupil_id, grid).await? {
            let is_same = puzzle.givens.rules == grid.rules && puzzle.givens.grid.differences(&grid.grid).is_empty();
            if is_same || has_most_of(grid, &puzzle.givens) || has_most_of(grid, &puzzle.original) {
                matches.push(WorkMatch { pupil: pupil.clone(), puzzle, is_same });
            }
        }
    }
    Ok(matches.into_iter().min_by_key(|found| (!found.is_same, found.puzzle.is_done)))
}
