//! The JSON of f-puzzles, bare or packed into a link of f-puzzles or SudokuPad.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::lz_string;
use crate::formats::read::draft::{self, Draft};
use crate::formats::read::json_object::{Object, parsed};
use crate::formats::read::rule_words::is_unset;
use crate::formats::read::{Entry, pattern};
use crate::sudoku::grid::{Cell, CellSet};
use crate::text::Message;

const MAX_BYTES: usize = 256 << 10;

/// Reads one field of the puzzle. A field that is not listed here is a rule or a drawing that we do not have.
fn read_field(draft: &mut Draft, name: &str, value: &RawValue) -> Option<()> {
    match name {
        "size" | "grid" | "title" | "author" | "ruleset" | "solution" => {}
        // Settings of the editor and of its solver.
        "highlightConflicts" | "disabledlogic" | "truecandidatesoptions" => {}
        "diagonal+" => draft.add_diagonal(true),
        "diagonal-" => draft.add_diagonal(false),
        "disjointgroups" if !draft.rules().is_jigsaw() => draft.add_disjoint_groups(),
        "killercage" => areas(draft, value)?.into_iter().for_each(|(sum, cells)| draft.add_cage(sum, cells)),
        "extraregion" => areas(draft, value)?.into_iter().for_each(|(_, cells)| draft.add_group(cells)),
        "cage" if are_messages(value) => {}
        _ => draft.refuse(name),
    }
    Some(())
}

/// Packed JSON starts with `N4`. It follows a parameter or SudokuPad's name for it, or stands alone.
pub fn take_from(line: &str, found: &mut Vec<Entry>) -> Option<String> {
    line.find("N4")?;
    let (mut kept, mut rest) = (String::new(), line);
    while let Some(opening) = pattern!(r"(?:load=|fpuz[a-z]*[=/]?)(N4)|(?:^|\s)(N4I)[\w+/-]{20}").captures(rest) {
        let (before, data) = rest.split_at(opening.get(1).or(opening.get(2))?.start());
        let unpacked = lz_string::unpack(data);
        let entry = unpacked.as_ref().and_then(|(json, _)| read_json(&Object::of(serde_json::from_str(json).ok()?)?));
        found.push(entry.unwrap_or_else(|| Entry::of(Err(t!("file-link-damaged")))));
        kept.push_str(before);
        rest = match unpacked {
            Some((_, length)) => data[length..].trim_start_matches(|sign: char| sign.is_ascii_alphanumeric()),
            None => data.trim_start_matches(|sign: char| sign.is_ascii() && lz_string::value_of(sign as u8).is_some()),
        };
    }
    Some(kept + rest)
}

/// `None` unless the object has a grid whose cells are objects.
pub fn read_json(puzzle: &Object) -> Option<Entry> {
    let grid = puzzle.get(&["grid"])?;
    if !grid.get().bytes().filter(|byte| !byte.is_ascii_whitespace()).take(3).eq(*b"[[{") {
        return None;
    }
    if puzzle.byte_count > MAX_BYTES {
        return Some(Entry::of(Err(t!("file-puzzle-too-long"))));
    }
    let text = |name| puzzle.string(&[name]).unwrap_or_default().trim().to_owned();
    let entry = draft::entry_of(draft_of(puzzle, grid));
    Some(Entry { title: text("title"), author: text("author"), note: text("ruleset"), ..entry })
}

fn draft_of(puzzle: &Object, grid: &RawValue) -> Result<Draft, Message> {
    let rows = parsed::<Vec<Vec<&RawValue>>>(grid).filter(|rows| rows.iter().all(|row| row.len() == rows.len()));
    let rows = rows.ok_or_else(|| draft::unsound_part("grid"))?;
    let mut draft = Draft::with_side(rows.len())?;
    draft.read_part("grid", |draft| {
        let cells = draft.size().cells().iter().zip(rows.concat());
        let regions: Option<Vec<_>> =
            cells.map(|(cell, fields)| read_cell(draft, cell, &Object::of(fields)?)).collect();
        draft.set_regions(&regions?);
        Some(())
    });
    for (name, value) in puzzle.members.iter().filter(|(_, value)| !is_unset(value.get())) {
        draft.read_part(name, |draft| read_field(draft, name, value));
    }
    Ok(draft)
}

/// Returns the cell's region, which is its box unless it names another.
fn read_cell(draft: &mut Draft, cell: Cell, fields: &Object) -> Option<usize> {
    let mut region = draft.size().box_of(cell);
    for (name, value) in &fields.members {
        match name.as_str() {
            "region" => region = number(value)?,
            _ if is_unset(value.get()) => {}
            "value" if fields.get(&["given"]).is_some_and(|given| !is_unset(given.get())) => {
                draft.give(cell, number(value)?)?;
            }
            "value" => draft.enter(cell, number(value)?),
            "centerPencilMarks" | "cornerPencilMarks" => {
                draft.add_marks(cell, parsed::<Vec<&RawValue>>(value)?.into_iter().filter_map(number));
            }
            "given" | "highlight" | "candidates" => {}
            "c" | "cArray" => draft.has_colors = true,
            _ => draft.refuse(name),
        }
    }
    Some(region)
}

#[derive(Deserialize)]
struct Area<'a> {
    #[serde(default)]
    cells: Vec<String>,
    #[serde(borrow)]
    value: Option<&'a RawValue>,
}

/// The sum of each, or 0, and its cells.
fn areas(draft: &Draft, list: &RawValue) -> Option<Vec<(usize, CellSet)>> {
    let read = |Area { cells, value }| {
        let sum = value.filter(|value| !is_unset(value.get())).map_or(Some(0), number)?;
        Some((sum, draft.named_cells(&cells)?))
    };
    parsed::<Vec<Area>>(list)?.into_iter().map(read).collect()
}

/// SudokuPad keeps the solution and its words for a winner in cages that it does not draw.
fn are_messages(cages: &RawValue) -> bool {
    let is_message = |text: &RawValue| ["\"msgcorrect:", "\"solution:"].iter().any(|key| text.get().starts_with(key));
    parsed::<Vec<Area>>(cages).is_some_and(|cages| cages.iter().all(|cage| cage.value.is_some_and(is_message)))
}

/// Numbers are often written as strings.
fn number(value: &RawValue) -> Option<usize> {
    value.get().trim_matches(['"', ' ']).parse().ok()
}
