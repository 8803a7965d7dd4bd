//! The editor's verdict on a grid, and how to mend it.

use serde::Serialize;
use utoipa::ToSchema;

use crate::sudoku::diagnose::Diagnosis;
use crate::sudoku::grid::{Cell, CellSet, Grid, Mark};
use crate::sudoku::puzzle::list_cells;

/// No Sudoku with fewer givens has just one solution.
const MIN_GIVENS: usize = 17;

/// How many solutions a grid has.
#[derive(Clone, Copy, Serialize, ToSchema, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[schema(as = Solutions)]
pub enum Verdict {
    One,
    /// None, because a digit stands twice in a unit.
    Conflict,
    None,
    Many,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Verdict)]
pub struct InspectResponse {
    pub solutions: Verdict,
    pub message: String,
    /// The givens that clash or are suspect, or the cells where two solutions differ.
    #[schema(value_type = Vec<Cell>)]
    pub cells: CellSet,
    /// With many solutions: a given to add.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clue: Option<Mark>,
}

impl InspectResponse {
    pub fn new(grid: &Grid, diagnosis: Diagnosis) -> Self {
        let givens = grid.filled_count();
        let new = |solutions, message, cells| Self { solutions, message, cells, clue: None };
        match diagnosis {
            Diagnosis::Sound => new(Verdict::One, format!("One solution, from {givens} givens."), CellSet::EMPTY),
            Diagnosis::Clash(error) => new(Verdict::Conflict, format!("No solution. {error}"), error.cells()),
            Diagnosis::Unsolvable(cells) if cells.is_empty() => {
                let message = "No solution, and more than one given is wrong. Compare with the original.";
                new(Verdict::None, message.to_owned(), cells)
            }
            Diagnosis::Unsolvable(cells) => {
                let message = format!("No solution. Removing any one marked given mends that: {}.", list_cells(cells));
                new(Verdict::None, message, cells)
            }
            Diagnosis::Ambiguous { clue, .. } if givens < MIN_GIVENS => {
                let message = format!(
                    "Many solutions so far. You have {givens} of the {MIN_GIVENS} givens that a puzzle needs at least."
                );
                Self { clue, ..new(Verdict::Many, message, CellSet::EMPTY) }
            }
            Diagnosis::Ambiguous { cells, clue } => {
                let message = format!("Many solutions. Two of them differ in the {} marked cells.", cells.len());
                Self { clue, ..new(Verdict::Many, message, cells) }
            }
        }
    }
}
