//! The answer to a save.

use std::sync::Arc;

use serde::Serialize;
use utoipa::ToSchema;

use super::games_sql::{Game, GameCopy, PlainSaves, Progress};
use super::request::SaveRequest;
use super::service::SaveOutcome;
use super::session::GameSession;
use crate::sudoku::puzzle::Puzzle;
use crate::web::enrollment::AllowedHelp;

#[derive(Serialize, ToSchema)]
#[schema(as = Reply)]
pub struct SaveResponse {
    saved: bool,
    revision: u32,
    result: Option<Win>,
    /// The game that another tab or device has saved since. Merge it and save again.
    #[serde(skip_serializing_if = "Option::is_none")]
    newer: Option<StoredGame>,
    help: AllowedHelp,
    /// For a pupil's game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pupil: Option<PupilState>,
}

/// What the teacher may have changed since the page was made.
#[derive(Serialize, ToSchema)]
pub struct PupilState {
    name: String,
    /// Whether the class, or the puzzle's assignment, is closed.
    closed: bool,
    /// Whether the teacher has paused everyone.
    paused: bool,
    hides_clock: bool,
}

impl PupilState {
    pub fn of(session: &GameSession) -> Option<Self> {
        session.classwork.as_ref().map(|work| Self {
            name: work.pupil.name.clone(),
            closed: work.is_closed(),
            paused: work.pupil.class.is_paused(),
            hides_clock: work.pupil.class.hides_clock,
        })
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Stored)]
pub struct StoredGame {
    revision: u32,
    writer: String,
    serial: u32,
    progress: Progress,
    plain_saves: PlainSaves,
    /// The games of the same puzzle that linked devices brought along. A save with `facts` replaces them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unmerged: Vec<GameCopy>,
    /// The player has deleted the game, and has made no move since.
    deleted: bool,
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

impl StoredGame {
    pub fn of(game: Game, puzzle: &Puzzle) -> Self {
        let result = Win::of(&game, puzzle);
        Self {
            revision: game.revision,
            writer: game.writer,
            serial: game.serial,
            progress: game.progress,
            plain_saves: game.plain_saves,
            unmerged: game.unmerged.0,
            deleted: game.is_deleted,
            result,
        }
    }
}

impl SaveResponse {
    pub fn new(request: &SaveRequest, SaveOutcome { game, is_behind }: SaveOutcome, session: &GameSession) -> Self {
        Self {
            saved: request.progress.is_some() && !is_behind,
            revision: game.as_ref().map_or(0, |game| game.revision),
            result: game.as_ref().and_then(|game| Win::of(game, &session.puzzle)),
            newer: game.filter(|_| is_behind).map(|game| StoredGame::of(Arc::unwrap_or_clone(game), &session.puzzle)),
            help: session.help(),
            pupil: PupilState::of(session),
        }
    }
}
