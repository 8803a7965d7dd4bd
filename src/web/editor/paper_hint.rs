//! A hint in words alone, which the editor shows to a browser without JavaScript.

use crate::sudoku::explain::{explain, nudge};
use crate::sudoku::grid::CellSet;
use crate::sudoku::logic::hint::Hint;
use crate::sudoku::puzzle::list_cells;

pub struct PaperHint {
    /// Where to look, or what is wrong.
    pub text: String,
    /// The explanation of each step up to the next digit.
    pub steps: Vec<String>,
    pub wrong: CellSet,
}

impl From<Hint> for PaperHint {
    fn from(hint: Hint) -> Self {
        let saying = |text| Self { text, steps: Vec::new(), wrong: CellSet::EMPTY };
        match hint {
            Hint::Mistake(wrong) | Hint::LostDigit(wrong) => Self {
                wrong,
                ..saying(format!("Fix this first. The solution has something else in {}.", list_cells(wrong)))
            },
            Hint::Solved => saying("Every digit is right. You have solved it.".to_owned()),
            Hint::Steps(steps) => Self {
                steps: steps.iter().map(|(position, step)| explain(step, position.layout()).text.to_string()).collect(),
                ..saying(
                    steps
                        .first()
                        .map(|(position, step)| nudge(step, position.layout()).text.to_string())
                        .unwrap_or_default(),
                )
            },
        }
    }
}
