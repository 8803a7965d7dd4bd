//! Playing without JavaScript: applies a posted board to the stored game.

use std::sync::Arc;

use super::games::{GameSession, Games};
use super::solver::Solver;
use crate::clock;
use crate::store::games::{Game, Progress};
use crate::sudoku::grid::{Cell, CellSet, Grid};
use crate::web::error::{Error, Result};
use crate::web::input::board_form::{BoardAction, BoardForm};
use crate::web::input::pupil_sessions::PupilSessions;

/// A page that stood open longer than this was not being played all that time.
const MAX_TIME_ON_PAGE_MS: i64 = 30 * 60_000;

pub struct FormPlay {
    games: Arc<Games>,
    solver: Arc<Solver>,
}

pub struct FormOutcome {
    /// Cells that held something other than a digit, and were left as they were.
    pub unreadable: CellSet,
    /// Cells that another tab or device changed first, and that keep its digits.
    pub disputed: CellSet,
    /// If Check was pressed: the wrong cells, or why the board was not checked.
    pub check: Option<std::result::Result<CellSet, Error>>,
}

impl FormPlay {
    pub const fn new(games: Arc<Games>, solver: Arc<Solver>) -> Self {
        Self { games, solver }
    }

    /// The game to show, after acting on the form if one was posted.
    pub async fn open(
        &self,
        session: &GameSession,
        pupil_sessions: &PupilSessions,
        form: Option<BoardForm>,
    ) -> Result<(Option<Game>, Option<FormOutcome>)> {
        let Some(form) = form else { return Ok((self.games.load(session).await?, None)) };
        self.games.rate_in_background(session);
        let mut disputed = CellSet::EMPTY;
        let decide = |old: Option<&Game>| {
            let progress;
            (progress, disputed) = apply(&form, session, old);
            Some(session.next_game(old, progress, "form", 0))
        };
        let game = self.games.change(session, decide).await?;

        let solution = session.puzzle.solution();
        let board = game.as_ref().map_or(session.puzzle.givens(), |game| &game.progress.board);
        let mut check = None;
        if form.action == BoardAction::Check && board != solution {
            check = Some(self.solver.wrong_cells(pupil_sessions, &session.puzzle, board).await);
        }
        Ok((game, Some(FormOutcome { unreadable: form.unreadable, disputed, check })))
    }
}

/// Applies only what was changed on this page, so that another tab's moves stay. Also returns the disputed cells.
fn apply(form: &BoardForm, session: &GameSession, old: Option<&Game>) -> (Progress, CellSet) {
    let givens = session.puzzle.givens();
    if form.action == BoardAction::Reset {
        return (untouched(givens), CellSet::EMPTY);
    }
    let mut progress = old.map_or_else(|| untouched(givens), |old| old.progress.clone());
    if progress.board == *session.puzzle.solution() {
        return (progress, CellSet::EMPTY);
    }

    let (shown, typed) = (form.shown.unwrap_or(*givens), &form.typed);
    let changed: CellSet = Cell::all().filter(|&cell| typed.get(cell) != shown.get(cell)).collect();
    let changed = changed - givens.filled() - form.unreadable;
    let was_changed_elsewhere = |&cell: &Cell| ![shown.get(cell), typed.get(cell)].contains(&progress.board.get(cell));
    let disputed: CellSet = changed.iter().filter(was_changed_elsewhere).collect();
    enter(&mut progress, typed, changed - disputed);

    if let Some(shown_at) = form.shown_at {
        let since = shown_at.max(old.map_or(0, |old| old.updated_at));
        let time_on_page = clock::now_ms().saturating_sub(since).clamp(0, MAX_TIME_ON_PAGE_MS);
        progress.elapsed_ms = progress.elapsed_ms.saturating_add(time_on_page as u32);
    }
    (progress, disputed)
}

fn untouched(givens: &Grid) -> Progress {
    Progress {
        board: *givens,
        notes: String::new(),
        history: String::new(),
        tried: String::new(),
        elapsed_ms: 0,
        hints: 0,
    }
}

fn enter(progress: &mut Progress, typed: &Grid, cells: CellSet) {
    let mut tried: Vec<String> = progress.tried.split(',').map(str::to_owned).collect();
    tried.resize(81, String::new());
    for cell in cells.iter() {
        progress.board.clear(cell);
        if let Some(digit) = typed.get(cell) {
            progress.board.set(cell, digit);
            if !tried[cell.index()].contains(&digit.to_string()) {
                tried[cell.index()] += &digit.to_string();
            }
        }
        // The script's undo steps would no longer lead back from this board.
        progress.history.clear();
    }
    progress.tried = tried.join(",");
}
