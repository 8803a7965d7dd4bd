//! The editor's verdict on a grid, and how to mend it.

use serde::Serialize;
use utoipa::ToSchema;

use crate::sudoku::diagnose::{Diagnosis, Finding, fewest_givens};
use crate::sudoku::grid::{Cell, CellSet, Givens, Grid, Mark};
use crate::sudoku::puzzle::{PuzzleError, list_cells};
use crate::sudoku::typo::{Slip, Typo};

const COMPARE: &str = "First compare the grid with the paper.";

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
    /// The search was given up.
    Unknown,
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
    /// Up to three single slips that would explain the verdict, the likeliest first.
    pub typos: Vec<PossibleTypo>,
}

#[derive(Serialize, ToSchema)]
pub struct PossibleTypo {
    /// What the original may have, as a sentence.
    pub text: String,
    /// The cells that mending it changes.
    #[schema(value_type = Vec<Cell>)]
    pub cells: CellSet,
    /// The mended cells, which have one solution under the same rules.
    pub puzzle: String,
    #[serde(skip)]
    pub mended: Grid,
}

impl InspectResponse {
    pub fn new(Givens { grid, rules }: &Givens, Diagnosis { finding, typos }: Diagnosis) -> Self {
        let (givens, fewest) = (grid.filled_count(), fewest_givens(rules));
        let has_typos = !typos.is_empty();
        let typos = typos.iter().map(|typo| PossibleTypo::new(grid, typo)).collect();
        let new = |solutions, message, cells| Self { solutions, message, cells, clue: None, typos };
        let cages = rules.cages();
        let uncaged = rules.size().cell_count() - cages.iter().map(|cage| cage.cells.len()).sum::<usize>();
        match finding {
            Finding::Sound if rules.is_killer() => {
                let help = match givens {
                    0 => "alone".to_owned(),
                    1 => "and one given".to_owned(),
                    _ => format!("and {givens} givens"),
                };
                new(Verdict::One, format!("One solution, from {} cages {help}.", cages.len()), CellSet::EMPTY)
            }
            Finding::Unsolvable(cells) if rules.is_killer() && cells.is_empty() => {
                new(Verdict::None, format!("No solution. {COMPARE} A cage or its sum is wrong."), cells)
            }
            Finding::Ambiguous { clue, .. } if rules.is_killer() && uncaged > 0 => {
                let message = format!("Many solutions so far. Cells that are in no cage: {uncaged}.");
                Self { clue, ..new(Verdict::Many, message, CellSet::EMPTY) }
            }
            Finding::Sound => new(Verdict::One, format!("One solution, from {givens} givens."), CellSet::EMPTY),
            Finding::Undecided => new(Verdict::Unknown, PuzzleError::Undecided.to_string(), CellSet::EMPTY),
            Finding::Unsolvable(_) if givens == 0 => {
                new(Verdict::None, "No grid fits these rules. Change the regions.".to_owned(), CellSet::EMPTY)
            }
            Finding::Clash(error) => new(Verdict::Conflict, format!("No solution. {COMPARE} {error}"), error.cells()),
            Finding::Unsolvable(cells) if has_typos => new(Verdict::None, format!("No solution. {COMPARE}"), cells),
            Finding::Unsolvable(cells) if cells.is_empty() => {
                new(Verdict::None, format!("No solution. {COMPARE} More than one given is wrong."), cells)
            }
            Finding::Unsolvable(cells) => {
                new(Verdict::None, format!("No solution. {COMPARE} Start with {}.", list_cells(cells)), cells)
            }
            Finding::Ambiguous { cells, clue } if has_typos => {
                let message = format!("Many solutions. {COMPARE} A given may be missing or mistyped.");
                Self { clue, ..new(Verdict::Many, message, cells) }
            }
            Finding::Ambiguous { clue, .. } if givens < fewest => {
                let message = format!(
                    "Many solutions so far. You have {givens} of the {fewest} givens that a puzzle needs at least."
                );
                Self { clue, ..new(Verdict::Many, message, CellSet::EMPTY) }
            }
            Finding::Ambiguous { cells, clue } => {
                let message = format!(
                    "Many solutions. Two of them differ in the {} marked cells. \
                     If you have typed every given, compare the grid with the paper.",
                    cells.len()
                );
                Self { clue, ..new(Verdict::Many, message, cells) }
            }
        }
    }
}

impl PossibleTypo {
    fn new(grid: &Grid, &Typo { slip, mended }: &Typo) -> Self {
        let text = match slip {
            Slip::WrongDigit { typed: Mark { cell, digit }, printed } => {
                format!("The {digit} in {cell} may be a typo for {printed}.")
            }
            Slip::Misplaced { typed: Mark { cell, digit }, printed } => {
                format!("The {digit} in {cell} may belong in {printed}.")
            }
            Slip::Swapped(left, right) => {
                format!("The {} in {} and the {} in {} may be swapped.", left.digit, left.cell, right.digit, right.cell)
            }
            Slip::Shifted { cells, belong_left: true } => {
                format!("The digits in {} may each belong one cell to the left.", list_cells(cells))
            }
            Slip::Shifted { cells, belong_left: false } => {
                format!("The digits in {} may each belong one cell to the right.", list_cells(cells))
            }
            Slip::Missing(Mark { cell, digit }) => format!("The digit {digit} may be missing from {cell}."),
            Slip::Extra(Mark { cell, digit }) => format!("The {digit} in {cell} may not be a given at all."),
        };
        let cells = grid.differences(&mended.grid) | mended.grid.differences(grid);
        Self { text, cells, puzzle: mended.cells_text(), mended: mended.grid }
    }
}
