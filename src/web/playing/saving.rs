//! The server's half of saving a game. `static/js/model/sync.js` is the other half.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Table, check_keeps_givens};
use crate::clock;
use crate::store::classes::Help;
use crate::store::games::{Game, Owner, Progress};
use crate::sudoku::grid::{Cell, Grid};
use crate::sudoku::puzzle::Puzzle;
use crate::web::app::App;
use crate::web::error::{Error, Result};

#[derive(Deserialize, ToSchema)]
pub struct Save {
    pub puzzle: String,
    /// The saved puzzle that the game was opened from.
    pub id: Option<String>,
    /// The revision that this save builds on; 0 for a new game.
    revision: u32,
    /// Names the tab, so that a save whose reply was lost is not taken for another tab's.
    writer: String,
    /// Orders one tab's saves.
    serial: u32,
    /// Left out to ask only for news.
    progress: Option<Progress>,
}

#[derive(Serialize, ToSchema)]
pub struct Reply {
    saved: bool,
    revision: u32,
    result: Option<Win>,
    /// The game that another tab or device has saved since. Merge it and save again.
    #[serde(skip_serializing_if = "Option::is_none")]
    newer: Option<Stored>,
    help: Help,
}

#[derive(Serialize, ToSchema)]
pub struct Stored {
    revision: u32,
    writer: String,
    serial: u32,
    progress: Progress,
    result: Option<Win>,
}

#[derive(Serialize, ToSchema)]
struct Win {
    mistakes: u32,
    best_ms: Option<u32>,
}

impl Win {
    fn of(game: &Game, puzzle: &Puzzle) -> Option<Self> {
        (game.progress.board == *puzzle.solution()).then_some(Self { mistakes: game.mistakes, best_ms: game.best_ms })
    }
}

impl Stored {
    pub fn of(game: Game, puzzle: &Puzzle) -> Self {
        let result = Win::of(&game, puzzle);
        Self { revision: game.revision, writer: game.writer, serial: game.serial, progress: game.progress, result }
    }
}

impl Save {
    /// Whether another tab has written something that this one has not seen.
    fn is_behind(&self, game: &Game) -> bool {
        game.writer != self.writer && game.revision != self.revision
    }

    fn is_repeat(&self, game: &Game) -> bool {
        game.writer == self.writer && game.serial >= self.serial
    }

    fn check(&self, givens: &Grid) -> Result<()> {
        let Some(progress) = &self.progress else { return Ok(()) };
        let limits = [
            ("writer", &self.writer, 64),
            ("id", self.id.as_ref().unwrap_or(&self.writer), 64),
            ("notes", &progress.notes, 1024),
            ("tried", &progress.tried, 1024),
            ("history", &progress.history, 32 * 1024),
        ];
        if let Some((field, _, limit)) = limits.into_iter().find(|(_, text, limit)| text.len() > *limit) {
            return Err(Error::too_large(format!("The field {field} may have {limit} bytes at most.")));
        }
        check_keeps_givens(givens, &progress.board)
    }
}

impl Table {
    pub async fn save(&self, app: &App, save: &Save) -> Result<Reply> {
        save.check(self.puzzle.givens())?;
        let game = match &save.progress {
            None => app.store.game(&self.owner, self.puzzle.givens()).await?,
            Some(progress) => {
                self.change(app, |old| {
                    let is_new = !old.is_some_and(|old| save.is_behind(old) || save.is_repeat(old));
                    is_new.then(|| self.next(old, progress.clone(), &save.writer, save.serial))
                })
                .await?
            }
        };
        let behind = game.as_ref().is_some_and(|game| save.is_behind(game));
        Ok(Reply {
            saved: save.progress.is_some() && !behind,
            revision: game.as_ref().map_or(0, |game| game.revision),
            result: game.as_ref().and_then(|game| Win::of(game, &self.puzzle)),
            newer: game.filter(|_| behind).map(|game| Stored::of(game, &self.puzzle)),
            help: self.help,
        })
    }

    pub(super) async fn change(
        &self,
        app: &App,
        decide: impl FnMut(Option<&Game>) -> Option<Game>,
    ) -> Result<Option<Game>> {
        if self.is_newcomer {
            return Err(Error::unauthorized("The server cannot keep this game, because the browser sends no cookies."));
        }
        let game = app.store.change_game(&self.key(), decide).await?;
        if let Owner::Pupil { class_id, .. } = self.owner {
            app.rooms.announce(class_id);
        }
        Ok(game)
    }

    /// The game after a save. What counts for results is worked out here, from the solution.
    pub(super) fn next(&self, old: Option<&Game>, progress: Progress, writer: &str, serial: u32) -> Game {
        let (now, solution) = (clock::now_ms(), self.puzzle.solution());
        let right_digits = |board: &Grid| board.filled_count() - board.differences(solution).len();
        let stalled = old.filter(|old| right_digits(&progress.board) <= right_digits(&old.progress.board));
        let won = progress.board == *solution;
        Game {
            mistakes: mistakes(&progress.tried, solution),
            revision: old.map_or(1, |old| old.revision.wrapping_add(1)),
            writer: writer.to_owned(),
            serial,
            updated_at: now,
            advanced_at: stalled.map_or(now, |old| old.advanced_at),
            finished_at: old.and_then(|old| old.finished_at).or(won.then_some(now)),
            best_ms: old.and_then(|old| old.best_ms).into_iter().chain(won.then_some(progress.elapsed_ms)).min(),
            progress,
        }
    }
}

/// Each wrong digit counts once for each cell that it was tried in.
fn mistakes(tried: &str, solution: &Grid) -> u32 {
    let wrong_in = |(cell, digits): (Cell, &str)| {
        let right = b'0' + solution.values()[cell.index()];
        digits.bytes().filter(|&digit| digit.is_ascii_digit() && digit != right).count() as u32
    };
    Cell::all().zip(tried.split(',')).map(wrong_in).sum()
}
