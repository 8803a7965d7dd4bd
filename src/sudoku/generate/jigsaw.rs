//! Shapes for a jigsaw's regions: the boxes, bent by trading cells between neighbors.

use crate::sudoku::grid::{Cell, CellSet, Rules, Size, first_piece};
use crate::sudoku::random::Random;

/// Enough that little of the boxes is left.
const TRADES: usize = 30;
/// Cell edges around a region of nine. A box has 12, and a snake 20.
const MAX_OUTLINE: usize = 18;
const SIZE: Size = Size::Nine;

/// Regions that look the same after half a turn, of which none is a square. No grid may fit them.
pub fn random_regions(random: &mut Random) -> Rules {
    let boxed = |number| SIZE.cells().iter().filter(|&cell| SIZE.box_of(cell) == number).collect();
    let mut regions: [CellSet; 9] = std::array::from_fn(boxed);
    let mut trades = 0;
    while trades < TRADES || regions.iter().any(|&region| outline(region) == 12) {
        if let Some(traded) = trade(regions, random) {
            regions = traded;
            trades += 1;
        }
    }
    let labels: Vec<usize> = SIZE.cells().iter().map(|cell| number_of(&regions, cell)).collect();
    Rules::CLASSIC.with_regions(&labels).expect("a trade keeps each region's size, and keeps it in one piece")
}

/// Two regions swap a cell each, and so do the two opposite them.
fn trade(mut regions: [CellSet; 9], random: &mut Random) -> Option<[CellSet; 9]> {
    let given = Cell::from_index(random.below(81));
    let own = regions[number_of(&regions, given)];
    let other = regions[number_of(&regions, random.pick(SIZE.neighbors(given) - own)?)];
    let taken = random.pick(other.iter().filter(|&cell| SIZE.neighbors(cell).meets(own)).collect())?;
    let pairs = [[given, taken], [given, taken].map(|cell| SIZE.opposite(cell))];
    if pairs.as_flattened().iter().copied().collect::<CellSet>().len() < 4 {
        return None;
    }
    for [one, other] in pairs {
        let (first, second) = (number_of(&regions, one), number_of(&regions, other));
        regions[first] = (regions[first] - CellSet::only(one)) | CellSet::only(other);
        regions[second] = (regions[second] - CellSet::only(other)) | CellSet::only(one);
    }
    regions.iter().all(|&region| first_piece(region) == region && outline(region) <= MAX_OUTLINE).then_some(regions)
}

fn number_of(regions: &[CellSet; 9], cell: Cell) -> usize {
    regions.iter().position(|region| region.contains(cell)).expect("the regions cover the grid")
}

fn outline(region: CellSet) -> usize {
    region.iter().map(|cell| 4 - (SIZE.neighbors(cell) & region).len()).sum()
}
