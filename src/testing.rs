//! Helpers shared by the unit tests.

use std::fmt::Display;

use proptest::test_runner::{Config, RngSeed};

use crate::sudoku::grid::{CellSet, Givens, Mark, Rules, Size};
use crate::sudoku::logic::Technique;
use crate::sudoku::puzzle::Puzzle;
use crate::sudoku::random::Random;
use crate::sudoku::search::{Budget, Solutions, solutions_within};

/// A property test that tries the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(81), failure_persistence: None, ..Config::default() }
}

pub fn classic_techniques() -> impl Iterator<Item = Technique> {
    Technique::all().filter(|technique| technique.applies_to(&Rules::CLASSIC))
}

/// Each size with and without diagonals and regions.
pub fn every_layout() -> Vec<Rules> {
    let regions = [
        "AAABABBBCCCDCDDD",
        "AAABBBACCBDBAACDDBCCCDDDEEEEFFEEFFFF",
        "AAAABBBCCAAABBBCCCDAABBBCCCDDDEEEFFCDDDEEEFFFGDDEEEFFFGGGHHHIIFGGGHHHIIIGGHHHIIII",
    ];
    let of_size = |(size, regions): (Size, &str)| {
        let (plain, jigsaw) = (Rules::of_size(size), Rules::of_size(size).with_regions_text(regions).unwrap());
        [plain, plain.with_diagonals(true), jigsaw, jigsaw.with_diagonals(true)]
    };
    Size::ALL.into_iter().zip(regions).flat_map(of_size).collect()
}

/// A puzzle that has few givens to spare.
pub fn minimal_under(rules: Rules, random: &mut Random) -> Puzzle {
    let Ok(Solutions::Many(solution, _)) = solutions_within(&Givens::empty(rules), Budget::Full) else {
        panic!("no grid fits {}", Givens::empty(rules))
    };
    let (mut givens, mut untried) = (Givens { grid: solution, rules }, rules.cells());
    while let Some(cell) = random.pick(untried) {
        untried.remove(cell);
        let fewer = givens.with(givens.grid.without(CellSet::only(cell)));
        givens = Puzzle::within(fewer, Budget::Quick).map_or(givens, |_| fewer);
    }
    Puzzle::proven(givens, solution)
}

/// The puzzles of `stock.txt` that need this technique. They depend on no seed.
pub fn stock_puzzles(technique: Technique) -> impl Iterator<Item = Puzzle> {
    let lines = include_str!("sudoku/generate/stock.txt").lines().map(|line| line.split_once(' ').unwrap());
    lines.filter(move |(slug, _)| *slug == technique.slug()).map(|(_, grid)| grid.parse().unwrap())
}

/// Writes the 4 in row 3, column 6 as `4r3c6`.
pub fn mark_name(mark: &Mark) -> String {
    format!("{}{}", mark.digit, mark.cell)
}

pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
