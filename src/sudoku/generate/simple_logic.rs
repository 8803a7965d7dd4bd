//! Whether the simplest rules of logic finish a grid. This is what tells the levels apart.
//!
//! This decides which puzzle a seed gives, in every release, so it shares no code with the teaching
//! solver. Each rule only removes candidates, and what it would remove is still removed after any
//! other rule has acted. Applying them until nothing changes thus ends in the same position
//! whatever the order.

use crate::sudoku::grid::{Candidates, CellSet, Digit, DigitSet, Grid, Layout, Mark, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Logic {
    /// Naked and hidden singles.
    Singles,
    /// Singles, pointing, claiming, and naked and hidden pairs.
    UpToPairs,
}

/// Whether these rules alone fill a grid that has a solution.
pub fn finishes(givens: &Grid, logic: Logic) -> bool {
    let mut candidates = Candidates::of(Layout::classic(), givens);
    loop {
        let before = candidates.clone();
        place_singles(&mut candidates);
        if candidates == before && logic == Logic::UpToPairs {
            for unit in Layout::classic().units() {
                use_intersections(&mut candidates, unit);
                use_naked_pairs(&mut candidates, unit);
                use_hidden_pairs(&mut candidates, unit);
            }
        }
        if candidates == before {
            return Digit::all().all(|digit| candidates.cells(digit).is_empty());
        }
    }
}

fn place_singles(candidates: &mut Candidates) {
    for cell in CellSet::ALL.iter() {
        if let Some(digit) = candidates.digits(cell).single() {
            candidates.place(Layout::classic(), Mark::new(cell, digit));
        }
    }
    for unit in Layout::classic().units() {
        for digit in Digit::all() {
            if let Some(cell) = (candidates.cells(digit) & unit.cells()).single() {
                candidates.place(Layout::classic(), Mark::new(cell, digit));
            }
        }
    }
}

/// A digit whose places in this unit all lie in another unit leaves the rest of that unit.
fn use_intersections(candidates: &mut Candidates, unit: Unit) {
    for digit in Digit::all() {
        let places = candidates.cells(digit) & unit.cells();
        for other in places.first().into_iter().flat_map(|cell| Layout::classic().units_of(cell)) {
            if (places - other.cells()).is_empty() {
                remove(candidates, DigitSet::only(digit), other.cells() - places);
            }
        }
    }
}

fn use_naked_pairs(candidates: &mut Candidates, unit: Unit) {
    for cell in unit.cells().iter() {
        let digits = candidates.digits(cell);
        let twins: CellSet = unit.cells().iter().filter(|&other| candidates.digits(other) == digits).collect();
        if digits.len() == 2 && twins.len() == 2 {
            remove(candidates, digits, unit.cells() - twins);
        }
    }
}

fn use_hidden_pairs(candidates: &mut Candidates, unit: Unit) {
    for digit in Digit::all() {
        let places = candidates.cells(digit) & unit.cells();
        let twins: DigitSet = Digit::all().filter(|&other| candidates.cells(other) & unit.cells() == places).collect();
        if places.len() == 2 && twins.len() == 2 {
            remove(candidates, DigitSet::ALL - twins, places);
        }
    }
}

fn remove(candidates: &mut Candidates, digits: DigitSet, cells: CellSet) {
    for digit in digits.iter() {
        for cell in (candidates.cells(digit) & cells).iter() {
            candidates.eliminate(Mark::new(cell, digit));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::generate::{Transform, minimal_puzzle};
    use crate::sudoku::random::Random;

    #[test]
    fn the_verdict_does_not_depend_on_the_order_of_cells_and_digits() {
        let mut random = Random::new(5);
        let verdicts = |grid: &Grid| [Logic::Singles, Logic::UpToPairs].map(|logic| finishes(grid, logic));
        let mut seen = std::collections::BTreeSet::new();
        for _ in 0..25 {
            let givens = minimal_puzzle(&mut random, false).givens().grid;
            assert_eq!(verdicts(&givens), verdicts(&Transform::random(&mut random).apply(&givens)));
            seen.insert(verdicts(&givens));
        }
        assert_eq!(Vec::from_iter(seen), [[false, false], [false, true], [true, true]]);
    }
}
