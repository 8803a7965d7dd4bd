//! The slips of copying that could have turned a puzzle into a grid with no solution, or with many.

use super::grid::{Cell, CellSet, Digit, Givens, Grid, Layout, Mark, Size};
use super::search::{Budget, Solutions, solutions_within};

const MAX_TYPOS: usize = 3;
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
    /// After a blank too many or too few, these digits of one row are each one cell off.
    Shifted {
        cells: CellSet,
        belong_left: bool,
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

/// The few likeliest typos whose mending leaves exactly one solution, the likeliest first.
///
/// For a grid with no solution, `suspects` are the givens without which it has one. Otherwise they are all givens.
pub fn likely_typos(givens: &Givens, suspects: CellSet) -> Vec<Typo> {
    let mut typos: Vec<Typo> = slips(givens, suspects)
        .into_iter()
        .map(|slip| Typo { slip, mended: givens.with(slip.mend(&givens.grid)) })
        .collect();
    typos.sort_by_cached_key(|typo| typo.slip.cost() + if typo.mended.is_symmetric() { 0 } else { ASYMMETRY_COST });
    let layout = givens.layout();
    let to_search = typos.into_iter().filter(|typo| !has_clash(&layout, &typo.mended.grid)).take(MAX_SEARCHES);
    to_search
        .filter(|typo| matches!(solutions_within(&typo.mended, Budget::Quick), Ok(Solutions::One(_))))
        .take(MAX_TYPOS)
        .collect()
}

impl Slip {
    /// The rarer the slip, the higher.
    fn cost(self) -> u8 {
        match self {
            Self::WrongDigit { typed, printed } if are_confusable(typed.digit, printed) => 1,
            Self::Misplaced { typed, printed } if typed.cell.row() == printed.row() => 1,
            Self::Shifted { .. } | Self::Swapped(..) => 2,
            Self::WrongDigit { .. } | Self::Missing(_) => 3,
            Self::Misplaced { .. } => 4,
            Self::Extra(_) => 5,
        }
    }

    fn mend(self, grid: &Grid) -> Grid {
        let mut mended = *grid;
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
            Self::Shifted { cells, belong_left } => {
                mended = grid.without(cells);
                for Mark { cell, digit } in grid.marks().filter(|mark| cells.contains(mark.cell)) {
                    mended.set(Cell::from_index(if belong_left { cell.index() - 1 } else { cell.index() + 1 }), digit);
                }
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
        slips.extend((size.neighbors(typed.cell) & blanks).iter().map(|printed| Slip::Misplaced { typed, printed }));
        slips.push(Slip::Extra(typed));
    }
    for (left, right) in grid.marks().zip(grid.marks().skip(1)) {
        if left.cell.row() == right.cell.row() && left.cell.col() + 1 == right.cell.col() {
            slips.push(Slip::Swapped(left, right));
        }
    }
    slips.extend(shifts(grid, size));
    // A further given cannot help a grid that has no solution.
    if solutions_within(givens, Budget::Quick) != Ok(Solutions::None) {
        slips.extend(
            blanks.iter().flat_map(|cell| size.digits().iter().map(move |digit| Slip::Missing(Mark::new(cell, digit)))),
        );
    }
    slips
}

/// Every run of two or more digits in a row that has a blank to move into.
fn shifts(grid: &Grid, size: Size) -> Vec<Slip> {
    let mut shifts = Vec::new();
    for row in 0..size.side() {
        let is_blank = |col: usize| col < size.side() && grid.get(Cell::at(row, col)).is_none();
        let filled: Vec<usize> = (0..size.side()).filter(|&col| !is_blank(col)).collect();
        for run in (2..=filled.len()).flat_map(|length| filled.windows(length)) {
            let cells = run.iter().map(|&col| Cell::at(row, col)).collect();
            if run[0].checked_sub(1).is_some_and(is_blank) {
                shifts.push(Slip::Shifted { cells, belong_left: true });
            }
            if is_blank(run[run.len() - 1] + 1) {
                shifts.push(Slip::Shifted { cells, belong_left: false });
            }
        }
    }
    shifts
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
