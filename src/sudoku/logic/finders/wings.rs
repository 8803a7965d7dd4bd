//! XY-Wings, XYZ-Wings and W-Wings: a few cells of which at least one must hold a digit.

use super::Finds;
use super::short_chains::conjugate_pairs;
use crate::sudoku::grid::{CellSet, DigitSet, Mark};
use crate::sudoku::logic::{Node, Position, Reason};

/// XY-Wings have a pivot of two candidates, and XYZ-Wings one of three.
pub fn with_pivot_of(count: usize, position: &Position, found: &mut Finds) {
    let twos = position.two_digit_cells();
    for pivot in position.blanks().iter().filter(|&cell| position.digits(cell).len() == count) {
        let neighbors = twos & position.peers(pivot);
        for (a, b) in neighbors.iter().flat_map(|a| neighbors.iter().filter(move |&b| b > a).map(move |b| (a, b))) {
            let (in_a, in_b, in_pivot) = (position.digits(a), position.digits(b), position.digits(pivot));
            let Some(digit) = (in_a & in_b).single() else { continue };
            let (Some(x), Some(y)) = ((in_a - in_b).single(), (in_b - in_a).single()) else { continue };
            if in_pivot | DigitSet::only(digit) == in_a | in_b && in_pivot.contains(x) && in_pivot.contains(y) {
                let holders = CellSet::from_iter([pivot, a, b]) & position.cells(digit);
                let pincers = [Mark::new(a, x), Mark::new(b, y)];
                let reason = || Reason::Wing { pivot, pivot_has_digit: count == 3, pincers, digit };
                found.offer(3, (position.layout().common_peers(holders) & position.cells(digit)).marks(digit), reason);
            }
        }
    }
}

/// Two cells with the same two candidates, joined by a unit that has two places for one of them.
pub fn w_wings(position: &Position, found: &mut Finds) {
    let twos = position.two_digit_cells();
    for a in twos.iter() {
        let Some([x, y]) = position.digits(a).pair() else { continue };
        for b in (twos - position.peers(a)).iter().filter(|&b| b > a && position.digits(b) == position.digits(a)) {
            for (digit, bridge) in [(x, y), (y, x)] {
                let targets = position.peers(a) & position.peers(b) & position.cells(digit);
                let joins = |[p, q]: &[_; 2]| position.peers(a).contains(*p) && position.peers(b).contains(*q);
                if !targets.is_empty()
                    && let Some([p, q]) = conjugate_pairs(position, bridge).map(|(_, pair)| pair).find(joins)
                {
                    let chain = [(a, digit), (a, bridge), (p, bridge), (q, bridge), (b, bridge), (b, digit)];
                    let nodes = chain.map(|(cell, digit)| Node::at(cell, digit));
                    found.offer(6, targets.marks(digit), || Reason::Chain { nodes: nodes.into(), closed: false });
                }
            }
        }
    }
}
