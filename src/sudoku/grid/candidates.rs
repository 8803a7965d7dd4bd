use super::{Cell, CellSet, Digit, DigitSet, Grid, Layout, Mark};

/// The digits still possible in each blank cell, readable by cell and by digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates {
    by_cell: [DigitSet; 81],
    by_digit: [CellSet; 9],
}

impl Candidates {
    /// Every digit that clashes with nothing in the grid.
    pub fn of(layout: &Layout, grid: &Grid) -> Self {
        let mut candidates = Self { by_cell: [DigitSet::EMPTY; 81], by_digit: [CellSet::EMPTY; 9] };
        let (cells, digits) = (layout.cells(), layout.digits());
        cells.iter().for_each(|cell| candidates.by_cell[cell.index()] = digits);
        digits.iter().for_each(|digit| candidates.by_digit[digit.index()] = cells);
        grid.marks().for_each(|mark| candidates.place(layout, mark));
        candidates
    }

    pub const fn digits(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    pub const fn cells(&self, digit: Digit) -> CellSet {
        self.by_digit[digit.index()]
    }

    pub const fn eliminate(&mut self, mark: Mark) {
        self.by_cell[mark.cell.index()].remove(mark.digit);
        self.by_digit[mark.digit.index()].remove(mark.cell);
    }

    /// Empties the cell's candidates and removes the digit from its peers.
    pub fn place(&mut self, layout: &Layout, Mark { cell, digit }: Mark) {
        for other in self.digits(cell).iter() {
            self.eliminate(Mark::new(cell, other));
        }
        for peer in (self.cells(digit) & layout.peers(cell)).iter() {
            self.eliminate(Mark::new(peer, digit));
        }
    }
}
