//! A puzzle with its label and links, and the ways in which an address picks one.

use std::collections::HashMap;
use std::fmt;

use serde::Deserialize;

use super::demos;
use crate::clock;
use crate::store::puzzles::{Difficulty, RatedPuzzle, SavedPuzzle};
use crate::sudoku::puzzle::Puzzle;
use crate::web::app::App;
use crate::web::error::{Error, Result};
use crate::web::text::{capitalized, link_text};

#[derive(Clone)]
pub struct Named {
    pub puzzle: Puzzle,
    pub label: String,
    /// `None` while it has not been rated. The page then asks for it.
    pub difficulty: Option<Difficulty>,
    /// Set for a saved puzzle, as is the date.
    pub id: Option<String>,
    pub saved_on: Option<String>,
    /// This is also the share link.
    pub play_path: String,
    pub solve_path: String,
}

impl Named {
    fn linked(puzzle: Puzzle, label: String, difficulty: Option<Difficulty>) -> Self {
        let grid = link_text(puzzle.givens());
        let (play_path, solve_path) = (format!("/play?puzzle={grid}"), format!("/solve?puzzle={grid}"));
        Self { puzzle, label, difficulty, id: None, saved_on: None, play_path, solve_path }
    }

    pub fn rated(puzzle: &RatedPuzzle, label: String) -> Self {
        Self::linked(puzzle.puzzle(), label, Some(puzzle.difficulty))
    }

    /// A puzzle that is known by its givens alone.
    pub fn unsaved(app: &App, puzzle: Puzzle) -> Self {
        match demos().iter().find(|demo| demo.puzzle == puzzle) {
            Some(demo) => demo.clone(),
            None => Self::linked(puzzle, "Sudoku".to_owned(), app.catalog.difficulty(puzzle.givens())),
        }
    }

    pub fn saved(saved: &SavedPuzzle) -> Self {
        Self {
            puzzle: saved.puzzle(),
            label: saved_label(&saved.title, &saved.level),
            difficulty: saved.difficulty(),
            id: Some(saved.id.clone()),
            saved_on: Some(clock::long_date(clock::date_of(saved.created_at))),
            play_path: format!("/p/{}", saved.id),
            solve_path: format!("/p/{}/solve", saved.id),
        }
    }

    pub async fn by_id(app: &App, id: &str) -> Result<Self> {
        Ok(Self::saved(&app.saved_puzzle(id).await?))
    }
}

impl App {
    pub async fn saved_puzzle(&self, id: &str) -> Result<SavedPuzzle> {
        const MOMENT_DIGITS: usize = 13;
        self.store.puzzle(id).await?.ok_or_else(|| match id.rsplit_once('-') {
            Some((_, moment)) if moment.len() >= MOMENT_DIGITS => {
                Error::not_found("There is no saved puzzle with this id. It may have been deleted.")
            }
            _ => Error::not_found(
                "This puzzle's link looks cut off: a whole id ends in 13 digits. Ask for the link again.",
            ),
        })
    }
}

pub fn saved_label(title: &str, level: &str) -> String {
    if title.is_empty() { format!("Live-{}", capitalized(level)) } else { title.to_owned() }
}

pub fn daily_label(day: i64) -> String {
    format!("Daily, {}", clock::long_date(clock::date_of(day * clock::DAY_MS)))
}

/// The `?puzzle=` of an address.
#[derive(Deserialize)]
pub struct Pick {
    puzzle: Option<String>,
    #[serde(flatten)]
    others: HashMap<String, String>,
}

impl Pick {
    pub async fn puzzle(&self, app: &App) -> Result<Option<Puzzle>> {
        match &self.puzzle {
            Some(text) => app.prove(text).await.map(Some),
            // A link that ends inside the word "puzzle" must not open the default puzzle in place of its own.
            None if self.others.keys().any(|key| "puzzle".starts_with(key.as_str())) => app.prove("").await.map(Some),
            None => Ok(None),
        }
    }

    pub async fn or_first_demo(&self, app: &App) -> Result<Named> {
        Ok(self.puzzle(app).await?.map_or_else(|| demos()[0].clone(), |puzzle| Named::unsaved(app, puzzle)))
    }
}

/// Writes `Easy · about 6 minutes`.
impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} · {}", self.grade.name(), self.time())
    }
}

impl Difficulty {
    /// Long times are rounded more, because they are rough.
    pub fn time(&self) -> String {
        match (self.seconds + 30) / 60 {
            0 | 1 => "about a minute".to_owned(),
            minutes @ ..20 => format!("about {minutes} minutes"),
            minutes @ ..88 => format!("about {} minutes", (minutes + 2) / 5 * 5),
            minutes => format!("about {} hours", ((minutes + 30) / 60).max(2)),
        }
    }
}
