//! How each pupil is doing, and who needs the teacher first.

use std::collections::HashMap;
use std::sync::Arc;

use askama::Template;

use crate::clock;
use crate::store::classes::Class;
use crate::store::pupils::Work;
use crate::sudoku::grid::{CellSet, DigitSet, Grid};
use crate::sudoku::logic::Technique;
use crate::sudoku::logic::hint::{Hint, hint};
use crate::sudoku::puzzle::{Puzzle, join_and};
use crate::web::app::App;
use crate::web::error::Result;
use crate::web::text::{clock_text, link_text};
use crate::web::thumbnail::Thumbnail;

/// This long without a new right digit counts as stuck.
const STUCK_MS: i64 = 2 * 60_000;
/// An open board saves its clock several times a minute, so this much silence means that it is not open.
const AWAY_MS: i64 = 10 * 60_000;

/// In the order in which the teacher sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum State {
    WrongDigit,
    Stalled,
    Working,
    Away,
    Done,
}

impl State {
    fn of(work: &Work, all_done: bool, class_closed: bool, now: i64) -> Self {
        if all_done {
            Self::Done
        } else if !work.wrong().is_empty() {
            Self::WrongDigit
        } else if class_closed || now - work.updated_at > AWAY_MS {
            Self::Away
        } else if work.board != work.solution && now - work.advanced_at > STUCK_MS {
            Self::Stalled
        } else {
            Self::Working
        }
    }

    pub const fn is_stuck(self) -> bool {
        matches!(self, Self::WrongDigit | Self::Stalled)
    }

    const fn slug(self) -> &'static str {
        match self {
            Self::WrongDigit | Self::Stalled => "stuck",
            Self::Working => "working",
            Self::Away => "away",
            Self::Done => "done",
        }
    }
}

impl Work {
    pub fn wrong(&self) -> CellSet {
        self.board.differences(&self.solution)
    }

    pub fn blanks(&self) -> usize {
        81 - self.givens.filled_count()
    }

    pub fn filled(&self) -> usize {
        self.board.filled_count() - self.givens.filled_count()
    }

    pub fn right(&self) -> usize {
        self.filled() - self.wrong().len()
    }

    pub const fn is_done(&self) -> bool {
        self.best_ms.is_some()
    }

    pub fn thumbnail(&self) -> Thumbnail {
        Thumbnail::of(&self.givens).filled(&self.board).wrong(self.wrong())
    }

    /// It names no pupil, so it can go on the projector.
    pub fn solver_path(&self) -> String {
        format!("/solve?puzzle={}&board={}&mode=expert", link_text(&self.givens), link_text(&self.board))
    }
}

/// One pupil, at their current puzzle.
#[derive(Clone, PartialEq, Eq, Template)]
#[template(path = "class/card.html")]
pub struct Card {
    pub work: Work,
    pub state: State,
    teacher_path: Arc<str>,
    done: usize,
    puzzles: usize,
    /// For a stalled pupil: the hardest technique on the way to the next digit.
    needs: Option<Technique>,
}

impl askama::filters::HtmlSafe for Card {}

impl Card {
    fn wrong_digits(&self) -> String {
        const SHOWN: usize = 3;
        let wrong = self.work.wrong();
        let marks = self.work.board.marks().filter(|mark| wrong.contains(mark.cell)).take(SHOWN);
        let more = (wrong.len() > SHOWN).then(|| format!("{} more", wrong.len() - SHOWN));
        join_and(marks.map(|mark| format!("{} in {}", mark.digit, mark.cell)).chain(more))
    }
}

/// Makes a class's cards, and remembers between rounds what each stalled position needs.
pub struct Roster {
    teacher_path: Arc<str>,
    needs: HashMap<Grid, Technique>,
}

impl Roster {
    pub fn new(teacher_path: String) -> Self {
        Self { teacher_path: teacher_path.into(), needs: HashMap::new() }
    }

    pub async fn cards(&mut self, app: &App, class: &Class) -> Result<Vec<Card>> {
        let (all_work, now) = (app.store.class_work(class.id).await?, clock::now_ms());
        let mut cards = Vec::new();
        for pupil in all_work.chunk_by(|one, next| one.pupil_id == next.pupil_id) {
            let Some(work) = &current(pupil) else { continue };
            let done = pupil.iter().filter(|work| work.is_done()).count();
            let state = State::of(work, done == pupil.len(), class.closed, now);
            let needs = if state == State::Stalled { self.need(app, work).await } else { None };
            cards.push(Card {
                work: work.clone(),
                state,
                teacher_path: Arc::clone(&self.teacher_path),
                done,
                puzzles: pupil.len(),
                needs,
            });
        }
        self.needs.retain(|board, _| cards.iter().any(|card| card.work.board == *board));
        cards.sort_by_cached_key(|card| (card.state, card.work.name.to_lowercase()));
        Ok(cards)
    }

    /// `None` while the server is too busy to say.
    async fn need(&mut self, app: &App, work: &Work) -> Option<Technique> {
        let (puzzle, board) = (Puzzle::proven(work.givens, work.solution), work.board);
        if let Some(&known) = self.needs.get(&board) {
            return Some(known);
        }
        let hint = app.work.hints.run(move || hint(&puzzle, &board, &[DigitSet::EMPTY; 81])).await.ok()?;
        let Hint::Steps(steps) = hint else { return None };
        let hardest = steps.iter().map(|(_, step)| step.technique).max()?;
        self.needs.insert(board, hardest);
        Some(hardest)
    }
}

/// The puzzle that a pupil touched last or, once that is solved, the next one that is not.
fn current(puzzles: &[Work]) -> Option<Work> {
    // Reversed, so that of equal times the first puzzle wins.
    let latest = puzzles.iter().rev().max_by_key(|work| work.updated_at)?;
    let next = puzzles.iter().find(|work| latest.is_done() && !work.is_done()).unwrap_or(latest);
    Some(Work { updated_at: latest.updated_at, advanced_at: latest.advanced_at, ..next.clone() })
}

pub fn summary(cards: &[Card]) -> String {
    let count = |wanted: fn(State) -> bool| cards.iter().filter(|card| wanted(card.state)).count();
    match cards.len() {
        0 => "Nobody has joined yet".to_owned(),
        joined => {
            format!("{joined} joined · {} stuck · {} done", count(State::is_stuck), count(|state| state == State::Done))
        }
    }
}
