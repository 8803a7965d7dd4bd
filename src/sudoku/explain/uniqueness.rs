//! Wording for steps that rest on a puzzle having one solution.

use super::words::{and, cells_that_see, count, lines, or};
use super::{CellRole, MarkRole, Picture};
use crate::sudoku::grid::{CellSet, DigitSet, Layout, Mark};
use crate::sudoku::logic::{Escape, Node, Set};

pub fn rectangle(
    corners: Set,
    escape: Escape,
    eliminations: &[Mark],
    layout: &Layout,
    picture: &mut Picture,
) -> String {
    picture.show(corners, CellRole::Pattern);
    let other_than = |digit| or((corners.digits - DigitSet::only(digit)).iter());
    let way_out = match escape {
        Escape::OneCorner(cell) => format!("Only {cell} has another candidate, so it is the corner that must differ."),
        Escape::OneDigit(roof @ Node { digit, cells }) => {
            picture.ring(roof.marks(), MarkRole::Extra);
            format!(
                "The only other candidate in the corners is {digit}, so {} must be {digit}. \
                 Whichever it is, {} that {digit}.",
                or(cells.iter()),
                cells_that_see(eliminations)
            )
        }
        Escape::Subset { roof, partners, unit } => {
            picture.outline([unit]);
            picture.show(roof, CellRole::Extra);
            picture.show(partners, CellRole::Extra);
            format!(
                "That means that {} must be {}. Count that corner together with {}. They are {} cells of {unit} \
                 with only {} to choose from, so they use those digits up.",
                or(roof.cells.iter()),
                or(roof.digits.iter()),
                and(partners.cells.iter()),
                count(partners.digits.len()),
                and(partners.digits.iter())
            )
        }
        Escape::Locked { roof: Node { digit, cells }, unit } => {
            picture.outline([unit]);
            format!(
                "Only {} have other candidates, and they are the only places for {digit} in {unit}. \
                 If one of them were {}, the other would be {digit}, and no corner would differ.",
                and(cells.iter()),
                other_than(digit)
            )
        }
        Escape::Diagonal { roof: Node { digit, cells }, lines: units } => {
            picture.outline(units);
            format!(
                "In {}, the digit {digit} can only go in these corners. If {} were {digit}, the corners beside it \
                 would be {} and the opposite one would be {digit}, so no corner would differ.",
                lines(&units),
                or(cells.iter()),
                other_than(digit)
            )
        }
        Escape::Hidden { corner, digit } => {
            let (row, col) = (layout.row(corner.row()), layout.col(corner.col()));
            picture.outline([row, col]);
            format!(
                "In {row} and in {col}, the digit {digit} can only go in these corners. If {corner} were {other}, the \
                 corners beside it would be {digit} and the opposite one would be {other}, so no corner would differ.",
                other = other_than(digit)
            )
        }
    };
    format!(
        "The cells {} form a rectangle in two boxes. If they ended up with only {}, the two digits could swap places, \
         and the puzzle would have two solutions. It has just one, so some corner must differ from both digits. {way_out}",
        and(corners.cells.iter()),
        and(corners.digits.iter())
    )
}

pub fn bug_plus_one(mark @ Mark { cell, digit }: Mark, layout: &Layout, picture: &mut Picture) -> String {
    picture.shade(CellSet::only(cell), CellRole::Pattern);
    picture.outline(layout.units_of(cell));
    picture.ring([mark], MarkRole::On);
    format!(
        "Every empty cell has two candidates, except {cell}. If it were not {digit}, each row, column and box would have \
         exactly two places for every digit that it lacks. A board like that never has just one solution, \
         but this puzzle does."
    )
}
