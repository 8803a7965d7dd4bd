//! Remembers which puzzle each pupil is at, so that a move needs no read.

use crate::db::{ChangeCount, ReadCache, Subject};
use crate::sudoku::grid::Givens;
use crate::web::base::prelude::*;
use crate::web::enrollment::Classwork;

const MAX_REMEMBERED: u64 = 10_000;

/// By the token in the pupil's cookie.
pub struct OpenBoards(ReadCache<String, Arc<Classwork>>);

impl Service for OpenBoards {
    fn new(app: &AppState) -> Self {
        Self(ReadCache::new(&app.get(), MAX_REMEMBERED, |_| 1))
    }
}

impl OpenBoards {
    /// `None` unless the pupil opened or saved this puzzle last, and the class has not changed since.
    pub fn find(&self, token: &str, made_for: i64, givens: &Givens) -> Option<Classwork> {
        let work = self.0.get(&token.to_owned()).map(Arc::unwrap_or_clone);
        work.filter(|work| work.puzzle.made_for == made_for && work.puzzle.rated.puzzle.givens() == givens)
    }

    pub fn remember(&self, token: &str, read_at: ChangeCount, work: &Classwork) {
        self.0.put(token.to_owned(), Subject::Class(work.pupil.class.id), read_at, Arc::new(work.clone()));
    }
}
