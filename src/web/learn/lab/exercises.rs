//! The answers to the exercises in the lab's lesson plan, worked out by running the searches.

use super::service::MAX_SHOWN_STEPS;
use crate::sudoku::grid::{Cell, Givens, Grid, Mark};
use crate::sudoku::logic::{Algorithm, Counts, DeadEnd, Reason, Run};
use crate::sudoku::puzzle::Puzzle;
use crate::sudoku::search::{Budget, Solutions, solutions_within};

/// What a pupil finds by following an algorithm by hand.
pub struct ByHand {
    /// Up to the first dead end, or else to the solution.
    pub first_placements: Vec<Mark>,
    /// The first cell in which no digit fits.
    pub first_dead_end: Option<Cell>,
    /// How many calls find no digit at all.
    pub dead_ends: usize,
    pub counts: Counts,
}

impl ByHand {
    pub fn of(algorithm: Algorithm, puzzle: &Puzzle) -> Self {
        let Run { steps, counts } = algorithm.run(puzzle.givens(), MAX_SHOWN_STEPS);
        let stuck_cells = steps.iter().filter_map(|step| match step.reason {
            Reason::Backtrack { dead_end: DeadEnd::NoDigit(cell), .. } => Some(cell),
            _ => None,
        });
        Self {
            first_placements: steps.iter().map_while(|step| step.placements.first().copied()).collect(),
            first_dead_end: stuck_cells.clone().next(),
            dead_ends: stuck_cells.count(),
            counts,
        }
    }
}

/// A given that the puzzle cannot do without.
pub struct NeededGiven {
    pub mark: Mark,
    /// The puzzle without it.
    pub givens: Givens,
    /// Two of that grid's solutions.
    pub solutions: [Grid; 2],
}

impl NeededGiven {
    /// The first one by rows.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        puzzle.givens().grid.marks().find_map(|mark| {
            let mut givens = *puzzle.givens();
            givens.grid.clear(mark.cell);
            match solutions_within(&givens, Budget::Quick) {
                Ok(Solutions::Many(one, other)) => Some(Self { mark, givens, solutions: [one, other] }),
                _ => None,
            }
        })
    }
}
