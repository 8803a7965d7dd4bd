//! What the counter checks in a killer: its units and cages, and the sums that follow from them.

use crate::sudoku::grid::{Area, Cage, Cell, CellSet, DigitSet, Layout, combinations};

/// The counter has a bit for each rule.
const MAX_RULES: usize = 128;
/// A longer sum rules out too little to pay for its checking.
const MAX_LOOSE_CELLS: usize = 6;
const MAX_DISTINCT_CELLS: usize = 7;

pub enum Rule {
    /// The cells hold every digit.
    Unit,
    /// The digits differ, and are one of these combinations.
    Distinct { sum: usize, combinations: Vec<DigitSet> },
    /// The digits may repeat. Those of the `mirrored` cells count as 10 minus the digit, which subtracts them.
    Loose { sum: usize, mirrored: CellSet },
}

pub struct Rules<'a> {
    pub layout: &'a Layout,
    /// Those that are quick and rule out much come first.
    pub list: Vec<(Rule, Vec<Cell>)>,
    /// By cell, a bit for each rule that it is in.
    pub of_cell: [u128; 81],
}

impl<'a> Rules<'a> {
    pub fn of(layout: &'a Layout) -> Self {
        let distinct = |Cage { cells, sum }| {
            let all = combinations(cells.len(), sum).iter().copied();
            (
                Rule::Distinct { sum, combinations: all.filter(|digits| digits.is_within(layout.digits())).collect() },
                cells,
            )
        };
        let see_each_other = |cells: CellSet| cells.iter().all(|cell| (cells - layout.peers(cell)).len() == 1);

        let mut derived = Vec::new();
        for found in layout.area_sums() {
            let (cells, sum) = (found.cells, found.sum);
            if cells.len() <= MAX_DISTINCT_CELLS && see_each_other(cells) {
                derived.push(distinct(Cage { cells, sum }));
            } else if cells.len() <= MAX_LOOSE_CELLS {
                derived.push((Rule::Loose { sum, mirrored: CellSet::EMPTY }, cells));
            }
        }
        for (rule, cells) in layout.areas().iter().filter_map(|area| difference(area, layout.cages())) {
            if derived.iter().all(|(_, other)| *other != cells) {
                derived.push((rule, cells));
            }
        }
        derived.sort_by_key(|(rule, cells)| (matches!(rule, Rule::Loose { .. }), cells.len()));

        let cages = layout.cages().iter().copied().map(distinct);
        let all = cages.chain(layout.units().map(|unit| (Rule::Unit, unit.cells()))).chain(derived).take(MAX_RULES);
        let list: Vec<(Rule, Vec<Cell>)> = all.map(|(rule, cells)| (rule, cells.iter().collect())).collect();
        let mut of_cell = [0; 81];
        for (index, (_, cells)) in list.iter().enumerate() {
            cells.iter().for_each(|cell| of_cell[cell.index()] |= 1 << index);
        }
        Self { layout, list, of_cell }
    }
}

/// The innies minus the outies, with each cage on the edge counted by its smaller part.
fn difference(area: &Area, cages: &[Cage]) -> Option<(Rule, CellSet)> {
    let counted = cages.iter().filter(|cage| 2 * (cage.cells & area.cells).len() > cage.cells.len());
    let (covered, made) = counted.fold((CellSet::EMPTY, 0), |(cells, sum), cage| (cells | cage.cells, sum + cage.sum));
    let (innies, outies) = (area.cells - covered, covered - area.cells);
    let is_useful = !innies.is_empty() && !outies.is_empty() && (innies | outies).len() <= MAX_LOOSE_CELLS;
    let sum = (area.total + 10 * outies.len()).saturating_sub(made);
    is_useful.then_some((Rule::Loose { sum, mirrored: outies }, innies | outies))
}
