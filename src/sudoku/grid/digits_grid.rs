use std::fmt;

use serde::{Serialize, Serializer};

use super::{Cell, CellSet, Digit, DigitSet, Mark};
use crate::sudoku::json::deserialize_from_str;

/// Digits and blanks in the 81 cells. It may break the rules; a `Puzzle` does not.
///
/// As text it is 81 characters by rows, with `.` (or `0`, on input) for a blank.
///
/// ```
/// let grid: sudoku_saga::Grid = format!("12{}", "0".repeat(79)).parse()?;
/// assert_eq!(grid.filled_count(), 2);
/// assert!(grid.to_string().starts_with("12..."));
/// # Ok::<(), sudoku_saga::ParseGridError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid([u8; 81]);

impl Grid {
    pub(crate) const EMPTY: Self = Self([0; 81]);

    /// Takes face values by rows, with 0 for a blank.
    pub(crate) fn from_values(values: [u8; 81]) -> Self {
        debug_assert!(values.iter().all(|&value| value <= 9));
        Self(values)
    }

    /// Face values by rows, with 0 for a blank.
    pub(crate) const fn values(&self) -> &[u8; 81] {
        &self.0
    }

    pub(crate) const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    pub(crate) const fn set(&mut self, cell: Cell, digit: Digit) {
        self.0[cell.index()] = digit.value();
    }

    pub(crate) const fn clear(&mut self, cell: Cell) {
        self.0[cell.index()] = 0;
    }

    pub(crate) fn without(mut self, cells: CellSet) -> Self {
        cells.iter().for_each(|cell| self.clear(cell));
        self
    }

    /// The digits in the grid, by rows.
    pub(crate) fn marks(&self) -> impl Iterator<Item = Mark> + '_ {
        Cell::all().filter_map(|cell| Some(Mark::new(cell, self.get(cell)?)))
    }

    pub(crate) fn filled(&self) -> CellSet {
        self.marks().map(|mark| mark.cell).collect()
    }

    /// How many cells hold a digit.
    /// A blank counts as 0.
    pub fn sum_of(&self, cells: CellSet) -> usize {
        cells.iter().map(|cell| usize::from(self.values()[cell.index()])).sum()
    }

    pub fn filled_count(&self) -> usize {
        self.0.iter().filter(|&&value| value != 0).count()
    }

    /// The digits that stand in these cells.
    pub(crate) fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self.get(cell)).collect()
    }

    /// The cells that `self` fills and where `other` holds something else.
    pub(crate) fn differences(&self, other: &Self) -> CellSet {
        let differs = |mark: &Mark| other.get(mark.cell) != Some(mark.digit);
        self.marks().filter(differs).map(|mark| mark.cell).collect()
    }

    /// The cells that differ, also where one of the two is blank.
    pub(crate) fn changes_to(&self, other: &Self) -> CellSet {
        self.differences(other) | other.differences(self)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.0.map(|value| if value == 0 { b'.' } else { b'0' + value });
        f.write_str(str::from_utf8(&text).expect("digits and dots are ASCII"))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

deserialize_from_str!(Grid);
