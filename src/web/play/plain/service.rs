//! Playing without JavaScript: applies a posted board to the stored game.

use super::board_form::{BoardAction, BoardForm};
use super::game_clock::{PlainClock, time_since};
use crate::sudoku::grid::{Cell, CellSet, Grid, Mark};
use crate::web::base::prelude::*;
use crate::web::enrollment::PupilSessions;
use crate::web::play::saving::games_sql::{Detail, Game, Progress};
use crate::web::play::saving::service::Games;
use crate::web::play::saving::session::GameSession;
use crate::web::solve::Solver;

pub struct FormPlay {
    games: Arc<Games>,
    solver: Arc<Solver>,
    clock: PlainClock,
}

pub struct FormOutcome {
    /// Cells that held something other than a digit, and were left as they were.
    pub unreadable: CellSet,
    /// Cells that were changed elsewhere after the page was made, and that stay as they are there.
    pub outdated: CellSet,
    /// What the page had in its cells.
    pub typed: Grid,
    /// Reset was pressed on a page that did not show the game as it is now, so nothing was cleared.
    pub is_reset_refused: bool,
    /// If Check was pressed: the wrong cells, or why the board was not checked.
    pub check: Option<std::result::Result<CellSet, Error>>,
}

service!(FormPlay { games, solver, clock: PlainClock::new() });

impl FormPlay {
    /// The game to show, after acting on the form if one was posted.
    pub async fn open(
        &self,
        session: &GameSession,
        pupil_sessions: &PupilSessions,
        form: Option<BoardForm>,
    ) -> Result<(Option<Arc<Game>>, Option<FormOutcome>)> {
        let Some(form) = form else {
            self.clock.note_showing(session);
            return Ok((self.games.load(session).await?, None));
        };
        let form = form.within(session.puzzle.rules().size());
        let sitting_start = self.clock.end_sitting(session, form.shown_at);
        let mut is_reset_refused = false;
        let decide = |old: Option<&Game>| {
            let progress = match form.action {
                BoardAction::Reset => after_reset(&form, session, old),
                BoardAction::Save | BoardAction::Check => Some(after_entry(&form, session, old)),
            };
            is_reset_refused = progress.is_none();
            let mut progress = progress?;
            if old.is_none_or(|old| old.progress.board != *session.puzzle.solution()) {
                let played_ms = sitting_start.map_or(0, |start| time_since(start, old));
                progress.elapsed_ms = progress.elapsed_ms.saturating_add(played_ms);
            }
            Some(session.after_write(old, progress, "form", 0))
        };
        let game = self.games.change(session, Detail::Whole, decide).await?;

        let solution = session.puzzle.solution();
        let board = game.as_ref().map_or(&session.puzzle.givens().grid, |game| &game.progress.board);
        let mut check = None;
        if form.action == BoardAction::Check && board != solution {
            check = Some(self.solver.wrong_cells(pupil_sessions, &session.puzzle, board).await);
        }
        let is_outdated = |mark: &Mark| form.action != BoardAction::Reset && board.get(mark.cell) != Some(mark.digit);
        let outdated = form.typed.marks().filter(is_outdated).map(|mark| mark.cell).collect::<CellSet>();
        let outdated = outdated - session.puzzle.givens().grid.filled();
        Ok((
            game,
            Some(FormOutcome { unreadable: form.unreadable, outdated, typed: form.typed, is_reset_refused, check }),
        ))
    }
}

/// After a win, Reset begins a new attempt. Before one, it clears the board and keeps the time, mistakes and hints.
fn after_reset(form: &BoardForm, session: &GameSession, old: Option<&Game>) -> Option<Progress> {
    let blank = Progress::untouched(session.puzzle.givens());
    let Some(old) = old.map(|old| &old.progress) else { return Some(blank) };
    // A reload sends the form again, and must not clear what has been played since.
    if form.shown.is_some_and(|shown| shown != old.board) && old.board != blank.board {
        return None;
    }
    if old.board == *session.puzzle.solution() {
        return Some(blank);
    }
    Some(Progress { tried: old.tried.clone(), elapsed_ms: old.elapsed_ms, hints: old.hints, ..blank })
}

/// Applies only what was changed on this page, so that another tab's moves stay.
fn after_entry(form: &BoardForm, session: &GameSession, old: Option<&Game>) -> Progress {
    let givens = session.puzzle.givens();
    let mut progress =
        old.map_or_else(|| Progress::untouched(givens), |old| Progress { facts: None, ..old.progress.clone() });
    if progress.board == *session.puzzle.solution() {
        return progress;
    }

    let (shown, typed) = (form.shown.unwrap_or(givens.grid), &form.typed);
    let changed: CellSet = givens.blanks().iter().filter(|&cell| typed.get(cell) != shown.get(cell)).collect();
    let changed = changed - form.unreadable;
    let was_changed_elsewhere = |&cell: &Cell| ![shown.get(cell), typed.get(cell)].contains(&progress.board.get(cell));
    // A reload sends an old form again. It must not bring back a digit that was erased, or an attempt that is over.
    let since_shown = old.filter(|old| form.shown_at.is_some_and(|shown_at| old.updated_at > shown_at));
    let was_removed = |cell: &Cell| {
        since_shown.zip(typed.get(*cell)).is_some_and(|(old, digit)| has_removed(old, Mark::new(*cell, digit)))
    };
    let disputed: CellSet = changed.iter().filter(|cell| was_changed_elsewhere(cell) || was_removed(cell)).collect();
    enter(&mut progress, typed, changed - disputed);
    progress.untimed |= form.has_paper_digits;
    progress
}

/// Whether the game may have held this digit and dropped it.
fn has_removed(game: &Game, Mark { cell, digit }: Mark) -> bool {
    let Progress { board, tried, .. } = &game.progress;
    let was_just_restarted = (game.is_deleted || game.best_ms.is_some()) && tried.trim_matches(',').is_empty();
    let was_tried = tried.split(',').nth(cell.index()).is_some_and(|tried| tried.contains(&digit.to_string()));
    board.get(cell).is_none() && (was_tried || was_just_restarted)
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
