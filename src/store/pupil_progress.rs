//! How far pupils are with their puzzles.

use sqlx::FromRow;

use super::connections::Store;
use super::error::Result;
use crate::sudoku::grid::{CellSet, Grid};
use crate::sudoku::puzzle::Puzzle;

/// How far one pupil is with one puzzle. Before the first move, the board is the givens.
/// From the first win on, the board and the figures are that win's, whatever is played afterward.
#[derive(Clone, Debug, PartialEq, Eq, FromRow)]
pub struct PupilProgress {
    pub pupil_id: i64,
    pub name: String,
    pub number: u32,
    #[sqlx(flatten)]
    pub puzzle: Puzzle,
    pub board: Grid,
    pub mistakes: u32,
    pub hints: u32,
    pub elapsed_ms: u32,
    pub is_won: bool,
    pub updated_at: i64,
    pub advanced_at: i64,
}

impl PupilProgress {
    pub fn wrong(&self) -> CellSet {
        self.board.differences(self.puzzle.solution())
    }

    pub fn blanks(&self) -> usize {
        self.puzzle.givens().blanks().len()
    }

    pub fn filled(&self) -> usize {
        self.board.filled_count() - self.puzzle.givens().grid.filled_count()
    }

    pub fn right(&self) -> usize {
        self.filled() - self.wrong().len()
    }

    pub const fn is_done(&self) -> bool {
        self.is_won
    }
}

macro_rules! select_progress {
    ($rest:literal) => {
        sqlx::query_as(concat!(
            "SELECT a.pupil_id, name, number, a.givens, solution, w.elapsed_ms IS NOT NULL AS is_won,
                    iif(w.elapsed_ms IS NULL, coalesce(board, substr(a.givens, 1, 81)), solution) AS board,
                    coalesce(w.mistakes, g.mistakes, 0) AS mistakes, coalesce(w.hints, g.hints, 0) AS hints,
                    coalesce(w.elapsed_ms, g.elapsed_ms, 0) AS elapsed_ms,
                    coalesce(updated_at, joined_at) AS updated_at, coalesce(advanced_at, joined_at) AS advanced_at
             FROM pupils p JOIN assignments a ON a.pupil_id = p.id
             LEFT JOIN games g ON g.owner = 'pupil:' || p.id AND g.givens = a.givens
             LEFT JOIN wins w ON g.best_ms IS NOT NULL AND w.rowid =
                 (SELECT rowid FROM wins WHERE owner = g.owner AND givens = g.givens ORDER BY finished_at, rowid LIMIT 1) ",
            $rest
        ))
    };
}

impl Store {
    /// By pupil in order of joining, then by puzzle.
    pub async fn class_progress(&self, class_id: i64) -> Result<Vec<PupilProgress>> {
        let query = select_progress!("WHERE class_id = ? ORDER BY p.id, number");
        Ok(query.bind(class_id).fetch_all(&self.reader).await?)
    }

    /// By puzzle. Empty if the class has no such pupil.
    pub async fn pupil_progress(&self, class_id: i64, pupil_id: i64) -> Result<Vec<PupilProgress>> {
        let query = select_progress!("WHERE class_id = ? AND p.id = ? ORDER BY number");
        Ok(query.bind(class_id).bind(pupil_id).fetch_all(&self.reader).await?)
    }
}
