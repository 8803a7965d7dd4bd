//! A game as the page's script sends it to be saved.

use serde::Deserialize;
use utoipa::ToSchema;

use super::position::check_keeps_givens;
use crate::store::games::Progress;
use crate::sudoku::grid::Grid;
use crate::web::error::{Error, Result};

#[derive(Deserialize, ToSchema)]
#[schema(as = Save)]
pub struct SaveRequest {
    pub puzzle: String,
    /// The saved puzzle that the game was opened from.
    pub id: Option<String>,
    /// The revision that this save builds on; 0 for a new game.
    pub revision: u32,
    /// Names the tab, so that a save whose reply was lost is not taken for another tab's.
    pub writer: String,
    /// Orders one tab's saves.
    pub serial: u32,
    /// Absent when the tab only polls for changes.
    pub progress: Option<Progress>,
}

impl SaveRequest {
    pub fn check(&self, givens: &Grid) -> Result<()> {
        let Some(progress) = &self.progress else { return Ok(()) };
        let limits = [
            ("writer", self.writer.as_str(), 64),
            ("id", self.id.as_deref().unwrap_or_default(), 64),
            ("notes", &progress.notes, 1024),
            ("tried", &progress.tried, 1024),
            ("history", &progress.history, 32 * 1024),
        ];
        if let Some((field, _, limit)) = limits.into_iter().find(|(_, text, limit)| text.len() > *limit) {
            return Err(Error::too_large(format!("The field {field} may have {limit} bytes at most.")));
        }
        check_keeps_givens(givens, &progress.board)
    }
}
