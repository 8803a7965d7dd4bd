//! The constraints of Interactive Sudoku Solver: each is a dot, a name, and its arguments after tildes.

use crate::formats::read::Entry;
use crate::formats::read::draft::{self, Draft};
use crate::formats::read::rule_words;
use crate::sudoku::grid::{Cell, CellSet};
use crate::text::Message;

/// Reads one constraint. A name that is not listed here is a rule that we do not have.
fn read_constraint(draft: &mut Draft, name: &str, arguments: &[&str]) -> Option<()> {
    match (name, arguments) {
        // `draft_of` reads the grid's shape and regions. The last two only steer that solver and close its groups.
        ("Shape" | "NoBoxes" | "Jigsaw" | "SearchPriority" | "End", _) => {}
        ("Given", givens) => givens.iter().try_for_each(|given| read_given(draft, given))?,
        ("Cage", ["", cells @ ..]) | ("AllDifferent", cells) => draft.add_group(draft.named_cells(cells)?),
        ("Cage", [sum, cells @ ..]) => draft.add_cage(sum.parse().ok()?, draft.named_cells(cells)?),
        ("Diagonal", [slope @ ("1" | "-1")]) => draft.add_diagonal(*slope == "1"),
        ("DisjointSets", []) => draft.add_disjoint_groups(),
        ("Windoku", []) => add_windows(draft),
        _ => draft.refuse(name),
    }
    Some(())
}

/// White space has no meaning in the text.
pub fn read(text: &str) -> Entry {
    draft::entry_of(draft_of(&text.replace(char::is_whitespace, "")))
}

fn draft_of(text: &str) -> Result<Draft, Message> {
    let items: Vec<Vec<&str>> = text.split('.').map(|item| item.split('~').collect()).collect();
    let named = |name: &'static str| items.iter().filter(move |item| item[0] == name).map(|item| &item[1..]);
    let mut draft = Draft::with_side(named("Shape").next().map_or(Ok(9), side_of)?)?;

    // Without `NoBoxes`, a jigsaw's regions come on top of the boxes.
    let mut layouts = named("Jigsaw").map(|arguments| arguments.last().copied().unwrap_or_default().as_bytes());
    if named("NoBoxes").next().is_some() {
        match layouts.next() {
            Some(layout) => draft.set_regions(layout),
            None => draft.refuse("NoBoxes"),
        }
    }
    layouts.for_each(|layout| draft.read_part("Jigsaw", |draft| add_extra_regions(draft, layout)));
    for item in &items {
        let name = if item[0].is_empty() { "Given" } else { item[0] };
        draft.read_part(name, |draft| read_constraint(draft, name, &item[1..]));
    }
    Ok(draft)
}

/// The digits may follow the size, as their count or their range.
fn side_of(shape: &[&str]) -> Result<usize, Message> {
    let side = shape.first().and_then(|size| size.split('x').next()?.parse::<usize>().ok()).unwrap_or(9);
    let written = shape.join("~");
    let usual = ["", &format!("~{side}"), &format!("~1-{side}")].map(|digits| format!("{side}x{side}{digits}"));
    if shape.is_empty() || usual.contains(&written) {
        Ok(side)
    } else {
        Err(rule_words::refusal([format!("Shape~{written}")]))
    }
}

/// `R1C2_4` is a given, and `R1C2_2_4` a cell that may hold only those digits.
fn read_given(draft: &mut Draft, text: &str) -> Option<()> {
    let (cell, value) = text.split_once('_')?;
    if value.contains('_') {
        draft.refuse(text);
        return Some(());
    }
    draft.give(draft.named_cell(cell)?, value.parse().ok().filter(|&value| value != 0)?)
}

/// One area of another size may hold the cells that are in no region.
fn add_extra_regions(draft: &mut Draft, layout: &[u8]) -> Option<()> {
    let (size, mut labels) = (draft.size(), layout.to_vec());
    labels.sort_unstable();
    labels.dedup();
    let cells_of =
        |label| size.cells().iter().zip(layout).filter(|&(_, &other)| other == label).map(|(cell, _)| cell).collect();
    let (regions, others): (Vec<CellSet>, Vec<CellSet>) =
        labels.into_iter().map(cells_of).partition(|cells: &CellSet| cells.len() == size.side());
    regions.into_iter().for_each(|cells| draft.add_group(cells));
    (layout.len() == size.cell_count() && others.len() <= 1).then_some(())
}

/// Windows have the shape of a box, and one line of cells around each.
fn add_windows(draft: &mut Draft) {
    let (side, (height, width)) = (draft.size().side(), draft.size().box_shape());
    for top in (1..side - height).step_by(height + 1) {
        for left in (1..side - width).step_by(width + 1) {
            draft.add_group((0..side).map(|place| Cell::at(top + place / width, left + place % width)).collect());
        }
    }
}
