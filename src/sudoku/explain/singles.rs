//! Wording for singles.

use super::words::{and, capitalized};
use super::{CellRole, Picture};
use crate::sudoku::grid::{CellSet, DigitSet, Layout, Mark, Unit};

pub fn full_house(Mark { cell, digit }: Mark, unit: Unit, picture: &mut Picture) -> String {
    picture.outline([unit]);
    picture.shade(CellSet::only(cell), CellRole::Pattern);
    format!(
        "{} has one empty cell, and the only digit that it lacks is {digit}. So {cell} is {digit}.",
        capitalized(unit)
    )
}

pub fn naked(Mark { cell, digit }: Mark, blockers: &[Mark], layout: &Layout, picture: &mut Picture) -> String {
    picture.shade(CellSet::only(cell), CellRole::Pattern);
    picture.shade(blockers.iter().map(|blocker| blocker.cell).collect(), CellRole::Reason);

    let mut unexplained = layout.digits() - DigitSet::only(digit);
    let mut causes = Vec::new();
    let open_in = |unit: Unit, open: DigitSet| {
        let inside = blockers.iter().filter(|blocker| unit.cells().contains(blocker.cell));
        inside.map(|blocker| blocker.digit).collect::<DigitSet>() & open
    };
    let mut units: Vec<Unit> = layout.units_of(cell).collect();
    units.sort_by_key(|&unit| std::cmp::Reverse(open_in(unit, DigitSet::ALL).len()));
    for unit in units {
        let digits = open_in(unit, unexplained);
        if !digits.is_empty() {
            picture.outline([unit]);
            causes.push(format!("{unit} already has {}", and(digits.iter())));
            unexplained -= digits;
        }
    }
    let in_cage = blockers.iter().map(|blocker| blocker.digit).collect::<DigitSet>() & unexplained;
    if !in_cage.is_empty() {
        causes.push(format!("its cage already has {}", and(in_cage.iter())));
        unexplained -= in_cage;
    }
    if !unexplained.is_empty() {
        causes.push(format!("{} ruled out {}", earlier_causes(layout), and(unexplained.iter())));
    }
    format!("Only one digit fits in {cell}. {}. So {cell} is {digit}.", capitalized(causes.join("; ")))
}

pub fn hidden(
    mark: Mark,
    unit: Unit,
    blockers: CellSet,
    struck: CellSet,
    layout: &Layout,
    picture: &mut Picture,
) -> String {
    let Mark { cell, digit } = mark;
    picture.outline([unit]);
    picture.shade(CellSet::only(cell), CellRole::Pattern);
    picture.shade(blockers, CellRole::Reason);

    let (removed, blocking) = (and(struck.iter()), and(blockers.iter()));
    let earlier = capitalized(earlier_causes(layout));
    let why = match (blockers.len(), struck.is_empty()) {
        (0, true) => "All its other cells are filled.".to_owned(),
        (0, false) => format!("{earlier} removed {digit} from {removed}."),
        (1, true) => format!("The {digit} in {blocking} rules out every other empty cell there."),
        (_, true) => format!("The {digit}s in {blocking} rule out every other empty cell there."),
        (1, false) => {
            format!("{earlier} removed {digit} from {removed}. The {digit} in {blocking} rules out the rest.")
        }
        (_, false) => {
            format!("{earlier} removed {digit} from {removed}. The {digit}s in {blocking} rule out the rest.")
        }
    };
    format!("{} has only one place left for {digit}. {why} So {cell} is {digit}.", capitalized(unit))
}

/// The classic solver drops the candidates that a cage's sum rules out, without a step.
const fn earlier_causes(layout: &Layout) -> &'static str {
    if layout.rules().is_killer() { "the sums and earlier steps" } else { "earlier steps" }
}
