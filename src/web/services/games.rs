//! The server's half of saving a game. `static/js/model/sync` is the other half.

use std::sync::Arc;

use super::analyzer::Analyzer;
use super::class_events::ClassEvents;
use super::listing::PuzzleListing;
use super::pupils::class_is_closed;
use crate::clock;
use crate::store::Store;
use crate::store::classes::AllowedHelp;
use crate::store::games::{Game, GameKey, Owner, Progress};
use crate::store::pupils::Enrollment;
use crate::sudoku::grid::{Cell, Grid};
use crate::sudoku::puzzle::Puzzle;
use crate::sudoku::rated::Difficulty;
use crate::web::error::{Error, Result};
use crate::web::input::save::SaveRequest;
use crate::web::input::visitor::Visitor;

/// One player at one puzzle.
pub struct GameSession {
    /// `None` for a browser that has no cookie yet, for which nothing is stored.
    owner: Option<Owner>,
    pub puzzle: Puzzle,
    pub puzzle_id: Option<String>,
    difficulty: Option<Difficulty>,
    pub help: AllowedHelp,
    is_class_closed: bool,
}

impl GameSession {
    pub fn of_visitor(listing: &PuzzleListing, visitor: &Visitor) -> Self {
        Self {
            owner: (!visitor.is_new).then(|| Owner::Visitor(visitor.id.clone())),
            puzzle: listing.puzzle,
            puzzle_id: listing.id.clone(),
            difficulty: listing.difficulty,
            help: AllowedHelp::ALL,
            is_class_closed: false,
        }
    }

    /// The class keeps the puzzle's difficulty, so the game does not.
    pub fn of_pupil(puzzle: Puzzle, pupil: &Enrollment) -> Self {
        Self {
            owner: Some(pupil.owner()),
            puzzle,
            puzzle_id: None,
            difficulty: None,
            help: pupil.class.help,
            is_class_closed: pupil.class.closed,
        }
    }

    /// The game after a save. What counts for results is worked out here, from the solution.
    pub(super) fn next_game(&self, old: Option<&Game>, progress: Progress, writer: &str, serial: u32) -> Game {
        let (now, solution) = (clock::now_ms(), self.puzzle.solution());
        let right_digits = |board: &Grid| board.filled_count() - board.differences(solution).len();
        let stalled = old.filter(|old| right_digits(&progress.board) <= right_digits(&old.progress.board));
        let won = progress.board == *solution;
        let winning_time = won.then_some(progress.elapsed_ms);
        Game {
            mistakes: count_mistakes(&progress.tried, solution),
            revision: old.map_or(1, |old| old.revision.wrapping_add(1)),
            writer: writer.to_owned(),
            serial,
            updated_at: now,
            advanced_at: stalled.map_or(now, |old| old.advanced_at),
            finished_at: old.and_then(|old| old.finished_at).or(won.then_some(now)),
            best_ms: old.and_then(|old| old.best_ms).into_iter().chain(winning_time).min(),
            progress,
        }
    }
}

pub struct SaveOutcome {
    /// The game as it now stands.
    pub game: Option<Game>,
    /// Another tab has written something that this one has not seen, so nothing was saved.
    pub is_behind: bool,
}

pub struct Games {
    store: Store,
    analyzer: Arc<Analyzer>,
    class_events: Arc<ClassEvents>,
}

impl Games {
    pub const fn new(store: Store, analyzer: Arc<Analyzer>, class_events: Arc<ClassEvents>) -> Self {
        Self { store, analyzer, class_events }
    }

    pub async fn load(&self, session: &GameSession) -> Result<Option<Game>> {
        let Some(owner) = &session.owner else { return Ok(None) };
        Ok(self.store.game(owner, session.puzzle.givens()).await?)
    }

    pub async fn save(&self, session: &GameSession, save: &SaveRequest) -> Result<SaveOutcome> {
        if session.is_class_closed {
            return Err(class_is_closed());
        }
        save.check(session.puzzle.givens())?;
        self.rate_in_background(session);
        let is_ahead = |game: &Game| game.writer != save.writer && game.revision != save.revision;
        let has_this_save = |game: &Game| game.writer == save.writer && game.serial >= save.serial;
        let game = match &save.progress {
            None => self.load(session).await?,
            Some(progress) => {
                let decide = |old: Option<&Game>| match old {
                    Some(old) if is_ahead(old) || has_this_save(old) => None,
                    _ => Some(session.next_game(old, progress.clone(), &save.writer, save.serial)),
                };
                self.change(session, decide).await?
            }
        };
        Ok(SaveOutcome { is_behind: game.as_ref().is_some_and(is_ahead), game })
    }

    /// Writes what `decide` makes of the stored game, if anything, and returns the game as it then stands.
    pub(super) async fn change(
        &self,
        session: &GameSession,
        decide: impl FnMut(Option<&Game>) -> Option<Game>,
    ) -> Result<Option<Game>> {
        let Some(owner) = &session.owner else {
            return Err(Error::unauthorized("The server cannot keep this game, because the browser sends no cookies."));
        };
        let (givens, puzzle_id) = (session.puzzle.givens(), session.puzzle_id.as_deref());
        let key = GameKey { owner, givens, puzzle_id, difficulty: session.difficulty };
        let game = self.store.change_game(&key, decide).await?;
        if let Owner::Pupil { class_id, .. } = owner {
            self.class_events.notify(*class_id);
        }
        Ok(game)
    }

    /// A save never waits for its puzzle's grade. The game gets it with a later one.
    pub(super) fn rate_in_background(&self, session: &GameSession) {
        if session.difficulty.is_none() && !matches!(session.owner, Some(Owner::Pupil { .. })) {
            let (analyzer, puzzle) = (Arc::clone(&self.analyzer), session.puzzle);
            tokio::spawn(async move { analyzer.assess(puzzle).await.ok() });
        }
    }
}

/// Each wrong digit counts once for each cell that it was tried in.
fn count_mistakes(tried: &str, solution: &Grid) -> u32 {
    let wrong_in = |(cell, digits): (Cell, &str)| {
        let right = b'0' + solution.values()[cell.index()];
        digits.bytes().filter(|&digit| digit.is_ascii_digit() && digit != right).count() as u32
    };
    Cell::all().zip(tried.split(',')).map(wrong_in).sum()
}
