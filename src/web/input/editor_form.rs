//! What is in the grid editor, from its address or from its form.

use std::collections::HashMap;

use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;

use super::board_form::BoardForm;
use crate::sudoku::grid::{Cell, CellSet, Grid};
use crate::web::error::{Error, Result};
use crate::web::http::extractors::{Form, Query};

type Fields = HashMap<String, String>;

/// Which digits are being typed.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Layer {
    Printed,
    /// Those that the visitor has written in on paper.
    Own,
}

pub struct Draft {
    pub givens: Grid,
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
        let grid = |name: &str| fields.get(name).map_or(Ok(Grid::EMPTY), |text| text.parse());
        let givens = grid("puzzle")?;
        let title = fields.get("title").cloned().unwrap_or_default();
        let layer = layer_in(fields, "layer").unwrap_or(Layer::Printed);
        Ok(Self { givens, board: overlaid(grid("board")?, &givens), layer, title })
    }

    /// The board with other givens. The visitor's own digits stay wherever no given covers them.
    pub fn board_with(&self, givens: &Grid) -> Grid {
        overlaid(self.board.without(self.givens.filled()), givens)
    }
}

fn overlaid(mut board: Grid, givens: &Grid) -> Grid {
    givens.marks().for_each(|mark| board.set(mark.cell, mark.digit));
    board
}

fn layer_in(fields: &Fields, name: &str) -> Option<Layer> {
    fields.get(name).map(|value| if value == "own" { Layer::Own } else { Layer::Printed })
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
        let BoardForm { typed, unreadable, .. } = BoardForm::from_fields(&fields);
        // The script removes the cells' fields, and keeps `puzzle` and `board` up to date.
        if Cell::all().any(|cell| fields.contains_key(&cell.to_string())) {
            match draft.layer {
                Layer::Printed => (draft.givens, draft.board) = (typed, draft.board_with(&typed)),
                Layer::Own => draft.board = overlaid(typed, &draft.givens),
            }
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
