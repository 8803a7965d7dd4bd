//! Helpers shared by the unit tests.

use proptest::test_runner::{Config, RngSeed};

/// A property test that tries the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(81), failure_persistence: None, ..Config::default() }
}

/// Whether the givens look the same after half a turn.
pub fn is_symmetric(grid: &crate::Grid) -> bool {
    (0..81).all(|index| (grid.values()[index] == 0) == (grid.values()[80 - index] == 0))
}
