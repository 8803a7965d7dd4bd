//! Wording for intersections, subsets, fish and wings.

use crate::sudoku::grid::{Cell, CellSet, Digit, DigitSet, Mark, Unit};
use crate::sudoku::logic::{Fish, Node, Set};
use crate::text::{Message, and, or};

pub fn intersection(Node { digit, cells }: Node, source: Unit, target: Unit) -> Message {
    let (places, kind) = (or(cells.iter()), target.kind());
    t!("step-intersection", source = source, digit = digit, places = places, target = target, kind = kind)
}

pub fn naked_subset(unit: Unit, set: Set) -> Message {
    let (cells, digits, count) = (and(set.cells.iter()), and(set.digits.iter()), set.cells.len());
    t!("step-naked-subset", unit = unit, cells = cells, digits = digits, count = count, kind = unit.kind())
}

pub fn hidden_subset(unit: Unit, Set { cells, digits }: Set) -> Message {
    t!("step-hidden-subset", unit = unit, digits = and(digits.iter()), cells = and(cells.iter()), count = cells.len())
}

pub fn fish(Fish { digit, bases, covers, fins, .. }: &Fish, seers: CellSet) -> Vec<Message> {
    let (kind, bases, covers) = (bases[0].kind(), Unit::name_all(bases), Unit::name_all(covers));
    if fins.is_empty() {
        return vec![
            t!("step-fish", bases = bases, digit = digit, covers = covers),
            t!("step-fish-needs", kind = kind, digit = digit),
            t!("step-fish-uses-up", digit = digit, covers = covers),
        ];
    }
    let (count, seers) = (seers.len(), and(seers.iter()));
    vec![
        t!("step-finned-fish", bases = bases, digit = digit, covers = covers, places = or(fins.iter())),
        match fins.len() {
            1 => t!("step-finned-fish-one-fin", digit = digit, seers = seers, count = count),
            _ => t!("step-finned-fish-fins", digit = digit, seers = seers, count = count),
        },
        t!("step-finned-fish-uses-up", bases = bases, digit = digit, covers = covers, seers = seers),
    ]
}

pub fn wing(pivot: Cell, pivot_has_digit: bool, pincers: [Mark; 2], digit: Digit, seers: CellSet) -> Vec<Message> {
    let [Mark { cell: a, digit: x }, Mark { cell: b, digit: y }] = pincers;
    let options: DigitSet = [x, y].into_iter().chain(pivot_has_digit.then_some(digit)).collect();
    vec![
        t!("step-wing", cell = pivot, digits = or(options.iter()), a = a, b = b, x = x, y = y, digit = digit),
        match pivot_has_digit {
            true => t!("step-wing-three-cases", digit = digit, seers = and(seers.iter()), count = seers.len()),
            false => t!("step-wing-two-cases", digit = digit, seers = and(seers.iter()), count = seers.len()),
        },
    ]
}
