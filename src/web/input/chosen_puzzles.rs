//! The puzzles that were ticked in an import's preview.

use serde::Deserialize;

use super::upload::VISITOR_LIMITS;
use crate::web::error::{Error, Result};

#[derive(Deserialize)]
pub struct ChosenPuzzles {
    /// Each is a grid, a space and a title.
    #[serde(default)]
    chosen: Vec<String>,
}

impl ChosenPuzzles {
    /// Each puzzle's grid and title.
    pub fn entries(&self) -> Result<Vec<(&str, &str)>> {
        if self.chosen.is_empty() {
            return Err(Error::bad_request("No puzzle is ticked. Go back and tick at least one."));
        }
        if self.chosen.len() > VISITOR_LIMITS.puzzles {
            return Err(Error::too_large(format!("{} puzzles at a time is the limit.", VISITOR_LIMITS.puzzles)));
        }
        Ok(self.chosen.iter().map(|entry| entry.split_once(' ').unwrap_or((entry, ""))).collect())
    }

    /// One grid a line, for another form's text box.
    pub fn grids(&self) -> Result<String> {
        Ok(self.entries()?.into_iter().flat_map(|(grid, _)| [grid, "\n"]).collect())
    }
}
