//! The form or link that asks for a worksheet.

use serde::Deserialize;

use super::generate_params::GenerateFields;
use super::text;
use crate::formats::worksheet::{self, Paper, Tiling, Worksheet};
use crate::web::error::{Error, Result};

pub const MAX_WORKSHEET_PUZZLES: usize = 200;

/// The fields as they were typed, so that a refusal can show them again.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct WorksheetForm {
    pub title: String,
    pub count: String,
    per_page: String,
    pub paper: Paper,
    answers: String,
    /// The teacher's own puzzles, in place of new ones.
    pub puzzles: String,
    #[serde(flatten)]
    pub generate: GenerateFields,
}

impl WorksheetForm {
    /// How the form first appears.
    pub fn suggested(puzzles: String) -> Self {
        Self { answers: "1".to_owned(), puzzles, ..Self::default() }
    }

    pub fn count(&self) -> Result<usize> {
        if self.count.trim().is_empty() {
            return Ok(4);
        }
        match self.count.trim().parse() {
            Ok(count @ 1..=MAX_WORKSHEET_PUZZLES) => Ok(count),
            _ => Err(Error::bad_request(format!(
                "The number of puzzles must be from 1 to {MAX_WORKSHEET_PUZZLES}. For more, print several worksheets."
            ))),
        }
    }

    pub fn per_page(&self) -> &str {
        if self.per_page.is_empty() { "4" } else { &self.per_page }
    }

    pub fn has_answers(&self) -> bool {
        text::is_on(&self.answers)
    }

    /// The worksheet with its title and layout, and no puzzles yet.
    pub fn empty_sheet(&self, default_title: &str) -> Result<Worksheet> {
        let typed = text::title(&self.title)?;
        let title = if typed.is_empty() { default_title.to_owned() } else { typed };
        worksheet::check_title(&title)?;
        let tiling = self.per_page().parse().ok().and_then(Tiling::of);
        Ok(Worksheet {
            title,
            footer: "Sudoku Saga".to_owned(),
            paper: self.paper,
            tiling: tiling.ok_or_else(|| Error::bad_request("A page takes 1, 2, 4 or 6 puzzles."))?,
            with_answers: self.has_answers(),
            entries: Vec::new(),
        })
    }
}
