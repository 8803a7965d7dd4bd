//! What the editor's suggestions have changed, in words. `static/js/ui/verdict.js` says the same.

use crate::sudoku::grid::{Cell, Grid};
use crate::text::{self, Message};

/// More are only counted.
const MAX_NAMED: usize = 4;

/// `None` if nothing has changed.
pub fn describe(before: &Grid, after: &Grid) -> Option<Message> {
    let cells = before.changes_to(after);
    let (first, last) = (cells.first()?, cells.iter().last()?);
    if cells.len() > MAX_NAMED {
        return Some(t!("editor-changed-many", count = cells.len(), first = first, last = last));
    }
    let change = |cell: Cell| match [before, after].map(|grid| usize::from(grid.values()[cell.index()])) {
        [0, digit] => t!("editor-changed-added", cell = cell, digit = digit),
        [digit, 0] => t!("editor-changed-removed", cell = cell, digit = digit),
        [old, new] => t!("editor-changed-digit", cell = cell, old = old, new = new),
    };
    Some(text::sentences(cells.iter().map(change)))
}
