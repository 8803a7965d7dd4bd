//! Cells whose digit can be seen directly.

use crate::sudoku::grid::{CellSet, Digit, DigitSet, Mark, Unit};
use crate::sudoku::logic::{Position, Reason, Step, Technique};

/// Units with one blank.
pub fn full_houses(position: &Position) -> impl Iterator<Item = Step> {
    boxes_first(position).filter_map(|unit| {
        let cell = (unit.cells() & position.blanks()).single()?;
        let mark = Mark::new(cell, position.digits(cell).single()?);
        Some(Step::placing(Technique::FullHouse, mark, Reason::FullHouse { mark, unit }))
    })
}

/// Cells with one candidate.
pub fn naked_singles(position: &Position) -> impl Iterator<Item = Step> {
    position.blanks().iter().filter_map(|cell| {
        let mark = Mark::new(cell, position.digits(cell).single()?);
        Some(Step::placing(Technique::NakedSingle, mark, naked_reason(position, mark)))
    })
}

/// Digits with one place in a unit. Boxes come first, because people scan them first.
pub fn hidden_singles(position: &Position) -> impl Iterator<Item = Step> {
    boxes_first(position).flat_map(move |unit| {
        Digit::all().filter_map(move |digit| {
            let mark = Mark::new(position.places_in(unit, digit).single()?, digit);
            let step = Step::placing(Technique::HiddenSingle, mark, hidden_reason(position, mark, unit));
            Some(Step { size: usize::from(!unit.kind().is_box()), ..step })
        })
    })
}

fn boxes_first(position: &Position) -> impl Iterator<Item = Unit> {
    position.layout().boxes().chain(position.layout().lines())
}

/// Takes blockers from the fullest unit first, which keeps the explanation short.
fn naked_reason(position: &Position, mark: Mark) -> Reason {
    let mut units: Vec<Unit> = position.layout().units_of(mark.cell).collect();
    units.sort_by_key(|unit| (unit.cells() & position.blanks()).len());
    let mut ruled_out = DigitSet::EMPTY;
    let mut blockers = Vec::with_capacity(8);
    let cage = position.layout().cage_of(mark.cell).map(|cage| cage.cells);
    let groups = position.layout().short_groups_of(mark.cell).map(|group| group.cells);
    for cell in units.into_iter().map(Unit::cells).chain(cage).chain(groups).flat_map(CellSet::iter) {
        if let Some(digit) = position.board().get(cell).filter(|&digit| !ruled_out.contains(digit)) {
            ruled_out.insert(digit);
            blockers.push(Mark::new(cell, digit));
        }
    }
    Reason::NakedSingle { mark, blockers }
}

/// Picks few blockers, by always taking the one that sees the most blanks that are still open.
fn hidden_reason(position: &Position, mark: Mark, unit: Unit) -> Reason {
    let placed: CellSet = position.board().marks().filter(|m| m.digit == mark.digit).map(|m| m.cell).collect();
    let mut open = (unit.cells() & position.blanks()) - CellSet::only(mark.cell);
    let mut blockers = CellSet::EMPTY;
    while let Some(best) = placed.iter().max_by_key(|&cell| (position.peers(cell) & open).len())
        && !(position.peers(best) & open).is_empty()
    {
        blockers.insert(best);
        open -= position.peers(best);
    }
    Reason::HiddenSingle { mark, unit, blockers, struck: open }
}
