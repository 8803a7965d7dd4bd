//! The saved games of GNOME Sudoku, which list each cell that holds anything.

use serde::Deserialize;

use crate::formats::read::draft::Draft;
use crate::formats::read::json_object::{Object, parsed};
use crate::formats::read::{Entry, rule_words};
use crate::sudoku::grid::{Givens, Rules};

const MAX_BYTES: usize = 256 << 10;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedCell {
    /// Row and column, from 0.
    position: (usize, usize),
    value: usize,
    fixed: bool,
    #[serde(default)]
    earmarks: Vec<usize>,
}

/// `None` unless the object is such a game.
pub fn read(game: &Object) -> Option<Entry> {
    let cells = game.get(&["cells"]).filter(|cells| cells.get().contains("\"position\""))?;
    if game.byte_count > MAX_BYTES {
        return Some(Entry::of(Err(t!("file-puzzle-too-long"))));
    }
    let mut draft = Draft::of(Givens::EMPTY);
    draft.read_part("cells", |draft| {
        for SavedCell { position: (row, col), value, fixed, earmarks } in parsed::<Vec<_>>(cells)? {
            let cell = draft.cell(row, col)?;
            if fixed {
                draft.give(cell, value)?
            } else {
                draft.enter(cell, value)
            }
            draft.add_marks(cell, earmarks);
        }
        Some(())
    });
    let others = rule_words::check_fields(game.texts_but(&["cells"]), &Rules::CLASSIC);
    Some(draft.finish().and_then(|givens| others.map(|()| givens)))
}
