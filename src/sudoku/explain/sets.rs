//! Wording for almost locked sets and Sue de Coq.

use super::words::{agree, and, count, or};
use super::{CellRole, Picture};
use crate::sudoku::grid::{Digit, DigitSet, Mark, Unit};
use crate::sudoku::logic::Set;

const ONE_TO_SPARE: &str = "Each set has one digit more than it has cells, so it can go without only one.";

fn describe(name: &str, Set { cells, digits }: Set) -> String {
    format!("Set {name} is {}, with the digits {}.", and(cells.iter()), and(digits.iter()))
}

fn outcome(eliminations: &[Mark]) -> String {
    let digits: DigitSet = eliminations.iter().map(|mark| mark.digit).collect();
    format!("Either way A or B holds {}, and a cell that sees all those places cannot.", and(digits.iter()))
}

pub fn als_xz([a, b]: [Set; 2], links: DigitSet, eliminations: &[Mark], picture: &mut Picture) -> String {
    picture.show(a, CellRole::Pattern);
    picture.show(b, CellRole::Extra);
    let argument = match links.single() {
        Some(link) => format!(
            "Their {link}s all see each other, so if one set has the {link}, then the other goes without it \
             and holds all its other digits. {}",
            outcome(eliminations)
        ),
        None => format!(
            "They cannot share {}, so each set goes without one of those and holds all its other digits. \
             A cell that sees all the places of such a digit cannot hold it.",
            or(links.iter())
        ),
    };
    format!("{} {} {ONE_TO_SPARE} {argument}", describe("A", a), describe("B", b))
}

pub fn als_xy_wing(
    hinge: Set,
    [a, b]: [Set; 2],
    [x, y]: [Digit; 2],
    eliminations: &[Mark],
    picture: &mut Picture,
) -> String {
    picture.show(hinge, CellRole::Pattern);
    picture.show(a, CellRole::Extra);
    picture.show(b, CellRole::Extra);
    format!(
        "{} {} {} {ONE_TO_SPARE} That means that C holds {x} or {y}. If it holds {x}, then A goes without {x}. \
         If it holds {y}, then B goes without {y}. {}",
        describe("A", a),
        describe("B", b),
        describe("C", hinge),
        outcome(eliminations)
    )
}

pub fn sue_de_coq(core: Set, units: [Unit; 2], partners: [Set; 2], picture: &mut Picture) -> String {
    picture.outline(units);
    picture.show(core, CellRole::Pattern);
    partners.iter().for_each(|&set| picture.show(set, CellRole::Extra));
    let [in_line, in_box] = [0, 1].map(|side| {
        let Set { cells, digits } = partners[side];
        format!(
            "In {}, {} {} {}.",
            units[side],
            and(cells.iter()),
            agree(cells.len(), "holds", "hold"),
            or(digits.iter())
        )
    });
    format!(
        "Where {} crosses {}, {} hold {}. {in_line} {in_box} These {} cells have just enough digits to go around, \
         so each digit is used up in the line or the box where it appears.",
        units[0],
        units[1],
        and(core.cells.iter()),
        or(core.digits.iter()),
        count((core.cells | partners[0].cells | partners[1].cells).len())
    )
}
