use super::{Cell, CellSet, Digit, DigitSet, Grid, Size, combinations};
use crate::text::Message;

/// In text, a cage's number or its sum is the place of a character here.
const SIGNS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const MAX_CAGES: usize = SIGNS.len() - 1;
/// Marks the entry of a cage's first cell.
const FIRST: u8 = 0x80;

/// Cells whose digits differ and add up to the sum. They need not touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cage {
    pub cells: CellSet,
    pub sum: usize,
}

/// A killer's cages, in little room because every puzzle has the place for them.
///
/// The entry of a cage's first cell is `FIRST` and the sum. That of any other is one more than the first cell's index,
/// or 0 outside the cages. So equal killers are equal values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cages([u8; 81]);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CagesError {
    Empty(usize),
    Outside { sum: usize, row: usize, col: usize, size: Size },
    Repeated { sum: usize, cell: Cell },
    Overlap { cell: Cell, one: Cage, other: Cage },
    NoSum(Cell),
    TooLarge { cage: Cage, size: Size },
    Impossible { cage: Cage, size: Size },
    TooMany(usize),
    Text(Size),
    Line(usize),
}

fn impossible_sum(cage: Cage, size: Size) -> Message {
    let (count, side) = (cage.cells.len(), size.side());
    let (least, most): (usize, usize) = ((1..=count).sum(), (side + 1 - count..=side).sum());
    if least == most {
        t!("cages-impossible-full-sum", cage = cage, count = count, sum = least)
    } else {
        t!("cages-impossible-sum", cage = cage, count = count, least = least, most = most)
    }
}

impl CagesError {
    pub fn cells(&self) -> CellSet {
        match *self {
            Self::Repeated { cell, .. } | Self::Overlap { cell, .. } | Self::NoSum(cell) => CellSet::only(cell),
            Self::TooLarge { cage, .. } | Self::Impossible { cage, .. } => cage.cells,
            _ => CellSet::EMPTY,
        }
    }

    pub fn message(&self) -> Message {
        match *self {
            Self::Empty(sum) => t!("cages-empty", sum = sum),
            Self::Outside { sum, row, col, size } => {
                t!("cages-outside", sum = sum, row = row.to_string(), column = col.to_string(), size = size)
            }
            Self::Repeated { sum, cell } => t!("cages-repeated-cell", sum = sum, cell = cell),
            Self::Overlap { cell, one, other } => t!("cages-overlap", cell = cell, one = one, other = other),
            Self::NoSum(cell) => t!("cages-no-sum", cell = cell),
            Self::TooLarge { cage, size } => {
                t!("cages-too-large", count = cage.cells.len(), cage = cage, digits = size.side())
            }
            Self::Impossible { cage, size } => impossible_sum(cage, size),
            Self::TooMany(count) => t!("cages-too-many", count = count, limit = MAX_CAGES),
            Self::Text(size) => t!("cages-cut-off", size = size),
            Self::Line(line) => t!("cages-bad-line", line = line.to_string()),
        }
    }
}

worded_by_message!(CagesError);

impl Cage {
    /// Rows and columns count from 1.
    pub fn at_places(size: Size, sum: usize, places: &[(usize, usize)]) -> Result<Self, CagesError> {
        let mut cells = CellSet::EMPTY;
        for &(row, col) in places {
            let cell = size.cell_at(row, col).ok_or(CagesError::Outside { sum, row, col, size })?;
            if cells.contains(cell) {
                return Err(CagesError::Repeated { sum, cell });
            }
            cells.insert(cell);
        }
        Ok(Self { cells, sum })
    }

    /// With the sum that these cells have in the solution.
    pub fn around(cells: CellSet, solution: &Grid) -> Self {
        Self { cells, sum: solution.sum_of(cells) }
    }

    /// The cell that shows the sum.
    pub fn first_cell(self) -> Cell {
        self.cells.first().expect("a cage has a cell")
    }

    /// The digits that some combination has beside those that are placed.
    pub fn digits_beside(self, placed: DigitSet, size: Size) -> DigitSet {
        let fitting = combinations(self.cells.len(), self.sum).iter();
        let fitting = fitting.filter(|digits| placed.is_within(**digits) && digits.is_within(size.digits()));
        fitting.fold(DigitSet::EMPTY, |all, &digits| all | digits) - placed
    }

    /// The cells that repeat a digit or, if the digits cannot make the sum any more, all that are filled.
    pub fn faults_in(self, grid: &Grid) -> CellSet {
        let filled = self.cells & grid.filled();
        let total = grid.sum_of(filled);
        let is_wrong = if filled == self.cells { total != self.sum } else { total >= self.sum };
        if is_wrong {
            return filled;
        }
        let holding = |digit: Digit| filled.iter().filter(|&cell| grid.get(cell) == Some(digit)).collect::<CellSet>();
        Digit::all().map(holding).filter(|cells| cells.len() > 1).fold(CellSet::EMPTY, |all, cells| all | cells)
    }

    fn check(self, size: Size) -> Result<(), CagesError> {
        match self.cells.first() {
            None => Err(CagesError::Empty(self.sum)),
            Some(first) if self.sum == 0 => Err(CagesError::NoSum(first)),
            _ if self.cells.len() > size.side() => Err(CagesError::TooLarge { cage: self, size }),
            _ if self.digits_beside(DigitSet::EMPTY, size).is_empty() => {
                Err(CagesError::Impossible { cage: self, size })
            }
            _ => Ok(()),
        }
    }

    /// `the cage of 17 at r1c2`.
    pub fn message(&self) -> Message {
        t!("cage", sum = self.sum, cell = self.first_cell())
    }
}

worded_by_message!(Cage);

impl Cages {
    pub fn new(size: Size, cages: &[Cage]) -> Result<Self, CagesError> {
        let mut entries = [0; 81];
        for (index, &cage) in cages.iter().enumerate() {
            cage.check(size)?;
            if let Some(&one) = cages[..index].iter().find(|earlier| earlier.cells.meets(cage.cells))
                && let Some(cell) = (one.cells & cage.cells).first()
            {
                return Err(CagesError::Overlap { cell, one, other: cage });
            }
            let first = cage.first_cell().index();
            cage.cells.iter().for_each(|cell| entries[cell.index()] = first as u8 + 1);
            entries[first] = FIRST | cage.sum as u8;
        }
        if cages.len() > MAX_CAGES { Err(CagesError::TooMany(cages.len())) } else { Ok(Self(entries)) }
    }

    /// In the order of their first cells.
    pub fn list(&self) -> Vec<Cage> {
        let (mut cages, mut number_at) = (Vec::new(), [0; 81]);
        for (cell, entry) in Cell::all().zip(self.0).filter(|&(_, entry)| entry != 0) {
            if entry & FIRST != 0 {
                number_at[cell.index()] = cages.len();
                cages.push(Cage { cells: CellSet::only(cell), sum: usize::from(entry - FIRST) });
            } else {
                cages[number_at[usize::from(entry) - 1]].cells.insert(cell);
            }
        }
        cages
    }

    /// A character for each cell, which is `0` or the number of its cage, and then one for each cage's sum.
    pub fn text(&self, size: Size) -> String {
        let cages = self.list();
        let number = |cell| cages.iter().position(|cage| cage.cells.contains(cell)).map_or(0, |index| index + 1);
        let values = size.cells().iter().map(number).chain(cages.iter().map(|cage| cage.sum));
        values.map(|value| char::from(SIGNS[value])).collect()
    }

    /// Reads what `text` writes. It does not check the cages.
    pub fn read(size: Size, text: &str) -> Result<Vec<Cage>, CagesError> {
        let values: Option<Vec<usize>> = text.bytes().map(|byte| SIGNS.iter().position(|&sign| sign == byte)).collect();
        let (numbers, sums) = values
            .as_ref()
            .and_then(|values| values.split_at_checked(size.cell_count()))
            .ok_or(CagesError::Text(size))?;
        if numbers.iter().max() != Some(&sums.len()) {
            return Err(CagesError::Text(size));
        }
        let cells_of = |number| size.cells().iter().zip(numbers).filter(move |&(_, &other)| other == number);
        Ok((1..)
            .zip(sums)
            .map(|(number, &sum)| Cage { cells: cells_of(number).map(|(cell, _)| cell).collect(), sum })
            .collect())
    }
}
