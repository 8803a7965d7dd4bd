//! What is in the grid editor, from its address or from its form.

use std::collections::HashMap;

use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;

use super::board_form::BoardForm;
use crate::sudoku::grid::{Cell, CellSet, Givens, Grid, RegionsError, Rules};
use crate::web::error::{Error, Result};
use crate::web::http::extractors::{Form, Query};

type Fields = HashMap<String, String>;

/// Which digits are being typed.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Layer {
    Printed,
    /// Those that the visitor has written in on paper.
    Own,
    /// Not digits, but which region each cell is in. Only the script paints.
    Regions,
}

pub struct Draft {
    /// Without regions for as long as those are faulty.
    pub givens: Givens,
    /// Regions that are not finished, as they were typed or painted, and what is wrong with them.
    pub faulty_regions: Option<(String, RegionsError)>,
    /// The givens and the visitor's own digits.
    pub board: Grid,
    pub layer: Layer,
    /// As it was typed.
    pub title: String,
}

#[derive(Clone, Copy)]
pub enum EditorAction {
    Check,
    Save,
    Play,
    Solve,
    Hint,
}

pub struct EditorForm {
    pub draft: Draft,
    pub action: EditorAction,
    /// The cells that held something other than a digit.
    pub unreadable: CellSet,
}

impl Draft {
    fn from_fields(fields: &Fields) -> Result<Self> {
        let puzzle = fields.get("puzzle").map_or("", String::as_str);
        let (cells, regions) = puzzle.split_once('j').unwrap_or((puzzle, ""));
        let givens: Givens = if fields.contains_key("puzzle") { cells.parse()? } else { Givens::EMPTY };
        let board = fields.get("board").map_or(Ok(Grid::EMPTY), |text| givens.parse_board(text))?;
        let title = fields.get("title").cloned().unwrap_or_default();
        let layer = layer_in(fields, "layer").unwrap_or(Layer::Printed);
        let mut draft = Self { givens, faulty_regions: None, board: overlaid(board, &givens.grid), layer, title };
        draft.set_rules(givens.rules.has_diagonals(), regions);
        Ok(draft)
    }

    fn set_rules(&mut self, diagonals: bool, regions: &str) {
        let rules = Rules::of_size(self.givens.size()).with_diagonals(diagonals);
        let regions: String = regions.split_whitespace().collect::<String>().to_uppercase();
        (self.givens.rules, self.faulty_regions) = match rules.with_regions_text(&regions) {
            Ok(jigsaw) => (jigsaw, None),
            Err(_) if regions.is_empty() => (rules, None),
            Err(fault) => (rules, Some((regions, fault))),
        };
    }

    /// Refuses regions that are not finished.
    pub fn checked_givens(&self) -> Result<Givens> {
        self.faulty_regions.as_ref().map_or(Ok(self.givens), |(_, fault)| Err(fault.clone().into()))
    }

    /// Empty unless it is a jigsaw.
    pub fn regions_text(&self) -> String {
        let faulty = self.faulty_regions.as_ref().map(|(regions, _)| regions.clone());
        faulty.or_else(|| self.givens.rules.regions_text()).unwrap_or_default()
    }

    /// These givens under the draft's rules as text, even if its regions are faulty.
    pub fn puzzle_text_with(&self, grid: Grid) -> String {
        let givens = self.givens.with(grid);
        self.faulty_regions.as_ref().map_or_else(|| givens.to_string(), |(regions, _)| format!("{givens}j{regions}"))
    }

    /// The board with other givens. The visitor's own digits stay wherever no given covers them.
    pub fn board_with(&self, givens: &Grid) -> Grid {
        overlaid(self.board.without(self.givens.grid.filled()), givens)
    }
}

fn overlaid(mut board: Grid, givens: &Grid) -> Grid {
    givens.marks().for_each(|mark| board.set(mark.cell, mark.digit));
    board
}

fn layer_in(fields: &Fields, name: &str) -> Option<Layer> {
    fields.get(name).map(|value| value.parse().unwrap_or(Layer::Printed))
}

impl<S: Send + Sync> FromRequestParts<S> for Draft {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let Query(fields) = Query::from_request_parts(parts, state).await?;
        Self::from_fields(&fields)
    }
}

impl<S: Send + Sync> FromRequest<S> for EditorForm {
    type Rejection = Error;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        let Form(fields) = Form::from_request(request, state).await?;
        let mut draft = Draft::from_fields(&fields)?;
        let BoardForm { typed, unreadable, .. } = BoardForm::from_fields(&fields).within(draft.givens.size());
        // The script removes the cells' fields, and keeps `puzzle` and `board` up to date.
        if Cell::all().any(|cell| fields.contains_key(&cell.to_string())) {
            match draft.layer {
                Layer::Printed | Layer::Regions => (draft.givens.grid, draft.board) = (typed, draft.board_with(&typed)),
                Layer::Own => draft.board = overlaid(typed, &draft.givens.grid),
            }
            draft.set_rules(fields.contains_key("diagonals"), fields.get("regions").map_or("", String::as_str));
        }
        draft.layer = layer_in(&fields, "switch").unwrap_or(draft.layer);
        let action = match fields.get("action").map(String::as_str) {
            Some("save") => EditorAction::Save,
            Some("play") => EditorAction::Play,
            Some("solve") => EditorAction::Solve,
            Some("hint") => EditorAction::Hint,
            _ => EditorAction::Check,
        };
        Ok(Self { draft, action, unreadable })
    }
}
