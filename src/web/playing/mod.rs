//! What every playable board shares, whether it is a visitor's or a pupil's.

mod form;
mod saving;

use serde::Serialize;

pub use self::form::{BoardForm, Submitted};
use self::saving::Stored;
pub use self::saving::{Reply, Save};
use super::app::App;
use super::board::Board;
use super::catalog::Named;
use super::error::{Error, Result};
use super::seats::Seats;
use super::text::clock_text;
use super::visitor::Visitor;
use crate::clock;
use crate::store::classes::Help;
use crate::store::games::{GameKey, Owner};
use crate::store::puzzles::Difficulty;
use crate::sudoku::grid::{CellSet, Clash, Digit, Grid};
use crate::sudoku::puzzle::{Puzzle, list_cells};

/// One player at one puzzle.
pub struct Table {
    pub owner: Owner,
    /// The player has no cookie yet, so nothing is stored for them.
    pub is_newcomer: bool,
    pub puzzle: Puzzle,
    pub puzzle_id: Option<String>,
    pub difficulty: Option<Difficulty>,
    pub help: Help,
}

/// Where the page's script saves the game, and where it asks for a link to another device.
#[derive(Serialize)]
pub struct Endpoints {
    pub save: String,
    pub handover: String,
}

/// What `game.html` draws.
pub struct GameView {
    pub board: Board,
    pub digits: Grid,
    pub won: bool,
    pub time: String,
    /// The answer to the form, for a browser without JavaScript.
    pub message: String,
    pub shown_at: i64,
    pub setup: Setup,
}

/// What the page's script starts from.
#[derive(Serialize)]
pub struct Setup {
    puzzle: Grid,
    id: Option<String>,
    endpoints: Endpoints,
    pub help: Help,
    stored: Option<Stored>,
}

impl Table {
    pub fn of(named: &Named, owner: Owner, help: Help) -> Self {
        let (puzzle, puzzle_id, difficulty) = (named.puzzle, named.id.clone(), named.difficulty);
        Self { owner, is_newcomer: false, puzzle, puzzle_id, difficulty, help }
    }

    pub fn of_visitor(named: &Named, visitor: &Visitor) -> Self {
        Self { is_newcomer: visitor.is_new, ..Self::of(named, Owner::Visitor(visitor.id.clone()), Help::ALL) }
    }

    fn key(&self) -> GameKey<'_> {
        let (givens, puzzle_id) = (self.puzzle.givens(), self.puzzle_id.as_deref());
        GameKey { owner: &self.owner, givens, puzzle_id, difficulty: self.difficulty }
    }

    /// Acts on the form, if one was posted, and draws the game.
    pub async fn view(
        &self,
        app: &App,
        seats: &Seats,
        form: Option<BoardForm>,
        endpoints: Endpoints,
    ) -> Result<GameView> {
        let givens = self.puzzle.givens();
        let form::Answer { game, message, wrong } = match form {
            Some(form) => self.submit(app, seats, &form).await?,
            None if self.is_newcomer => form::Answer::default(),
            None => form::Answer { game: app.store.game(&self.owner, givens).await?, ..Default::default() },
        };
        let digits = game.as_ref().map_or(*givens, |game| game.progress.board);
        let clashing = if game.is_some() { Clash::cells_of(&digits.clashes()) } else { CellSet::EMPTY };
        Ok(GameView {
            board: Board::form(givens, "Sudoku board").filled(&digits).clashing(clashing).wrong(wrong - clashing),
            digits,
            won: digits == *self.puzzle.solution(),
            time: clock_text(game.as_ref().map_or(0, |game| game.progress.elapsed_ms)),
            message,
            shown_at: clock::now_ms(),
            setup: Setup {
                puzzle: *givens,
                id: self.puzzle_id.clone(),
                endpoints,
                help: self.help,
                stored: game.map(|game| Stored::of(game, &self.puzzle)),
            },
        })
    }
}

impl GameView {
    /// Each digit, and how many of it are still to place.
    pub fn tallies(&self) -> impl Iterator<Item = (Digit, usize)> {
        let placed = |digit: Digit| self.digits.values().iter().filter(|&&value| value == digit.value()).count();
        Digit::all().map(move |digit| (digit, 9_usize.saturating_sub(placed(digit))))
    }
}

/// The board that a request names or, if it names none, the givens.
pub fn board_from(givens: &Grid, text: Option<&str>) -> Result<Grid> {
    let board = text.map_or(Ok(*givens), str::parse)?;
    check_keeps_givens(givens, &board).map(|()| board)
}

/// Refuses a board that is not this puzzle's.
fn check_keeps_givens(givens: &Grid, board: &Grid) -> Result<()> {
    match givens.differences(board) {
        changed if changed.is_empty() => Ok(()),
        changed => {
            let cells = list_cells(changed);
            Err(Error::bad_request(format!("The board lacks the puzzle's givens in {cells}.")).in_cells(changed))
        }
    }
}
