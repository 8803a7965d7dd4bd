//! A hint in words alone, which the editor shows to a browser without JavaScript.

use crate::sudoku::explain::{explain, nudge};
use crate::sudoku::grid::CellSet;
use crate::sudoku::logic::hint::Hint;
use crate::sudoku::puzzle::list_cells;
use crate::text::{Message, verbatim};

pub struct PaperHint {
    /// Where to look, or what is wrong.
    pub text: Message,
    /// The explanation of each step up to the next digit.
    pub steps: Vec<Message>,
    pub wrong: CellSet,
}

impl From<Hint> for PaperHint {
    fn from(hint: Hint) -> Self {
        let saying = |text| Self { text, steps: Vec::new(), wrong: CellSet::EMPTY };
        match hint {
            Hint::Mistake(wrong) | Hint::LostDigit(wrong) => {
                Self { wrong, ..saying(t!("editor-hint-mistake", cells = list_cells(wrong))) }
            }
            Hint::Solved => saying(t!("editor-hint-solved")),
            Hint::Steps(steps) => Self {
                steps: steps.iter().map(|(position, step)| explain(step, position.layout()).text).collect(),
                ..saying(
                    steps.first().map_or_else(|| verbatim(""), |(position, step)| nudge(step, position.layout()).text),
                )
            },
        }
    }
}
