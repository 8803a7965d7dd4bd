//! Almost locked sets: cells of one unit that have one more digit than there are cells.
//! Such a set can do without at most one of its digits.

use super::Finds;
use super::subsets::{bit_count, mask_table, pick};
use crate::sudoku::grid::{CellSet, Digit, DigitSet, Mark, UnitKind};
use crate::sudoku::logic::{Position, Reason, Set};

struct Als {
    set: Set,
    size: usize,
    /// For each digit, its places in the set.
    places: [CellSet; 9],
    /// For each digit, the candidates that see all of those places.
    seen: [CellSet; 9],
    /// The digits for which there are any. Only they can link sets or be eliminated.
    useful: DigitSet,
    /// All of `seen` together.
    all_seen: CellSet,
}

impl Als {
    fn new(position: &Position, set: Set) -> Self {
        let (mut places, mut seen, mut useful) = ([CellSet::EMPTY; 9], [CellSet::EMPTY; 9], DigitSet::EMPTY);
        for digit in set.digits.iter() {
            places[digit.index()] = set.cells & position.cells(digit);
            seen[digit.index()] = position.layout().common_peers(places[digit.index()]) & position.cells(digit);
            if !seen[digit.index()].is_empty() {
                useful.insert(digit);
            }
        }
        Self {
            set,
            size: set.cells.len(),
            places,
            seen,
            useful,
            all_seen: seen.into_iter().fold(CellSet::EMPTY, |all, cells| all | cells),
        }
    }

    /// The digits that can stand in only one of the two sets.
    fn links(&self, other: &Self) -> DigitSet {
        if !self.all_seen.meets(other.set.cells) {
            return DigitSet::EMPTY;
        }
        let excludes = |digit: &Digit| other.places[digit.index()].is_within(self.seen[digit.index()]);
        (self.useful & other.useful).iter().filter(excludes).collect()
    }

    /// A quick test that spares most pairs the cost of listing eliminations.
    fn has_eliminations(&self, other: &Self, digits: DigitSet) -> bool {
        let shared = digits & self.useful & other.useful;
        self.all_seen.meets(other.all_seen)
            && shared.iter().any(|digit| self.seen[digit.index()].meets(other.seen[digit.index()]))
    }

    /// The candidates among `digits` that see all places of their digit in both sets.
    fn eliminations(&self, other: &Self, digits: DigitSet) -> impl Iterator<Item = Mark> {
        let shared = digits & self.useful & other.useful;
        shared.iter().flat_map(|digit| (self.seen[digit.index()] & other.seen[digit.index()]).marks(digit))
    }
}

/// Smallest first.
fn almost_locked_sets(position: &Position) -> Vec<Als> {
    let mut sets = Vec::new();
    let mut unions = [0_u16; 512];
    for unit in position.layout().units() {
        let blanks = unit.cells() & position.blanks();
        let masks = mask_table(blanks.iter().map(|cell| position.digits(cell).bits()));
        for chosen in 1..1_usize << blanks.len() {
            unions[chosen] = unions[chosen & (chosen - 1)] | masks[chosen.trailing_zeros() as usize];
            if bit_count(unions[chosen]) == bit_count(chosen as u16) + 1 {
                let cells = pick(blanks, chosen as u16);
                let is_first_unit =
                    unit.kind() == UnitKind::Row || position.layout().common_units(cells).next() == Some(unit);
                if is_first_unit {
                    sets.push(Set { cells, digits: DigitSet::from_bits(unions[chosen]) });
                }
            }
        }
    }
    sets.sort_by_key(|set| set.cells.len());
    sets.into_iter().map(|set| Als::new(position, set)).filter(|als| als.useful.len() > 1).collect()
}

pub fn xz(position: &Position, found: &mut Finds) {
    let sets = almost_locked_sets(position);
    for (index, a) in sets.iter().enumerate() {
        for b in &sets[index + 1..] {
            let size = a.size + b.size;
            if !found.wants(size) {
                break;
            }
            let links = a.links(b);
            let reason = || Reason::AlsXz { sets: [a.set, b.set], links };
            if links.pair().is_some() {
                // Each set goes without one of the two links, and so holds all its other digits.
                found.offer(
                    size,
                    a.eliminations(b, links)
                        .chain(a.eliminations(a, DigitSet::ALL - links))
                        .chain(b.eliminations(b, DigitSet::ALL - links)),
                    reason,
                );
            } else if !links.is_empty() && a.has_eliminations(b, DigitSet::ALL - links) {
                found.offer(size, a.eliminations(b, DigitSet::ALL - links), reason);
            }
        }
    }
}

pub fn xy_wings(position: &Position, found: &mut Finds) {
    let sets = almost_locked_sets(position);
    let mut wings: Vec<Vec<(Digit, &Als)>> = sets.iter().map(|_| Vec::new()).collect();
    for (first, a) in sets.iter().enumerate() {
        for (second, b) in sets.iter().enumerate().skip(first + 1) {
            for link in a.links(b).iter() {
                wings[first].push((link, b));
                wings[second].push((link, a));
            }
        }
    }
    for (hinge, wings) in sets.iter().zip(&wings) {
        for (index, &(x, a)) in wings.iter().enumerate() {
            for &(y, b) in &wings[index + 1..] {
                let size = hinge.size + a.size + b.size;
                if !found.wants(size) {
                    break;
                }
                let others = DigitSet::ALL - DigitSet::from_iter([x, y]);
                if x != y && a.has_eliminations(b, others) && a.set != b.set {
                    let reason = || Reason::AlsXyWing { hinge: hinge.set, wings: [a.set, b.set], links: [x, y] };
                    found.offer(size, a.eliminations(b, others), reason);
                }
            }
        }
    }
}
