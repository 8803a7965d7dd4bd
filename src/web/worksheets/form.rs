//! The form or link that asks for a worksheet.

use std::collections::HashMap;

use serde::Deserialize;

use crate::formats::worksheet::{self, Paper, Tiling, Worksheet};
use crate::sudoku::generate::Target;
use crate::sudoku::grid::Givens;
use crate::sudoku::logic::Grade;
use crate::web::base::{Error, Result, typed, urls};
use crate::web::generate::{GenerateFields, GenerateParams, kind_of};
use crate::web::puzzles::{About, ChosenPuzzles};

pub const MAX_WORKSHEET_PUZZLES: usize = 200;
const DEFAULT_PER_PAGE: &str = "4";

/// The fields as they were typed, so that a refusal can show them again.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct WorksheetForm {
    pub title: String,
    pub count: String,
    per_page: String,
    paper: String,
    answers: String,
    shapes: String,
    /// The teacher's own puzzles, in place of new ones.
    pub puzzles: String,
    /// Of those that came from a preview or the editor, a line each, as `About::field_for` writes it.
    pub authors: String,
    #[serde(flatten)]
    pub generate: GenerateFields,
}

impl WorksheetForm {
    /// How the form first appears.
    pub fn suggested(puzzles: String) -> Self {
        Self { answers: "1".to_owned(), puzzles, ..Self::default() }
    }

    pub fn of_chosen(chosen: &ChosenPuzzles) -> Result<Self> {
        let authors =
            chosen.about()?.iter().map(|(givens, about)| about.without_note().field_for(givens) + "\n").collect();
        Ok(Self { authors, ..Self::suggested(chosen.grids()?).with_title(chosen.title()) })
    }

    pub fn previewed(&self) -> Result<HashMap<Givens, About>> {
        About::by_puzzle(&self.authors.lines().map(str::to_owned).collect::<Vec<_>>())
    }

    #[must_use]
    pub fn with_title(self, title: &str) -> Self {
        Self { title: title.to_owned(), ..self }
    }

    pub fn has_own_puzzles(&self) -> bool {
        !self.puzzles.trim().is_empty()
    }

    /// The value for the menu, also when a link named a difficulty, a grade or a technique.
    pub fn kind(&self) -> String {
        self.generate.target().ok().flatten().map_or_else(|| kind_of(Target::Grade(Grade::Easy)), kind_of)
    }

    pub fn is_symmetric(&self) -> bool {
        self.generate.params().is_ok_and(|params| params.spec.symmetric)
    }

    pub fn is_letter(&self) -> bool {
        self.paper().is_ok_and(|paper| paper == Paper::Letter)
    }

    pub fn count(&self) -> Result<usize> {
        if self.count.trim().is_empty() {
            return Ok(4);
        }
        match self.count.trim().parse() {
            Ok(count @ 1..=MAX_WORKSHEET_PUZZLES) => Ok(count),
            _ => Err(Error::bad_request(t!("worksheet-bad-count", most = MAX_WORKSHEET_PUZZLES))),
        }
    }

    /// The choice that the form shows.
    pub fn per_page(&self) -> &str {
        if self.per_page.is_empty() || self.tiling().is_err() { DEFAULT_PER_PAGE } else { &self.per_page }
    }

    pub fn has_answers(&self) -> bool {
        typed::is_on(&self.answers)
    }

    pub fn has_shapes(&self) -> bool {
        typed::is_on(&self.shapes)
    }

    /// The worksheet with its title and layout, and no puzzles yet.
    pub fn empty_sheet(&self, default_title: &str) -> Result<Worksheet> {
        let typed = typed::title(&self.title)?;
        let title = if typed.is_empty() { default_title.to_owned() } else { typed };
        worksheet::check_title(&title).map_err(Error::bad_request)?;
        Ok(Worksheet {
            title,
            footer: t!("site-name"),
            paper: self.paper()?,
            tiling: self.tiling()?,
            with_answers: self.has_answers(),
            with_shapes: self.has_shapes(),
            entries: Vec::new(),
        })
    }

    /// A sheet of new puzzles that has no seed yet gets one here, with the address that will always give that sheet.
    pub fn path_with_new_seed(&self) -> Result<Option<String>> {
        if self.has_own_puzzles() || self.generate.seed()?.is_some() {
            return Ok(None);
        }
        // A refusal comes now, so that the form does not come back with a seed that nobody typed.
        self.empty_sheet("")?;
        self.count()?;
        let GenerateParams { spec, seed } = self.generate.params()?;

        let (kind, seed) = (kind_of(spec.target), seed.to_string());
        let target = match spec.target {
            Target::Variant(..) => ("kind", kind.as_str()),
            _ => kind.split_once(':').expect("a classic kind is a parameter and its value"),
        };
        let switch = |is_on| if is_on { "1" } else { "" };
        Ok(Some(urls::worksheet(&[
            target,
            ("symmetric", switch(spec.symmetric)),
            ("seed", &seed),
            ("count", &self.count),
            ("per_page", &self.per_page),
            ("paper", &self.paper),
            ("answers", switch(self.has_answers())),
            ("shapes", switch(self.has_shapes())),
            ("title", &typed::normalize(&self.title)),
        ])))
    }

    fn tiling(&self) -> Result<Tiling> {
        let per_page = if self.per_page.is_empty() { DEFAULT_PER_PAGE } else { &self.per_page };
        let tiling = per_page.parse().ok().and_then(Tiling::of);
        tiling.ok_or_else(|| Error::bad_request(t!("worksheet-bad-per-page")))
    }

    fn paper(&self) -> Result<Paper> {
        if self.paper.is_empty() {
            return Ok(Paper::A4);
        }
        self.paper.parse().map_err(|_| Error::bad_request(t!("worksheet-bad-paper")))
    }
}
