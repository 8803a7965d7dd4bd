//! The slips of copying that could have turned a puzzle into a grid with no solution, or with many.

use super::grid::{Cell, CellSet, Digit, DigitSet, Givens, Grid, Layout, Mark, Size};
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
    /// A digit was typed twice, so that these digits after it are each one cell late.
    Doubled {
        extra: Mark,
        cells: CellSet,
        /// The last cell's digit, if it found no room.
        lost: Option<Mark>,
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

/// What is known of how a grid was copied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Evidence {
    /// The cells that may have been misread from a photo.
    pub doubtful: CellSet,
    /// The key that was typed after the last cell, with 0 for a blank.
    pub overrun: Option<u8>,
}

/// The typos whose mending leaves exactly one solution. If some explain the overrun, the others are left out. Those
/// that change only doubtful cells come first, and then the likelier ones.
///
/// For a grid with no solution, `suspects` are the givens without which it has one. Otherwise they are all givens.
pub fn likely_typos(givens: &Givens, suspects: CellSet, evidence: Evidence) -> impl Iterator<Item = Typo> + use<> {
    let (layout, last_given, typed) = (givens.layout(), givens.grid.filled().iter().last(), *givens);
    let explains_overrun =
        move |mended: &Givens| evidence.overrun.is_some_and(|key| drops_one_key(&typed, key, mended));
    let mut typos: Vec<Typo> = slips(givens, suspects, evidence.overrun)
        .into_iter()
        .map(|slip| Typo { slip, mended: givens.with(slip.mend(givens)) })
        .filter(|typo| !has_clash(&layout, &typo.mended.grid))
        .collect();
    typos.sort_by_cached_key(|Typo { slip, mended }| {
        let is_doubted = givens.grid.changes_to(&mended.grid).is_within(evidence.doubtful);
        let cost = slip.cost(last_given) + if mended.is_symmetric() { 0 } else { ASYMMETRY_COST };
        (!explains_overrun(mended), !is_doubted, cost)
    });
    let is_sound = |typo: &Typo| matches!(solutions_within(&typo.mended, Budget::Quick), Ok(Solutions::One(_)));
    let mut found = typos.into_iter().take(MAX_SEARCHES).filter(is_sound).peekable();
    let is_explained = found.peek().is_some_and(|typo| explains_overrun(&typo.mended));
    found.take_while(move |typo| !is_explained || explains_overrun(&typo.mended))
}

/// Whether `mended` is what was typed, with the key after the last cell, less one key.
fn drops_one_key(typed: &Givens, overrun: u8, mended: &Givens) -> bool {
    let keys = |givens: &Givens| -> Vec<u8> {
        givens.size().cells().iter().map(|cell| givens.grid.values()[cell.index()]).collect()
    };
    let (typed, mended) = ([keys(typed), vec![overrun]].concat(), keys(mended));
    let alike = typed.iter().zip(&mended).take_while(|(typed, mended)| typed == mended).count();
    typed[alike + 1..] == mended[alike..]
}

impl Slip {
    /// The digit at which a shift begins. `None` for other slips.
    pub fn start_of_shift(self) -> Option<Cell> {
        match self {
            Self::Shifted { cells, .. } | Self::Overran { cells, .. } => cells.first(),
            Self::Doubled { extra, .. } => Some(extra.cell),
            _ => None,
        }
    }

    /// The rarer the slip, the higher.
    fn cost(self, last_given: Option<Cell>) -> u8 {
        match self {
            Self::WrongDigit { typed, printed } if are_confusable(typed.digit, printed) => 1,
            Self::Misplaced { typed, printed } if typed.cell.row() == printed.row() => 1,
            Self::Shifted { cells, .. } | Self::Doubled { cells, lost: None, .. }
                if cells.iter().last() == last_given =>
            {
                1
            }
            Self::Shifted { cells, .. } if cells.first().map(Cell::row) != cells.iter().last().map(Cell::row) => 4,
            Self::Shifted { .. } | Self::Overran { .. } | Self::Doubled { lost: Some(_), .. } | Self::Swapped(..) => 2,
            Self::WrongDigit { .. } | Self::Doubled { .. } | Self::Missing(_) => 3,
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
            Self::Doubled { extra, cells, lost } => {
                mended.clear(extra.cell);
                mended = shifted(&givens.with(mended), cells, true);
                if let Some(lost) = lost {
                    mended.set(lost.cell, lost.digit);
                }
            }
            Self::Missing(mark) => mended.set(mark.cell, mark.digit),
            Self::Extra(mark) => mended.clear(mark.cell),
        }
        mended
    }
}

fn slips(givens: &Givens, suspects: CellSet, overrun: Option<u8>) -> Vec<Slip> {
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
    let last_digits = overrun.map_or(size.digits(), |key| Digit::new(key).into_iter().collect::<DigitSet>());
    let last_cell = Cell::at(size.side() - 1, size.side() - 1);
    let lost: Vec<Mark> = last_digits.iter().map(|digit| Mark::new(last_cell, digit)).collect();
    slips.extend(shifts(givens, &lost));
    slips.extend(doubled_digits(givens, &lost));
    // A further given cannot help a grid that has no solution.
    if solutions_within(givens, Budget::Quick) != Ok(Solutions::None) {
        slips.extend(
            blanks.iter().flat_map(|cell| size.digits().iter().map(move |digit| Slip::Missing(Mark::new(cell, digit)))),
        );
    }
    slips
}

/// Every run of two or more digits, in the order of typing, that has a blank to move into. `lost` is what a run up
/// to the end may have pushed out.
fn shifts(givens: &Givens, lost: &[Mark]) -> Vec<Slip> {
    let (size, filled) = (givens.size(), givens.grid.filled().iter().collect::<Vec<_>>());
    let has_room = |cell, left| beside(size, cell, left).is_some_and(|next| givens.grid.get(next).is_none());
    let mut shifts = Vec::new();
    for run in (2..=filled.len()).flat_map(|length| filled.windows(length)) {
        let (cells, first, last) = (run.iter().copied().collect(), run[0], run[run.len() - 1]);
        if has_room(first, true) {
            shifts.push(Slip::Shifted { cells, belong_left: true });
        }
        if has_room(last, false) {
            shifts.push(Slip::Shifted { cells, belong_left: false });
        }
    }
    for (index, _) in filled.iter().enumerate().filter(|&(_, &first)| has_room(first, true)) {
        let cells = filled[index..].iter().copied().collect();
        shifts.extend(lost.iter().map(|&lost| Slip::Overran { cells, lost }));
    }
    shifts
}

/// Every digit that repeats the key before it, with each run that it may have made late.
fn doubled_digits(givens: &Givens, lost: &[Mark]) -> Vec<Slip> {
    let (grid, size) = (&givens.grid, givens.size());
    let is_repeat = |mark: &Mark| beside(size, mark.cell, true).and_then(|cell| grid.get(cell)) == Some(mark.digit);
    let mut slips = Vec::new();
    // In the last cell it is only a wrong or an extra digit.
    for extra in grid.marks().filter(is_repeat).filter(|mark| beside(size, mark.cell, false).is_some()) {
        let mut cells = CellSet::EMPTY;
        for cell in grid.filled().iter().filter(|cell| cell.index() > extra.cell.index()) {
            cells.insert(cell);
            slips.push(Slip::Doubled { extra, cells, lost: None });
        }
        slips.extend(lost.iter().map(|&lost| Slip::Doubled { extra, cells, lost: Some(lost) }));
    }
    slips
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
