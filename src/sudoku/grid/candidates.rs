use super::{Cell, CellSet, Digit, DigitSet, Grid, Mark};

/// The digits still possible in each blank cell, readable by cell and by digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates {
    by_cell: [DigitSet; 81],
    by_digit: [CellSet; 9],
}

impl Candidates {
    /// Every digit that clashes with nothing in the grid.
    pub fn of(grid: &Grid) -> Self {
        let mut candidates = Self { by_cell: [DigitSet::ALL; 81], by_digit: [CellSet::ALL; 9] };
        grid.marks().for_each(|mark| candidates.place(mark));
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
    pub fn place(&mut self, Mark { cell, digit }: Mark) {
        for other in self.digits(cell).iter() {
            self.eliminate(Mark::new(cell, other));
        }
        for peer in (self.cells(digit) & cell.peers()).iter() {
            self.eliminate(Mark::new(peer, digit));
        }
    }
}
