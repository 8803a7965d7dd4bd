//! The puzzles that every menu starts with. They come from this generator, and a test holds them to their labels.

use std::sync::LazyLock;

use super::listing::PuzzleListing;
use crate::sudoku::grid::Givens;
use crate::sudoku::rated::RatedPuzzle;

const DEMOS: [&str; 6] = [
    ".28.36..57..4..1835....7....9....5..65.....38..7....2....7....6876..3..22..61.85.",
    "..543.6..4.67...5.....5.473..7.81.6961.....3459.36.7..261.9.....5...78.6..4.139..",
    ".6.4...5.7.8.......1..8...9.5..7......15.64......3..7.9...1..8.......5.1.4...2.6.",
    "7.59....3..16.89....9.5.....8..4.......8.1.......9..6.....8.5....45.71..2....46.7",
    "78..1.34.....8...9.1....2..8...2....3..7.1..6....4...3..9....3.1...6.....65.7..94",
    "..54.89...84..6.......9...54....3..8.2..5..1.1..6....78...6.......2..73...67.58..",
];

/// The place in `demos` of the one for a newcomer.
pub const FIRST_DEMO: usize = 1;
/// The place in `demos` of the one that takes all three classic strategies.
pub const BACKTRACKING_DEMO: usize = 4;

/// The first call rates them, which takes milliseconds.
pub fn demos() -> &'static [PuzzleListing] {
    static RATED: LazyLock<Vec<PuzzleListing>> = LazyLock::new(|| {
        let demo = |(number, givens): (u8, &str)| {
            let puzzle = givens.parse().expect("each demo has one solution");
            PuzzleListing::rated(&RatedPuzzle::rate(puzzle), t!("puzzle-label-demo-{number}"))
        };
        (1..).zip(DEMOS).map(demo).collect()
    });
    &RATED
}

pub fn demo_with(givens: &Givens) -> Option<&'static PuzzleListing> {
    demos().iter().find(|demo| demo.puzzle.givens() == givens)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::logic::{Algorithm, Grade, Technique};

    #[test]
    fn each_demo_is_what_its_label_says() {
        let grades: Vec<Grade> = demos().iter().map(|demo| demo.difficulty.unwrap().grade).collect();
        assert_eq!([grades[1], grades[3], grades[5]], [Grade::Beginner, Grade::Medium, Grade::Master]);

        let count = |demo: usize, technique| {
            Algorithm::Classic
                .solve(demos()[demo].puzzle.givens())
                .unwrap()
                .iter()
                .filter(|step| step.technique == technique)
                .count()
        };
        assert_eq!(count(0, Technique::Trial) + count(2, Technique::Trial), 0);
        assert!(count(2, Technique::HiddenSingle) >= 20);
        assert!(count(BACKTRACKING_DEMO, Technique::Backtrack) >= 2);
    }
}
