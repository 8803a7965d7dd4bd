//! The clock of a board that is played without JavaScript. It runs from the showing of the page until its form comes.

use std::time::Duration;

use moka::sync::Cache;

use crate::clock;
use crate::sudoku::grid::Givens;
use crate::web::play::saving::games_sql::Game;
use crate::web::play::saving::session::GameSession;

const HOUR_MS: i64 = 3_600_000;
/// A board that is opened again within this time has been reloaded, and its clock runs on.
const MAX_RELOAD_GAP_MS: i64 = HOUR_MS;
/// A page that stood open for longer was not being played all that time.
const MAX_SITTING_MS: i64 = 4 * HOUR_MS;
const MAX_REMEMBERED: u64 = 20_000;

/// When a board was first and last shown since its form came.
#[derive(Clone, Copy)]
struct Showings {
    first: i64,
    last: i64,
}

pub struct PlainClock(Cache<(String, Givens), Showings>);

impl PlainClock {
    pub fn new() -> Self {
        let lifetime = Duration::from_millis(MAX_SITTING_MS.unsigned_abs());
        Self(Cache::builder().max_capacity(MAX_REMEMBERED).time_to_live(lifetime).build())
    }

    pub fn note_showing(&self, session: &GameSession) {
        let (key, now) = (key_of(session), clock::now_ms());
        if is_closed_or_paused(session) {
            return self.0.invalidate(&key);
        }
        let earlier = self.0.get(&key).filter(|earlier| now - earlier.last <= MAX_RELOAD_GAP_MS);
        self.0.insert(key, Showings { first: earlier.map_or(now, |earlier| earlier.first), last: now });
    }

    /// Ends the sitting, and gives its start. `shown_at` is when the posted page was made.
    pub fn end_sitting(&self, session: &GameSession, shown_at: Option<i64>) -> Option<i64> {
        let (showings, shown_at) = (self.0.remove(&key_of(session)), shown_at?);
        Some(showings.map_or(shown_at, |showings| showings.first.min(shown_at)))
    }
}

/// The playing time to add for a sitting. What came before the game's last save is counted already.
pub fn time_since(start: i64, old: Option<&Game>) -> u32 {
    let since = start.max(old.map_or(0, |old| old.updated_at));
    clock::now_ms().saturating_sub(since).clamp(0, MAX_SITTING_MS) as u32
}

fn is_closed_or_paused(session: &GameSession) -> bool {
    session.classwork.as_ref().is_some_and(|work| work.is_closed() || work.pupil.class.is_paused())
}

fn key_of(session: &GameSession) -> (String, Givens) {
    (session.owner.key(), *session.puzzle.givens())
}
