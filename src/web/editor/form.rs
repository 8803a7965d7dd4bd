//! What is in the grid editor, from its address or from its form.

use std::collections::HashMap;

use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;

use super::cage_lines;
use crate::sudoku::grid::{
    Cage, Cages, CagesError, Cell, CellSet, Givens, Grid, ParseGivensError, RegionsError, Rules,
};
use crate::web::base::{Error, Form, Query, Result};
use crate::web::play::BoardForm;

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
    /// Likewise, the cages and their sums.
    Cages,
}

pub struct Draft {
    /// Without regions or cages for as long as those are faulty.
    pub givens: Givens,
    /// Regions that are not finished, as they were typed or painted, and what is wrong with them.
    pub faulty_regions: Option<(String, RegionsError)>,
    pub faulty_cages: Option<FaultyCages>,
    /// The givens and the visitor's own digits.
    pub board: Grid,
    pub layer: Layer,
    /// As it was typed.
    pub title: String,
}

pub struct FaultyCages {
    /// As the script has them, after the `k`. Empty if they were typed.
    drawn: String,
    lines: String,
    fault: CagesError,
}

#[derive(Clone, Copy, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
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
    pub const fn of(givens: Givens) -> Self {
        let (board, layer) = (givens.grid, Layer::Printed);
        Self { givens, faulty_regions: None, faulty_cages: None, board, layer, title: String::new() }
    }

    fn from_fields(fields: &Fields) -> Result<Self> {
        let puzzle = fields.get("puzzle").map_or("", String::as_str);
        let (puzzle, drawn) = puzzle.split_once('k').unwrap_or((puzzle, ""));
        let (cells, regions) = puzzle.split_once('j').unwrap_or((puzzle, ""));
        let givens: Givens = if fields.contains_key("puzzle") { cells.parse()? } else { Givens::EMPTY };
        let board = fields.get("board").map_or(Ok(Grid::EMPTY), |text| givens.parse_board(text))?;
        let title = fields.get("title").cloned().unwrap_or_default();
        let layer = layer_in(fields, "layer").unwrap_or(Layer::Printed);
        let mut draft = Self { board: overlaid(board, &givens.grid), layer, title, ..Self::of(givens) };
        draft.set_rules(givens.rules.has_diagonals(), regions);
        if !drawn.is_empty() {
            let cages = Cages::read(givens.size(), drawn).map_err(ParseGivensError::from)?;
            draft.set_cages(Ok(cages.clone()), drawn, &cage_lines::write(&cages));
        }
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

    fn set_cages(&mut self, cages: std::result::Result<Vec<Cage>, CagesError>, drawn: &str, lines: &str) {
        match cages.and_then(|cages| self.givens.rules.with_cages(&cages)) {
            Ok(rules) => (self.givens.rules, self.faulty_cages) = (rules, None),
            Err(fault) => self.faulty_cages = Some(FaultyCages { drawn: drawn.into(), lines: lines.into(), fault }),
        }
    }

    /// Refuses regions and cages that are not finished.
    pub fn checked_givens(&self) -> Result<Givens> {
        match (&self.faulty_regions, &self.faulty_cages) {
            (Some((_, fault)), _) => Err(fault.clone().into()),
            (_, Some(cages)) => Err(ParseGivensError::from(cages.fault.clone()).into()),
            _ => Ok(self.givens),
        }
    }

    pub fn cage_lines(&self) -> String {
        self.faulty_cages
            .as_ref()
            .map_or_else(|| cage_lines::write(&self.givens.rules.cages()), |cages| cages.lines.clone())
    }

    /// Empty unless it is a jigsaw.
    pub fn regions_text(&self) -> String {
        let faulty = self.faulty_regions.as_ref().map(|(regions, _)| regions.clone());
        faulty.or_else(|| self.givens.rules.regions_text()).unwrap_or_default()
    }

    /// These givens under the draft's rules as text, even if those are faulty.
    pub fn puzzle_text_with(&self, grid: Grid) -> String {
        let Givens { rules, .. } = self.givens;
        let faulty = self.faulty_cages.as_ref().map(|cages| cages.drawn.clone());
        let parts = [('j', self.regions_text()), ('k', faulty.or_else(|| rules.cages_text()).unwrap_or_default())];
        let start = Givens { grid, rules: Rules::of_size(rules.size()).with_diagonals(rules.has_diagonals()) };
        let parts = parts.into_iter().filter(|(_, text)| !text.is_empty());
        parts.fold(start.to_string(), |puzzle, (letter, text)| format!("{puzzle}{letter}{text}"))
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
                Layer::Printed | Layer::Regions | Layer::Cages => {
                    (draft.givens.grid, draft.board) = (typed, draft.board_with(&typed))
                }
                Layer::Own => draft.board = overlaid(typed, &draft.givens.grid),
            }
            draft.set_rules(fields.contains_key("diagonals"), fields.get("regions").map_or("", String::as_str));
            let lines = fields.get("cages").map_or("", String::as_str);
            draft.set_cages(cage_lines::parse(draft.givens.size(), lines), "", lines);
        }
        draft.layer = layer_in(&fields, "switch").unwrap_or(draft.layer);
        let action = fields.get("action").and_then(|name| name.parse().ok()).unwrap_or(EditorAction::Check);
        Ok(Self { draft, action, unreadable })
    }
}
