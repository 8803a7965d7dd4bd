//! A puzzle with the label and links under which pages show it.

use crate::dates;
use crate::sudoku::grid::Givens;
use crate::sudoku::puzzle::Puzzle;
use crate::sudoku::rated::{Difficulty, RatedPuzzle};
use crate::web::base::{typed, urls};
use crate::web::puzzles::saved::sql::SavedPuzzle;

#[derive(Clone)]
pub struct PuzzleListing {
    pub puzzle: Puzzle,
    pub label: String,
    /// The title that the address gave. It names the game too, since nothing else keeps it.
    pub address_title: Option<String>,
    /// `None` while it has not been rated. The page then asks for it.
    pub difficulty: Option<Difficulty>,
    /// Set for a saved puzzle, as is the date.
    pub id: Option<String>,
    pub saved_at: Option<i64>,
    /// This is also the share link.
    pub play_path: String,
    pub solve_path: String,
}

impl PuzzleListing {
    pub fn unsaved(puzzle: Puzzle, label: String, difficulty: Option<Difficulty>) -> Self {
        let (play_path, solve_path) = (urls::play(puzzle.givens()), urls::solve(puzzle.givens()));
        Self { puzzle, label, address_title: None, difficulty, id: None, saved_at: None, play_path, solve_path }
    }

    pub fn rated(rated: &RatedPuzzle, label: String) -> Self {
        Self::unsaved(rated.puzzle, label, Some(rated.difficulty))
    }

    pub fn saved(saved: &SavedPuzzle) -> Self {
        Self {
            puzzle: saved.puzzle,
            label: saved_label(&saved.title, &saved.level),
            address_title: None,
            difficulty: saved.difficulty,
            id: Some(saved.id.clone()),
            saved_at: Some(saved.created_at),
            play_path: urls::play_saved(&saved.id),
            solve_path: urls::solve_saved(&saved.id),
        }
    }

    /// Under the title that an address gives, if it gives one.
    #[must_use]
    pub fn titled(self, title: &str) -> Self {
        let label = typed::shortened_title(title);
        if label.is_empty() {
            self
        } else {
            let play_path = urls::with_title(&self.play_path, &label);
            Self { play_path, address_title: Some(label.clone()), label, ..self }
        }
    }

    /// The solver's page under the same label. Only its address can tell the label of a puzzle that is not saved.
    pub fn titled_solve_path(&self) -> String {
        if self.id.is_some() {
            return self.solve_path.clone();
        }
        urls::with_title(&urls::solve(self.puzzle.givens()), &self.label)
    }
}

/// The column `search_label` repeats this rule for the admin's search.
pub fn saved_label(title: &str, level: &str) -> String {
    if title.is_empty() { format!("Live-{}", capitalized(level)) } else { title.to_owned() }
}

pub fn daily_label(day: i64, givens: &Givens) -> String {
    let name = if givens.rules.is_killer() { "Daily killer" } else { "Daily" };
    format!("{name}, {}", dates::long_day(day))
}

fn capitalized(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
