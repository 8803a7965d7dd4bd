//! Helpers shared by the unit tests.

use std::fmt::Display;

use proptest::test_runner::{Config, RngSeed};

use crate::sudoku::grid::{Grid, Mark};
use crate::sudoku::logic::Technique;
use crate::sudoku::puzzle::Puzzle;

/// A property test that tries the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(81), failure_persistence: None, ..Config::default() }
}

/// Whether the givens look the same after half a turn.
pub fn is_symmetric(grid: &Grid) -> bool {
    (0..81).all(|index| (grid.values()[index] == 0) == (grid.values()[80 - index] == 0))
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
