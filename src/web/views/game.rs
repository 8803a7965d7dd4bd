//! What `game.html` draws: a playable board, whether it is a visitor's or a pupil's.

use serde::Serialize;

use super::board::Board;
use super::clock_text::clock_text;
use crate::clock;
use crate::store::classes::AllowedHelp;
use crate::store::games::Game;
use crate::store::pupils::Enrollment;
use crate::sudoku::grid::{CellSet, Clash, Digit, Grid};
use crate::sudoku::puzzle::list_cells;
use crate::web::api::games::StoredGame;
use crate::web::services::form_play::FormOutcome;
use crate::web::services::games::GameSession;
use crate::web::urls;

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
    pub help: AllowedHelp,
    stored: Option<StoredGame>,
}

/// Where the page's script saves the game, and where it asks for a link to another device.
#[derive(Serialize)]
pub struct Endpoints {
    save: String,
    handover: String,
}

impl Endpoints {
    pub fn of_visitor() -> Self {
        Self { save: "/api/games".to_owned(), handover: "/api/handovers".to_owned() }
    }

    pub fn of_pupil(pupil: &Enrollment) -> Self {
        Self {
            save: urls::pupil_saves(&pupil.class.code, pupil.pupil_id),
            handover: urls::pupil_return_codes(&pupil.class.code, pupil.pupil_id),
        }
    }
}

impl GameView {
    pub fn new(session: &GameSession, game: Option<Game>, form: Option<FormOutcome>, endpoints: Endpoints) -> Self {
        let givens = session.puzzle.givens();
        let digits = game.as_ref().map_or(*givens, |game| game.progress.board);
        let clashing = if game.is_some() { Clash::cells_of(&digits.clashes()) } else { CellSet::EMPTY };
        let wrong = match &form {
            Some(FormOutcome { check: Some(Ok(wrong)), .. }) => *wrong - clashing,
            _ => CellSet::EMPTY,
        };
        Self {
            board: Board::form(givens, "Sudoku board").filled(&digits).clashing(clashing).wrong(wrong),
            digits,
            won: digits == *session.puzzle.solution(),
            time: clock_text(game.as_ref().map_or(0, |game| game.progress.elapsed_ms)),
            message: form.map(|form| form_message(form, clashing)).unwrap_or_default(),
            shown_at: clock::now_ms(),
            setup: Setup {
                puzzle: *givens,
                id: session.puzzle_id.clone(),
                endpoints,
                help: session.help,
                stored: game.map(|game| StoredGame::of(game, &session.puzzle)),
            },
        }
    }

    /// Each digit, and how many of it are still to place.
    pub fn digits_left(&self) -> impl Iterator<Item = (Digit, usize)> {
        let placed = |digit: Digit| self.digits.values().iter().filter(|&&value| value == digit.value()).count();
        Digit::all().map(move |digit| (digit, 9_usize.saturating_sub(placed(digit))))
    }
}

fn form_message(form: FormOutcome, clashing: CellSet) -> String {
    let about = |cells: CellSet, what: &str| (!cells.is_empty()).then(|| format!("{what}: {}.", list_cells(cells)));
    let check = match form.check {
        None => None,
        Some(Err(refusal)) => Some(refusal.message),
        Some(Ok(wrong)) if wrong.is_empty() => Some("Every digit so far is right.".to_owned()),
        Some(Ok(wrong)) => about(wrong - clashing, "These are not the solution's digit"),
    };
    let sentences = [
        Some("Saved.".to_owned()),
        about(form.unreadable, "A cell takes one digit from 1 to 9, so these were left as they were"),
        about(form.disputed, "Another tab or device changed these cells first, so they keep its digits"),
        about(clashing, "These clash with another cell"),
        check,
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
