//! Wording for intersections, subsets, fish and wings.

use super::words::{agree, and, count, lines, or};
use super::{CellRole, MarkRole, Picture};
use crate::sudoku::grid::{Cell, CellSet, Digit, Mark, Unit};
use crate::sudoku::logic::{Fish, Node, Set};

pub fn intersection(places: Node, source: Unit, target: Unit, picture: &mut Picture) -> String {
    picture.outline([source, target]);
    picture.show(places.into(), CellRole::Pattern);
    let (digit, cells) = (places.digit, or(places.cells.iter()));
    format!(
        "In {source}, {digit} can only go in {cells}. These cells are {} in {target}, \
         which means that one of them will be the {digit} of {target}.",
        if places.cells.len() == 2 { "both" } else { "all" }
    )
}

pub fn naked_subset(unit: Unit, set: Set, picture: &mut Picture) -> String {
    picture.outline([unit]);
    picture.show(set, CellRole::Pattern);
    let (cells, digits, size) = (and(set.cells.iter()), and(set.digits.iter()), count(set.cells.len()));
    format!(
        "In {unit}, {cells} can only hold {digits}. These {size} cells will use up those digits, \
         which leaves none for the rest of the {}.",
        unit.kind().name()
    )
}

pub fn hidden_subset(unit: Unit, set: Set, picture: &mut Picture) -> String {
    picture.outline([unit]);
    picture.show(set, CellRole::Pattern);
    let (cells, digits, size) = (and(set.cells.iter()), and(set.digits.iter()), count(set.cells.len()));
    format!(
        "In {unit}, the digits {digits} can only go in {cells}. These {size} digits will fill those cells, \
         which leaves no room there for any other."
    )
}

pub fn fish(Fish { digit, bases, covers, body, fins }: &Fish, picture: &mut Picture) -> String {
    picture.outline(bases.iter().copied());
    picture.show(Node { digit: *digit, cells: *body }.into(), CellRole::Pattern);
    picture.show(Node { digit: *digit, cells: *fins }.into(), CellRole::Extra);
    let (size, bases, covers) = (count(bases.len()), lines(bases), lines(covers));
    if fins.is_empty() {
        return format!(
            "In {bases}, {digit} can only go in {covers}. Those {size} {digit}s need a line each, \
             so {covers} all get their {digit} from these cells, and from no other."
        );
    }
    let (fin, holder) = (agree(fins.len(), "fin", "fins"), agree(fins.len(), "the fin", "a fin"));
    format!(
        "In {bases}, {digit} can only go in {covers}, or in the {fin} at {}. If {holder} is {digit}, no cell that sees it \
         is. If not, {covers} all get their {digit} from {bases}. Either way, the rest of those lines has no {digit} \
         where it sees the {fin}.",
        and(fins.iter())
    )
}

pub fn wing(pivot: Cell, pivot_has_digit: bool, pincers: [Mark; 2], digit: Digit, picture: &mut Picture) -> String {
    picture.shade(CellSet::only(pivot), CellRole::Pattern);
    for pincer in pincers {
        picture.shade(CellSet::only(pincer.cell), CellRole::Extra);
        picture.ring([Mark::new(pivot, pincer.digit), pincer], MarkRole::Off);
        picture.ring([Mark::new(pincer.cell, digit)], MarkRole::On);
        picture.link(Node::at(pivot, pincer.digit), Node::at(pincer.cell, pincer.digit), false);
    }
    picture.ring(pivot_has_digit.then_some(Mark::new(pivot, digit)), MarkRole::On);
    let [Mark { cell: a, digit: x }, Mark { cell: b, digit: y }] = pincers;
    let (options, outcome) = match pivot_has_digit {
        true => (
            or([x, y, digit]),
            format!("One of the three cells is always {digit}, and a cell that sees all three cannot be."),
        ),
        false => (or([x, y]), format!("One of {a} and {b} is always {digit}, and a cell that sees both cannot be.")),
    };
    format!("{pivot} is {options}. If it is {x}, then {a} is {digit}. If it is {y}, then {b} is {digit}. {outcome}")
}
