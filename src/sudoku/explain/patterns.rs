//! Wording for intersections, subsets, fish and wings.

use super::words::{and, cells_that_see, count, lines, or};
use super::{CellRole, MarkRole, Picture};
use crate::sudoku::grid::{Cell, CellSet, Digit, DigitSet, Mark, Unit};
use crate::sudoku::logic::{Fish, Node, Set};

pub fn intersection(places: Node, source: Unit, target: Unit, picture: &mut Picture) -> String {
    picture.outline([source, target]);
    picture.show(places.into(), CellRole::Pattern);
    let (digit, cells) = (places.digit, or(places.cells.iter()));
    format!(
        "In {source}, the digit {digit} can only go in {cells}. Whichever it is, that {digit} is also in {target}, \
         which leaves none for the rest of the {}.",
        target.kind().name()
    )
}

pub fn naked_subset(unit: Unit, set: Set, picture: &mut Picture) -> String {
    picture.outline([unit]);
    picture.show(set, CellRole::Pattern);
    let (cells, digits, size) = (and(set.cells.iter()), and(set.digits.iter()), count(set.cells.len()));
    format!(
        "In {unit}, the cells {cells} have only the candidates {digits} among them. \
         These {size} cells need {size} different digits, so they use those up, \
         which leaves none for the rest of the {}.",
        unit.kind().name()
    )
}

pub fn hidden_subset(unit: Unit, set: Set, picture: &mut Picture) -> String {
    picture.outline([unit]);
    picture.show(set, CellRole::Pattern);
    let (cells, digits, size) = (and(set.cells.iter()), and(set.digits.iter()), count(set.cells.len()));
    format!(
        "In {unit}, the digits {digits} can only go in {cells}. These {size} digits need a cell each, \
         which leaves no room in those cells for any other digit."
    )
}

pub fn fish(Fish { digit, bases, covers, body, fins }: &Fish, eliminations: &[Mark], picture: &mut Picture) -> String {
    picture.outline(bases.iter().copied());
    picture.show(Node { digit: *digit, cells: *body }.into(), CellRole::Pattern);
    picture.show(Node { digit: *digit, cells: *fins }.into(), CellRole::Extra);
    let (base, cover) = (bases[0].kind().name(), covers[0].kind().name());
    let (bases, covers) = (lines(bases), lines(covers));
    if fins.is_empty() {
        return format!(
            "In {bases}, the digit {digit} can only go in {covers}. Each of these {base}s needs its own {digit}, \
             in a different {cover}. That uses up the {digit}s of {covers}, and leaves none for their other cells."
        );
    }
    let (places, seers) = (or(fins.iter()), cells_that_see(eliminations));
    let removed = and(eliminations.iter().map(|mark| mark.cell));
    let cases = match fins.len() {
        1 => format!("That spare place is the fin. If the fin is {digit}, then {seers} that {digit}."),
        _ => format!("Those spare places are the fins. If a fin is {digit}, then {seers} that {digit}."),
    };
    format!(
        "In {bases}, the digit {digit} can only go in {covers}, or else in {places}. {cases} \
         If not, then {bases} use up the {digit}s of {covers}, and leave none for {removed}."
    )
}

pub fn wing(
    pivot: Cell,
    pivot_has_digit: bool,
    pincers: [Mark; 2],
    digit: Digit,
    eliminations: &[Mark],
    picture: &mut Picture,
) -> String {
    picture.shade(CellSet::only(pivot), CellRole::Pattern);
    for pincer in pincers {
        picture.shade(CellSet::only(pincer.cell), CellRole::Extra);
        picture.ring([Mark::new(pivot, pincer.digit), Mark::new(pincer.cell, digit)], MarkRole::On);
        picture.ring([pincer], MarkRole::Off);
        picture.link(Node::at(pivot, pincer.digit), Node::at(pincer.cell, pincer.digit), false);
        picture.link(Node::at(pincer.cell, pincer.digit), Node::at(pincer.cell, digit), true);
    }
    picture.ring(pivot_has_digit.then_some(Mark::new(pivot, digit)), MarkRole::On);
    let [Mark { cell: a, digit: x }, Mark { cell: b, digit: y }] = pincers;
    let options = or([x, y].into_iter().chain(pivot_has_digit.then_some(digit)).collect::<DigitSet>().iter());
    let seers = cells_that_see(eliminations);
    let outcome = match pivot_has_digit {
        true => {
            format!("Otherwise the middle cell is {digit} itself. In all three cases {seers} a cell that is {digit}.")
        }
        false => format!("In both cases {seers} a cell that is {digit}."),
    };
    format!(
        "The middle cell {pivot} can only be {options}, and it sees {a} and {b}. \
         If it is {x}, then {a} is not {x}, which leaves it only {digit}. \
         If the middle cell is {y}, then {b} is not {y}, which leaves it only {digit}. {outcome}"
    )
}
