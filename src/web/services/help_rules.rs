//! Refuses help with a class's puzzle that its teacher has turned off, on whichever page it is asked for.

use std::sync::Arc;

use super::pupils::Pupils;
use crate::store::Store;
use crate::store::classes::AllowedHelp;
use crate::sudoku::grid::Grid;
use crate::web::error::{Error, Result};
use crate::web::input::pupil_sessions::PupilSessions;

#[derive(Clone, Copy)]
pub enum HelpKind {
    Hints,
    Check,
    Solver,
}

impl HelpKind {
    const fn is_allowed(self, allowed: AllowedHelp) -> bool {
        match self {
            Self::Hints => allowed.hints,
            Self::Check => allowed.check,
            Self::Solver => allowed.solver,
        }
    }

    fn refusal(self) -> Error {
        Error::forbidden(match self {
            Self::Hints => "Your teacher has turned off hints for this puzzle.",
            Self::Check => "Your teacher has turned off Check for this puzzle.",
            Self::Solver => "Your teacher has turned off the AI solver for this puzzle.",
        })
    }
}

pub struct HelpRules {
    store: Store,
    pupils: Arc<Pupils>,
}

impl HelpRules {
    pub const fn new(store: Store, pupils: Arc<Pupils>) -> Self {
        Self { store, pupils }
    }

    /// A puzzle is known by its solution, so that adding or dropping a given does not disguise it.
    pub async fn check(&self, sessions: &PupilSessions, kind: HelpKind, solution: &Grid) -> Result<()> {
        for pupil in self.pupils.enrollments(sessions).await? {
            if pupil.class.closed || kind.is_allowed(pupil.class.help) {
                continue;
            }
            let puzzles = self.store.pupil_puzzles(&pupil).await?;
            if puzzles.iter().any(|rated| rated.puzzle.solution() == solution) {
                return Err(kind.refusal());
            }
        }
        Ok(())
    }
}
