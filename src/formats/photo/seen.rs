//! What was seen in the cells of a grid, before it is known whose the digits are.

use std::ops::Index;

use super::network::{BLANK, CAGED, CLASSES, SCRIBBLE, UNREADABLE, written};
use super::statistics::median;
use super::style::Style;
use crate::sudoku::grid::{Cell, CellSet, Grid};

/// How much likelier a digit is as tall as the page's print than a mark is.
const SAME_HEIGHT_ODDS: f32 = 20.0;
const PLAINLY_WRITTEN: f32 = 0.95;

pub struct Seen {
    /// Of each class, if the grid is no killer.
    pub chances: [f32; CAGED],
    pub is_caged: bool,
    pub style: Style,
}

impl Seen {
    pub fn new(chances: [f32; CLASSES], style: Style) -> Self {
        let rest = chances[..CAGED].iter().sum::<f32>().max(f32::MIN_POSITIVE);
        Self { chances: std::array::from_fn(|class| chances[class] / rest), is_caged: chances[CAGED] > 0.5, style }
    }

    /// The chance of this digit, printed or written.
    pub const fn digit(&self, value: usize) -> f32 {
        self.chances[value] + self.chances[written(value)]
    }

    /// The likeliest digit, even if the cell looks blank.
    pub fn value(&self) -> usize {
        (1..=9).max_by(|&a, &b| self.digit(a).total_cmp(&self.digit(b))).unwrap_or(1)
    }

    pub fn printed(&self) -> f32 {
        self.chances[1..UNREADABLE].iter().sum()
    }

    pub fn by_hand(&self) -> f32 {
        self.chances[written(1)..=SCRIBBLE].iter().sum()
    }

    pub fn is_filled(&self) -> bool {
        self.printed() + self.by_hand() > 0.5
    }
}

/// All 81 cells.
pub struct Sheet(pub Vec<Seen>);

impl Sheet {
    /// The network sees one cell at a time, and so cannot tell a small digit from a large pencil mark as the page can.
    pub fn new(cells: Vec<Seen>) -> Self {
        let mut sheet = Self(cells);
        let printed = sheet.cells(|seen| seen.printed() > 0.5);
        let usual_height = median(printed.iter().map(|cell| sheet[cell].style.height));
        for seen in sheet.0.iter_mut().filter(|seen| seen.printed() > 0.5) {
            if (0.88..1.12).contains(&(seen.style.height / usual_height)) {
                seen.chances[BLANK] /= SAME_HEIGHT_ODDS;
                let sum: f32 = seen.chances.iter().sum();
                seen.chances = seen.chances.map(|chance| chance / sum);
            }
        }
        sheet
    }

    /// In a screenshot, a crowd of pencil marks may look a little like handwriting. A scan's would be plain somewhere.
    pub fn rule_out_faint_handwriting(&mut self) {
        if self.0.iter().all(|seen| seen.by_hand() < PLAINLY_WRITTEN) {
            for seen in self.0.iter_mut().filter(|seen| seen.chances[BLANK] > seen.printed().max(0.1)) {
                seen.chances[BLANK] += seen.by_hand();
                seen.chances[written(1)..].fill(0.0);
            }
        }
    }

    pub fn cells(&self, is_in: impl Fn(&Seen) -> bool) -> CellSet {
        Cell::all().filter(|&cell| is_in(&self[cell])).collect()
    }

    /// The likeliest digits of these cells alone.
    pub fn grid(&self, cells: CellSet) -> Grid {
        let value = |cell: Cell| if cells.contains(cell) { self[cell].value() as u8 } else { 0 };
        Grid::from_values(std::array::from_fn(|index| value(Cell::from_index(index))))
    }
}

impl Index<Cell> for Sheet {
    type Output = Seen;
    fn index(&self, cell: Cell) -> &Seen {
        &self.0[cell.index()]
    }
}
