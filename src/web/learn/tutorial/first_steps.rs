//! The tutorial's pictures: a row, a column and a box of a 4×4 grid, each with one digit to find.

use crate::sudoku::grid::{Cell, CellSet, Digit, Givens, Mark, Unit, UnitKind};
use crate::web::base::{Board, Thumbnail};

const SOLUTION: &str = "3412123421434321";

pub struct FirstStep {
    unit: Unit,
    /// The unit's other digits, and nothing else.
    givens: Givens,
    pub missing: Mark,
}

pub fn first_steps() -> [FirstStep; 3] {
    let solution: Givens = SOLUTION.parse().expect("it is 16 digits");
    let layout = solution.layout();
    let corner = Cell::at(3, 2);
    let blanks = [(layout.row(1), Cell::at(1, 2)), (layout.col(1), Cell::at(2, 1)), (layout.box_of(corner), corner)];
    blanks.map(|(unit, blank)| FirstStep {
        unit,
        givens: solution.with(solution.grid.without((layout.cells() - unit.cells()) | CellSet::only(blank))),
        missing: Mark::new(blank, solution.grid.get(blank).expect("a solution is full")),
    })
}

impl FirstStep {
    pub const fn kind(&self) -> UnitKind {
        self.unit.kind()
    }

    pub const fn picture(&self) -> Thumbnail {
        Thumbnail::of(&Givens::empty(self.givens.rules)).shaded(self.unit.cells())
    }

    /// With the answer written in, if there is one.
    pub fn board(&self, answer: Option<Digit>) -> Board {
        let mut digits = self.givens.grid;
        answer.inspect(|&digit| digits.set(self.missing.cell, digit));
        let clashing = self.givens.with(digits).clashes().into_iter().flat_map(|clash| clash.cells.iter()).collect();
        Board::picture(&self.givens, t!("tutorial-unit-board", kind = self.kind()))
            .filled(&digits)
            .flagged(self.givens.rules.cells() - self.unit.cells(), "unused", t!("tutorial-cell-unused"))
            .flagged(self.unit.cells() - clashing, "in-unit", t!("tutorial-cell-in-unit"))
            .flagged(CellSet::only(self.missing.cell), "asked", t!("tutorial-cell-asked"))
            .clashing(clashing)
    }
}
