//! The slips of copying that could have turned a puzzle into a grid with no solution, or with many.

use super::grid::{Cell, CellSet, Digit, Givens, Grid, Layout, Mark, Size};
use super::search::{Budget, Solutions, solutions_within};

/// The likeliest slips are tried first, so the limit drops only far-fetched ones.
const MAX_SEARCHES: usize = 600;
/// Most printed puzzles are symmetric, and a grid is hardly ever so by chance. This outweighs any kind of slip.
const ASYMMETRY_COST: u8 = 10;
const LOOK_ALIKES: [[u8; 2]; 6] = [[1, 7], [2, 7], [3, 5], [3, 8], [4, 9], [6, 8]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    WrongDigit {
        typed: Mark,
        printed: Digit,
    },
    /// The digit belongs in the blank beside, above or below it.
    Misplaced {
        typed: Mark,
        printed: Cell,
    },
    /// Two digits side by side are in the wrong order.
    Swapped(Mark, Mark),
    /// After a blank too many or too few, these digits are each one cell off, in the order of typing.
    Shifted {
        cells: CellSet,
        belong_left: bool,
    },
    /// After a blank too many, these digits are each one cell late, and the last cell's digit found no room.
    Overran {
        cells: CellSet,
        lost: Mark,
    },
    Missing(Mark),
    Extra(Mark),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Typo {
    pub slip: Slip,
    /// The grid with the slip put right.
    pub mended: Givens,
}

/// The typos whose mending leaves exactly one solution. Those that change only `doubtful` cells come first, and then
/// the likelier ones.
///
/// For a grid with no solution, `suspects` are the givens without which it has one. Otherwise they are all givens.
pub fn likely_typos(givens: &Givens, suspects: CellSet, doubtful: CellSet) -> impl Iterator<Item = Typo> + use<> {
    let (layout, last_given) = (givens.layout(), givens.grid.filled().iter().last());
    let mut typos: Vec<Typo> = slips(givens, suspects)
        .into_iter()
        .map(|slip| Typo { slip, mended: givens.with(slip.mend(givens)) })
        .filter(|typo| !has_clash(&layout, &typo.mended.grid))
        .collect();
    typos.sort_by_cached_key(|Typo { slip, mended }| {
        let is_doubted = givens.grid.changes_to(&mended.grid).is_within(doubtful);
        (!is_doubted, slip.cost(last_given) + if mended.is_symmetric() { 0 } else { ASYMMETRY_COST })
    });
    let to_search = typos.into_iter().take(MAX_SEARCHES);
    to_search.filter(|typo| matches!(solutions_within(&typo.mended, Budget::Quick), Ok(Solutions::One(_))))
}

impl Slip {
    /// The rarer the slip, the higher.
    fn cost(self, last_given: Option<Cell>) -> u8 {
        match self {
            Self::WrongDigit { typed, printed } if are_confusable(typed.digit, printed) => 1,
            Self::Misplaced { typed, printed } if typed.cell.row() == printed.row() => 1,
            Self::Shifted { cells, .. } if cells.iter().last() == last_given => 1,
            Self::Shifted { cells, .. } if cells.first().map(Cell::row) != cells.iter().last().map(Cell::row) => 4,
            Self::Shifted { .. } | Self::Overran { .. } | Self::Swapped(..) => 2,
            Self::WrongDigit { .. } | Self::Missing(_) => 3,
            Self::Misplaced { .. } => 4,
            Self::Extra(_) => 5,
        }
    }

    fn mend(self, givens: &Givens) -> Grid {
        let mut mended = givens.grid;
        match self {
            Self::WrongDigit { typed, printed } => mended.set(typed.cell, printed),
            Self::Misplaced { typed, printed } => {
                mended.clear(typed.cell);
                mended.set(printed, typed.digit);
            }
            Self::Swapped(left, right) => {
                mended.set(left.cell, right.digit);
                mended.set(right.cell, left.digit);
            }
            Self::Shifted { cells, belong_left } => mended = shifted(givens, cells, belong_left),
            Self::Overran { cells, lost } => {
                mended = shifted(givens, cells, true);
                mended.set(lost.cell, lost.digit);
            }
            Self::Missing(mark) => mended.set(mark.cell, mark.digit),
            Self::Extra(mark) => mended.clear(mark.cell),
        }
        mended
    }
}

fn slips(givens: &Givens, suspects: CellSet) -> Vec<Slip> {
    let (grid, size, blanks) = (&givens.grid, givens.size(), givens.blanks());
    let mut slips = Vec::new();
    for typed in grid.marks().filter(|mark| suspects.contains(mark.cell)) {
        let other_digits = size.digits().iter().filter(|&digit| digit != typed.digit);
        slips.extend(other_digits.map(|printed| Slip::WrongDigit { typed, printed }));
        let in_typing: CellSet = [true, false].into_iter().filter_map(|left| beside(size, typed.cell, left)).collect();
        let near = size.neighbors(typed.cell) | in_typing;
        slips.extend((near & blanks).iter().map(|printed| Slip::Misplaced { typed, printed }));
        slips.push(Slip::Extra(typed));
    }
    for (left, right) in grid.marks().zip(grid.marks().skip(1)) {
        if left.cell.row() == right.cell.row() && left.cell.col() + 1 == right.cell.col() {
            slips.push(Slip::Swapped(left, right));
        }
    }
    slips.extend(shifts(givens));
    // A further given cannot help a grid that has no solution.
    if solutions_within(givens, Budget::Quick) != Ok(Solutions::None) {
        slips.extend(
            blanks.iter().flat_map(|cell| size.digits().iter().map(move |digit| Slip::Missing(Mark::new(cell, digit)))),
        );
    }
    slips
}

/// Every run of two or more digits, in the order of typing, that has a blank to move into.
fn shifts(givens: &Givens) -> Vec<Slip> {
    let (size, filled) = (givens.size(), givens.grid.filled().iter().collect::<Vec<_>>());
    let has_room = |cell, left| beside(size, cell, left).is_some_and(|next| givens.grid.get(next).is_none());
    let last_cell = Cell::at(size.side() - 1, size.side() - 1);
    let mut shifts = Vec::new();
    for run in (2..=filled.len()).flat_map(|length| filled.windows(length)) {
        let (cells, first, last) = (run.iter().copied().collect(), run[0], run[run.len() - 1]);
        if has_room(first, true) {
            shifts.push(Slip::Shifted { cells, belong_left: true });
        }
        if has_room(first, true) && filled.last() == Some(&last) {
            shifts.extend(size.digits().iter().map(|digit| Slip::Overran { cells, lost: Mark::new(last_cell, digit) }));
        }
        if has_room(last, false) {
            shifts.push(Slip::Shifted { cells, belong_left: false });
        }
    }
    shifts
}

fn shifted(givens: &Givens, cells: CellSet, left: bool) -> Grid {
    let mut grid = givens.grid.without(cells);
    for Mark { cell, digit } in givens.grid.marks().filter(|mark| cells.contains(mark.cell)) {
        grid.set(beside(givens.size(), cell, left).unwrap_or(cell), digit);
    }
    grid
}

/// The cell that is typed just before or just after this one.
fn beside(size: Size, cell: Cell, left: bool) -> Option<Cell> {
    let side = size.side();
    let place = (cell.row() * side + cell.col()).checked_add_signed(if left { -1 } else { 1 })?;
    (place < size.cell_count()).then(|| Cell::at(place / side, place % side))
}

/// Their keys touch, in the top row or on a number pad, or they look alike in print.
fn are_confusable(first: Digit, second: Digit) -> bool {
    let (low, high) = (first.min(second).value(), first.max(second).value());
    matches!(high - low, 1 | 3) || LOOK_ALIKES.contains(&[low, high])
}

fn has_clash(layout: &Layout, grid: &Grid) -> bool {
    let mut places = [CellSet::EMPTY; 9];
    grid.marks().any(|Mark { cell, digit }| {
        places[digit.index()].insert(cell);
        places[digit.index()].meets(layout.peers(cell))
    })
}
