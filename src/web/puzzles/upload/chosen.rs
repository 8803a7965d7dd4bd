//! The puzzles that were ticked in an import's preview.

use std::collections::HashMap;

use serde::Deserialize;

use super::form::VISITOR_LIMITS;
use crate::sudoku::grid::Givens;
use crate::web::base::{Error, Result};
use crate::web::puzzles::about::About;

#[derive(Deserialize)]
pub struct ChosenPuzzles {
    /// Each is a grid, a space and a title.
    #[serde(default)]
    chosen: Vec<String>,
    /// All that the preview showed, ticked or not, in the same form.
    #[serde(default)]
    listed: Vec<String>,
    /// As `About::field_for` writes them.
    #[serde(default)]
    about: Vec<String>,
    /// The editor sends the texts of its one puzzle in fields of their own.
    title: Option<String>,
    #[serde(default)]
    author: String,
    #[serde(default)]
    note: String,
}

impl ChosenPuzzles {
    /// Each puzzle's grid and title.
    pub fn entries(&self) -> Result<Vec<(&str, &str)>> {
        if self.chosen.is_empty() {
            return Err(Error::bad_request(t!("upload-none-ticked")));
        }
        if self.chosen.len() > VISITOR_LIMITS.puzzles {
            return Err(Error::too_large(t!("upload-too-many-ticked", count = VISITOR_LIMITS.puzzles)));
        }
        Ok(self.chosen.iter().map(|entry| grid_and_title(entry)).collect())
    }

    /// The grid and title of each puzzle in the preview, and whether it is ticked.
    pub fn listed(&self) -> impl Iterator<Item = (&str, &str, bool)> {
        let listed = if self.listed.is_empty() { &self.chosen } else { &self.listed };
        listed.iter().take(VISITOR_LIMITS.puzzles).map(|entry| {
            let (grid, title) = grid_and_title(entry);
            (grid, title, self.chosen.contains(entry))
        })
    }

    /// The title of the only puzzle. Several have none in common.
    pub fn title(&self) -> &str {
        match self.chosen.as_slice() {
            [only] => self.title.as_deref().unwrap_or(grid_and_title(only).1),
            _ => "",
        }
    }

    /// The authors and notes, of the puzzles that have any.
    pub fn about(&self) -> Result<HashMap<Givens, About>> {
        let (mut by_puzzle, typed) = (About::by_puzzle(&self.about)?, About::checked(&self.author, &self.note)?);
        if let [only] = self.chosen.as_slice()
            && !typed.is_empty()
        {
            by_puzzle.insert(grid_and_title(only).0.parse()?, typed);
        }
        Ok(by_puzzle)
    }

    /// One grid a line, for another form's text box.
    pub fn grids(&self) -> Result<String> {
        Ok(self.entries()?.into_iter().flat_map(|(grid, _)| [grid, "\n"]).collect())
    }
}

fn grid_and_title(entry: &str) -> (&str, &str) {
    entry.split_once(' ').unwrap_or((entry, ""))
}
