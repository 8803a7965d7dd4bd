//! Patterns of one digit that are chains of four nodes.

use super::Finds;
use crate::sudoku::grid::{Cell, CellSet, Digit, Unit, UnitKind};
use crate::sudoku::logic::{Node, Position, Reason};

/// Two parallel lines whose inner ends share a line.
pub fn skyscrapers(position: &Position, found: &mut Finds) {
    join_two_pairs(position, found, |[one, other], [a, b]| {
        one == other && one.is_row_or_column() && (a.row() == b.row() || a.col() == b.col())
    });
}

/// A row and a column whose inner ends share a box.
pub fn kites(position: &Position, found: &mut Finds) {
    join_two_pairs(position, found, |kinds, [a, b]| {
        kinds == [UnitKind::Row, UnitKind::Column] && position.layout().box_of(a) == position.layout().box_of(b)
    });
}

pub fn turbot_fish(position: &Position, found: &mut Finds) {
    join_two_pairs(position, found, |_, _| true);
}

/// Each unit with two places for the digit, and those places in both orders.
pub fn conjugate_pairs(position: &Position, digit: Digit) -> impl Iterator<Item = (Unit, [Cell; 2])> {
    position
        .layout()
        .units()
        .filter_map(move |unit| Some((unit, position.places_in(unit, digit).pair()?)))
        .flat_map(|(unit, [a, b])| [(unit, [a, b]), (unit, [b, a])])
}

fn join_two_pairs(position: &Position, found: &mut Finds, fits: impl Fn([UnitKind; 2], [Cell; 2]) -> bool) {
    for digit in found.digits() {
        let pairs: Vec<_> = conjugate_pairs(position, digit).collect();
        for (index, &(first, [start, a])) in pairs.iter().enumerate() {
            for &(second, [b, end]) in &pairs[index + 1..] {
                let cells = [start, a, b, end];
                if position.peers(a).contains(b)
                    && fits([first.kind(), second.kind()], [a, b])
                    && CellSet::from_iter(cells).len() == 4
                {
                    offer(position, digit, cells.map(CellSet::only), found);
                }
            }
        }
    }
}

/// A box whose places for the digit all lie in one row and one column, joined to a pair outside it.
pub fn empty_rectangles(position: &Position, found: &mut Finds) {
    for digit in found.digits() {
        let pairs: Vec<_> = conjugate_pairs(position, digit).collect();
        let fits = |(line, boxed): &(Unit, Unit)| line.kind().is_row_or_column() && boxed.kind().is_box();
        for (line, boxed) in position.layout().crossings().filter(fits) {
            let places = position.places_in(boxed, digit);
            let (near, far) = (places & line.cells(), places - line.cells());
            let crosses = |unit: &Unit| unit.kind().is_row_or_column() && unit.kind() != line.kind();
            let Some(crossing) = position.layout().common_units(far).find(crosses) else { continue };
            for &(unit, [inner, end]) in &pairs {
                let joins = unit.kind() == crossing.kind() && (line.cells() - boxed.cells()).contains(inner);
                if joins && !near.is_empty() {
                    offer(position, digit, [far, near, CellSet::only(inner), CellSet::only(end)], found);
                }
            }
        }
    }
}

fn offer(position: &Position, digit: Digit, chain: [CellSet; 4], found: &mut Finds) {
    let [start, a, b, end] = chain;
    let targets = (position.cells(digit) & position.layout().common_peers(start | end)) - a - b;
    let reason = || Reason::Chain { nodes: chain.map(|cells| Node { digit, cells }).into(), closed: false };
    found.offer(4, targets.marks(digit), reason);
}
