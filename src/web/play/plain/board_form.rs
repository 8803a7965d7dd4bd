//! The board posted as a form, by a browser without JavaScript.

use std::collections::HashMap;

use axum::extract::{FromRequest, OptionalFromRequest, Request};
use axum::http::Method;

use crate::sudoku::grid::{Cell, CellSet, Digit, Grid, Mark, Size};
use crate::web::base::{Error, Form, Result};

/// A handler asks for `Option<BoardForm>`, which is `None` for a GET of the same page.
pub struct BoardForm {
    pub action: BoardAction,
    pub typed: Grid,
    /// The cells that hold something other than a digit.
    pub unreadable: CellSet,
    /// The board that the page came with, and when it came.
    pub shown: Option<Grid>,
    pub shown_at: Option<i64>,
    /// The pupil for whom the page was made.
    pub pupil_id: Option<i64>,
    /// Whether the page came with digits that were found off the clock.
    pub has_paper_digits: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum BoardAction {
    Save,
    Check,
    Reset,
}

impl BoardForm {
    /// There is a field for each cell, named like `r1c1`.
    pub fn from_fields(fields: &HashMap<String, String>) -> Self {
        let field = |name: &str| fields.get(name).map_or("", |value| value.trim());
        let (mut typed, mut unreadable) = (Grid::EMPTY, CellSet::EMPTY);
        for cell in Cell::all() {
            let text = field(&cell.to_string());
            match text.parse().ok().and_then(Digit::new) {
                Some(digit) => typed.set(cell, digit),
                None if matches!(text, "" | "0" | ".") => {}
                None => unreadable.insert(cell),
            }
        }
        Self {
            action: field("action").parse().unwrap_or(BoardAction::Save),
            typed,
            unreadable,
            shown: field("shown").parse().ok(),
            shown_at: field("shown_at").parse().ok(),
            pupil_id: field("pupil").parse().ok(),
            has_paper_digits: fields.contains_key("paper"),
        }
    }

    /// A digit that a grid of this size does not have is unreadable too.
    #[must_use]
    pub fn within(self, size: Size) -> Self {
        let is_high = |mark: &Mark| !size.digits().contains(mark.digit);
        let high: CellSet = self.typed.marks().filter(is_high).map(|mark| mark.cell).collect();
        let outside = CellSet::ALL - size.cells();
        Self { typed: self.typed.without(high | outside), unreadable: (self.unreadable | high) - outside, ..self }
    }
}

impl<S: Send + Sync> OptionalFromRequest<S> for BoardForm {
    type Rejection = Error;

    async fn from_request(request: Request, state: &S) -> Result<Option<Self>> {
        if request.method() != Method::POST {
            return Ok(None);
        }
        let Form(fields) = <Form<_> as FromRequest<S>>::from_request(request, state).await?;
        Ok(Some(Self::from_fields(&fields)))
    }
}
