//! Patterns that would give the puzzle a second solution, and so cannot come about.

use super::Finds;
use super::subsets::pick;
use crate::sudoku::grid::{Cell, CellSet, Digit, DigitSet, Mark, Unit};
use crate::sudoku::logic::{Escape, Node, Position, Reason, Set, Step, Technique};

/// Four blanks in two rows, two columns and two boxes, of which at least one has only the two digits.
struct Rectangle {
    corners: Set,
    /// The corners that have other candidates too.
    roof: CellSet,
}

fn rectangles(position: &Position) -> Vec<Rectangle> {
    let mut rectangles = Vec::new();
    for anchor in position.two_digit_cells().iter() {
        let digits = position.digits(anchor);
        let open = digits.iter().fold(CellSet::EMPTY, |cells, digit| cells | position.cells(digit));
        for opposite in (open - position.peers(anchor)).iter() {
            let beside = [Cell::at(anchor.row(), opposite.col()), Cell::at(opposite.row(), anchor.col())];
            let in_two_boxes = position.layout().box_of(anchor).cells().meets(CellSet::from_iter(beside));
            let cells = CellSet::from_iter([anchor, opposite, beside[0], beside[1]]);
            if in_two_boxes && cells.is_within(open) {
                let roof = cells.iter().filter(|&cell| !position.digits(cell).is_within(digits)).collect();
                rectangles.push(Rectangle { corners: Set { cells, digits }, roof });
            }
        }
    }
    rectangles
}

impl Rectangle {
    fn offer(&self, size: usize, eliminations: impl IntoIterator<Item = Mark>, escape: Escape, found: &mut Finds) {
        found.offer(size, eliminations, || Reason::Rectangle { corners: self.corners, escape });
    }

    fn confines(&self, position: &Position, unit: Unit, digit: Digit) -> bool {
        let in_unit = position.places_in(unit, digit);
        !in_unit.is_empty() && in_unit.is_within(self.corners.cells)
    }

    fn other_than(&self, digit: Digit) -> DigitSet {
        self.corners.digits - DigitSet::only(digit)
    }
}

pub fn unique_rectangles(position: &Position, found: &mut Finds) {
    for rectangle in rectangles(position) {
        let (roof, digits) = (rectangle.roof, rectangle.corners.digits);
        let extras = position.digits_of(roof) - digits;
        if let Some(cell) = roof.single() {
            rectangle.offer(0, position.marks(roof, digits), Escape::OneCorner(cell), found);
            continue;
        }
        if let Some(digit) = extras.single() {
            let escape = Escape::OneDigit(Node { digit, cells: roof });
            rectangle.offer(1, position.marks(position.layout().common_peers(roof), extras), escape, found);
        }
        let Some([a, b]) = roof.pair() else { continue };
        for unit in position.layout().common_units(roof) {
            for digit in digits.iter().filter(|&digit| rectangle.confines(position, unit, digit)) {
                let escape = Escape::Locked { roof: Node { digit, cells: roof }, unit };
                rectangle.offer(1, position.marks(roof, rectangle.other_than(digit)), escape, found);
            }
            with_subsets(position, &rectangle, unit, found);
        }
        if !position.peers(a).contains(b) {
            for lines in [
                [a, b].map(|cell| position.layout().row(cell.row())),
                [a, b].map(|cell| position.layout().col(cell.col())),
            ] {
                for digit in
                    digits.iter().filter(|&digit| lines.iter().all(|&line| rectangle.confines(position, line, digit)))
                {
                    let escape = Escape::Diagonal { roof: Node { digit, cells: roof }, lines };
                    rectangle.offer(2, position.marks(roof, DigitSet::only(digit)), escape, found);
                }
            }
        }
    }
}

/// One of the two roof cells holds an extra digit, so together they act as one cell of a naked subset.
fn with_subsets(position: &Position, rectangle: &Rectangle, unit: Unit, found: &mut Finds) {
    let roof = Set { cells: rectangle.roof, digits: position.digits_of(rectangle.roof) - rectangle.corners.digits };
    let others = (unit.cells() & position.blanks()) - rectangle.corners.cells;
    for chosen in (1..1_u16 << others.len()).filter(|chosen| chosen.count_ones() <= 4) {
        let cells = pick(others, chosen);
        let partners = Set { cells, digits: position.digits_of(cells) | roof.digits };
        if partners.digits.len() == cells.len() + 1 {
            let eliminations = position.marks(others - cells, partners.digits);
            rectangle.offer(cells.len() + 1, eliminations, Escape::Subset { roof, partners, unit }, found);
        }
    }
}

pub fn hidden_rectangles(position: &Position, found: &mut Finds) {
    for rectangle in rectangles(position) {
        let Set { cells, digits } = rectangle.corners;
        for corner in rectangle.roof.iter() {
            let (row, col) = (position.layout().row(corner.row()), position.layout().col(corner.col()));
            let faces_floor = !(cells - row.cells() - col.cells()).meets(rectangle.roof);
            for digit in digits.iter().filter(|_| faces_floor) {
                if rectangle.confines(position, row, digit) && rectangle.confines(position, col, digit) {
                    let eliminations = position.marks(CellSet::only(corner), rectangle.other_than(digit));
                    rectangle.offer(0, eliminations, Escape::Hidden { corner, digit }, found);
                }
            }
        }
    }
}

/// The one candidate without which every cell had two digits and every digit two places in each unit.
pub fn bug_plus_one(position: &Position) -> Option<Step> {
    let cell =
        (position.blanks() - position.two_digit_cells()).single().filter(|&cell| position.digits(cell).len() == 3)?;
    let leaves_pairs = |&extra: &Digit| {
        Digit::all().all(|digit| {
            let places = position.cells(digit) - if digit == extra { CellSet::only(cell) } else { CellSet::EMPTY };
            position.layout().units().all(|unit| matches!((places & unit.cells()).len(), 0 | 2))
        })
    };
    let mark = Mark::new(cell, position.digits(cell).iter().find(leaves_pairs)?);
    Some(Step::placing(Technique::BugPlusOne, mark, Reason::BugPlusOne { mark }))
}
