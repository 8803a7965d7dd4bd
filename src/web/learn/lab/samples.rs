//! The puzzles in the lab's menu, smallest search first. They come from this generator.

use std::sync::LazyLock;

use crate::sudoku::grid::Givens;
use crate::web::puzzles::{BACKTRACKING_DEMO, PuzzleListing, demos};

pub struct Samples {
    /// Its whole tree fits on a slide.
    pub small: PuzzleListing,
    pub six: PuzzleListing,
    pub medium: PuzzleListing,
    /// Even the classic solver has to take guesses back.
    pub hard: PuzzleListing,
    /// Its digits are renamed so that the first blanks need the highest, which plain backtracking tries last.
    pub slow: PuzzleListing,
}

pub static SAMPLES: LazyLock<Samples> = LazyLock::new(|| {
    let sample = |label, givens: &str| {
        PuzzleListing::unsaved(givens.parse().expect("each sample has one solution"), label, None)
    };
    Samples {
        small: sample(t!("lab-sample-small"), "......42342....4"),
        six: sample(t!("lab-sample-six"), "4...3...2.6.....13......3....5.1...."),
        medium: sample(
            t!("lab-sample-medium"),
            ".5....21.8...2...66....173....5.637.9.3..2....45.......2...3...5.9.....3..461..9.",
        ),
        hard: PuzzleListing::unsaved(demos()[BACKTRACKING_DEMO].puzzle, t!("lab-sample-hard"), None),
        slow: sample(
            t!("lab-sample-slow"),
            ".2...1.....4.....1....5..89.......1.......7.568.3........6.8.....5.34.6..9......4",
        ),
    }
});

impl Samples {
    pub const fn all(&self) -> [&PuzzleListing; 5] {
        [&self.small, &self.six, &self.medium, &self.hard, &self.slow]
    }

    pub fn with(&self, givens: &Givens) -> Option<&PuzzleListing> {
        self.all().into_iter().find(|sample| sample.puzzle.givens() == givens)
    }
}
