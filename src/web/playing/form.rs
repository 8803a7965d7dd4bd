//! Playing without JavaScript: the board posted as a form.

use std::collections::HashMap;

use axum::Form;
use axum::extract::rejection::FormRejection;
use axum::extract::{FromRequest, Request};
use axum::http::Method;

use super::Table;
use crate::clock;
use crate::store::games::{Game, Progress};
use crate::sudoku::grid::{Cell, CellSet, Clash, Digit, Grid};
use crate::sudoku::puzzle::list_cells;
use crate::web::app::App;
use crate::web::error::Result;
use crate::web::seats::{Aid, Seats};

/// A page that stood open longer than this was not being played all that time.
const LONGEST_SITTING_MS: i64 = 30 * 60_000;

/// A field for each cell, named like `r1c1`, and a few more.
pub struct BoardForm(HashMap<String, String>);

/// The form of a POST, or nothing for a GET of the same page.
pub struct Submitted(pub Option<BoardForm>);

#[derive(Default)]
pub struct Answer {
    pub game: Option<Game>,
    pub message: String,
    pub wrong: CellSet,
}

impl<S: Send + Sync> FromRequest<S> for Submitted {
    type Rejection = FormRejection;

    async fn from_request(request: Request, state: &S) -> std::result::Result<Self, FormRejection> {
        if request.method() != Method::POST {
            return Ok(Self(None));
        }
        Ok(Self(Some(BoardForm(Form::from_request(request, state).await?.0))))
    }
}

impl BoardForm {
    fn field(&self, name: &str) -> &str {
        self.0.get(name).map_or("", |value| value.trim())
    }

    /// The digits typed, and the cells that hold something else.
    pub fn digits(&self) -> (Grid, CellSet) {
        let (mut grid, mut unreadable) = (Grid::EMPTY, CellSet::EMPTY);
        for cell in Cell::all() {
            let text = self.field(&cell.to_string());
            match text.parse().ok().and_then(Digit::new) {
                Some(digit) => grid.set(cell, digit),
                None if matches!(text, "" | "0" | ".") => {}
                None => unreadable.insert(cell),
            }
        }
        (grid, unreadable)
    }
}

impl Table {
    pub(super) async fn submit(&self, app: &App, seats: &Seats, form: &BoardForm) -> Result<Answer> {
        let (givens, solution) = (self.puzzle.givens(), self.puzzle.solution());
        let (typed, unreadable) = form.digits();
        // Only what was changed on this page is applied, so that another tab's moves stay.
        let shown: Grid = form.field("shown").parse().unwrap_or(*givens);
        let is_changed = |&cell: &Cell| typed.get(cell) != shown.get(cell);
        let changed = Cell::all().filter(is_changed).collect::<CellSet>() - givens.filled() - unreadable;

        let mut disputed = CellSet::EMPTY;
        let apply = |old: Option<&Game>| {
            let mut progress = old.map_or_else(|| untouched(givens), |old| old.progress.clone());
            if form.field("action") == "reset" {
                progress = untouched(givens);
            } else if progress.board != *solution {
                let was_changed_elsewhere =
                    |&cell: &Cell| ![shown.get(cell), typed.get(cell)].contains(&progress.board.get(cell));
                disputed = changed.iter().filter(was_changed_elsewhere).collect();
                enter(&mut progress, &typed, changed - disputed);
                let since = form.field("shown_at").parse().unwrap_or(i64::MAX).max(old.map_or(0, |old| old.updated_at));
                let sitting = clock::now_ms().saturating_sub(since).clamp(0, LONGEST_SITTING_MS);
                progress.elapsed_ms = progress.elapsed_ms.saturating_add(sitting as u32);
            }
            Some(self.next(old, progress, "form", 0))
        };
        let game = self.change(app, apply).await?;

        let board = game.as_ref().map_or(*givens, |game| game.progress.board);
        let mut answer = Answer { game, message: "Saved.".to_owned(), wrong: CellSet::EMPTY };
        answer.tell(unreadable, "A cell takes one digit from 1 to 9, so these were left as they were");
        answer.tell(disputed, "Another tab or device changed these cells first, so they keep its digits");
        let clashing = Clash::cells_of(&board.clashes());
        answer.tell(clashing, "These clash with another cell");
        if form.field("action") == "check" && board != *solution {
            match seats.allow(app, Aid::Check, solution).await {
                Err(refusal) => answer.message += &format!(" {}", refusal.message),
                Ok(()) if board.differences(solution).is_empty() => answer.message += " Every digit so far is right.",
                Ok(()) => answer.wrong = board.differences(solution),
            }
            answer.tell(answer.wrong - clashing, "These are not the solution's digit");
        }
        Ok(answer)
    }
}

impl Answer {
    fn tell(&mut self, cells: CellSet, what: &str) {
        if !cells.is_empty() {
            self.message += &format!(" {what}: {}.", list_cells(cells));
        }
    }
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
