//! A search's steps in a few characters each, for a page that replays thousands of them.
//!
//! Spaces part the steps, and `static/js/model/replay/outline.js` reads them. A cell is its row and its column.
//!
//! | Step | Meaning |
//! | --- | --- |
//! | `n365`, `h365` | A naked or hidden single: 5 in r3c6 |
//! | `t365259` | A trial of 5 in r3c6, which can be 2, 5 or 9 |
//! | `x37` | A backtrack, because no digit works in r3c7 |
//! | `r35` | A backtrack, because row 3 has no place for 5. Other units have `c`, `b`, `j` (a region), `d` and `g`. |

use crate::sudoku::grid::{Cell, Mark, UnitKind};
use crate::sudoku::logic::{DeadEnd, Reason, Step};

/// The steps must be those of an `Algorithm`.
pub fn outline(steps: &[Step]) -> String {
    steps.iter().map(word_for).collect::<Vec<_>>().join(" ")
}

fn word_for(step: &Step) -> String {
    let place = |cell: Cell| format!("{}{}", cell.row() + 1, cell.col() + 1);
    let placing = |letter: char, Mark { cell, digit }: Mark| format!("{letter}{}{digit}", place(cell));
    match step.reason {
        Reason::NakedSingle { mark, .. } => placing('n', mark),
        Reason::HiddenSingle { mark, .. } => placing('h', mark),
        Reason::Trial { mark, options, .. } => format!("{}{options}", placing('t', mark)),
        Reason::Backtrack { dead_end: DeadEnd::NoDigit(cell) | DeadEnd::Exhausted(cell), .. } => {
            format!("x{}", place(cell))
        }
        Reason::Backtrack { dead_end: DeadEnd::NoPlace(unit, digit), .. } => {
            format!("{}{}{digit}", letter_of(unit.kind()), unit.position() + 1)
        }
        _ => unreachable!("a search takes no {}", step.technique),
    }
}

const fn letter_of(kind: UnitKind) -> char {
    match kind {
        UnitKind::Row => 'r',
        UnitKind::Column => 'c',
        UnitKind::Box => 'b',
        UnitKind::Region => 'j',
        UnitKind::Diagonal => 'd',
        UnitKind::Group => 'g',
    }
}
