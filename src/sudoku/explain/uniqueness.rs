//! Wording for steps that rest on a puzzle having one solution.

use super::words::{and, count, lines, or};
use super::{CellRole, MarkRole, Picture};
use crate::sudoku::grid::{CellSet, DigitSet, Mark};
use crate::sudoku::logic::{Escape, Node, Set};

pub fn rectangle(corners: Set, escape: Escape, picture: &mut Picture) -> String {
    picture.show(corners, CellRole::Pattern);
    let other_than = |digit| or((corners.digits - DigitSet::only(digit)).iter());
    let way_out = match escape {
        Escape::OneCorner(cell) => format!("Only {cell} has other candidates, and it must take one of those."),
        Escape::OneDigit(roof @ Node { digit, cells }) => {
            picture.ring(roof.marks(), MarkRole::Extra);
            format!(
                "The only way out is a {digit} in {}, and a cell that sees them all cannot be {digit}.",
                or(cells.iter())
            )
        }
        Escape::Subset { roof, partners, unit } => {
            picture.outline([unit]);
            picture.show(roof, CellRole::Extra);
            picture.show(partners, CellRole::Extra);
            format!(
                "The only way out is that {} is {}. Together with {}, that makes {} cells of {unit} which use up {}.",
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
                "In {unit}, {digit} can only go in {}. If one of them were {}, the other would be {digit}, \
                 and the rectangle would be complete.",
                or(cells.iter()),
                other_than(digit)
            )
        }
        Escape::Diagonal { roof: Node { digit, cells }, lines: units } => {
            picture.outline(units);
            format!(
                "In {}, {digit} can only go in these corners. If {} were {digit}, both would be, \
                 and the rectangle would be complete.",
                lines(&units),
                or(cells.iter())
            )
        }
        Escape::Hidden { corner, digit } => {
            let [row, col, _] = corner.units();
            picture.outline([row, col]);
            format!(
                "In {row} and in {col}, {digit} can only go in these corners. If {corner} were {}, both corners beside it \
                 would be {digit}, and the rectangle would be complete.",
                other_than(digit)
            )
        }
    };
    format!(
        "{} form a rectangle in two boxes. If they held only {}, the two digits could swap places, \
         and the puzzle would have two solutions. {way_out}",
        and(corners.cells.iter()),
        and(corners.digits.iter())
    )
}

pub fn bug_plus_one(mark @ Mark { cell, digit }: Mark, picture: &mut Picture) -> String {
    picture.shade(CellSet::only(cell), CellRole::Pattern);
    picture.outline(cell.units());
    picture.ring([mark], MarkRole::On);
    format!(
        "Every empty cell has two candidates, except {cell}. Without its {digit}, every candidate would appear exactly twice \
         in each row, column and box. Such a board has two solutions or none, but this puzzle has one."
    )
}
