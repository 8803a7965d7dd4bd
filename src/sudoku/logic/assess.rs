//! How hard a whole puzzle is.

use super::{Grade, Rating, Step, Technique, expert, human_time};
use crate::sudoku::grid::Grid;
use crate::sudoku::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assessment {
    /// The rating of the hardest step needed.
    pub rating: Rating,
    pub hardest: Technique,
    /// How long people take.
    pub seconds: u32,
}

pub fn assess(puzzle: &Puzzle) -> Assessment {
    Assessment::of(puzzle.givens(), &expert::solve(puzzle))
}

impl Assessment {
    /// Takes the expert solver's steps from these givens.
    pub fn of(givens: &Grid, steps: &[Step]) -> Self {
        let (rating, hardest) = hardest_of(steps);
        Self { rating, hardest, seconds: human_time::seconds(givens, steps) }
    }

    pub const fn grade(&self) -> Grade {
        self.rating.grade()
    }
}

pub fn hardest_of(steps: &[Step]) -> (Rating, Technique) {
    let hardest = steps.iter().map(|step| (step.rating(), step.technique)).max();
    // A grid that is already full takes no steps.
    hardest.unwrap_or((Technique::FullHouse.rating(), Technique::FullHouse))
}
