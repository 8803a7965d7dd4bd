//! Makes puzzles: fill a grid, then dig cells out of it while it keeps one solution.
//!
//! A level, a method and a seed give the same puzzle in every release. To keep that promise, the
//! result depends only on our own random stream, on how many solutions a grid has (never on which
//! the search meets first) and on the fixed rules in `reach`.

mod dig;
mod fill;
mod level;
mod order;
mod reach;
#[cfg(test)]
mod tests;
mod trace;
mod transform;

pub use level::{Level, Method};
pub use order::{Order, Want};

pub use trace::Event;
pub use transform::Transform;

use super::grid::Grid;
use super::puzzle::Puzzle;
use super::random::Random;

/// The rarest cases succeed once in a few hundred attempts, so the
/// chance that any seed at all runs out of these is negligible.
const MAX_ATTEMPTS: usize = 20_000;

/// A puzzle and how it came about.
#[derive(Clone, Debug)]
pub struct Generated {
    pub puzzle: Puzzle,
    /// The attempt that succeeded, from an empty grid to the puzzle.
    pub trace: Vec<Event>,
    /// How many attempts it took, that one included.
    pub attempts: usize,
}

/// The puzzle of this seed, with its trace.
pub fn generate(level: Level, method: Method, seed: u64) -> Generated {
    let mut trace = Vec::new();
    let (puzzle, attempts) = first_success(level, method, seed, |random| {
        trace.clear();
        attempt(level, method, random, &mut |event| trace.push(event))
    });
    Generated { puzzle, trace, attempts }
}

/// The same puzzle as [`generate`] gives, without the trace.
pub fn puzzle(level: Level, method: Method, seed: u64) -> Puzzle {
    first_success(level, method, seed, |random| attempt(level, method, random, &mut |_| ())).0
}

/// A random full grid.
pub fn full_grid(random: &mut Random) -> Grid {
    (0..MAX_ATTEMPTS).find_map(|_| fill::by_backtracking(random, &mut |_| ())).unwrap_or_else(fill::pattern)
}

/// A puzzle from which no given can go or, if `symmetric`, no pair of opposite givens.
pub fn minimal_puzzle(random: &mut Random, symmetric: bool) -> Puzzle {
    let solution = full_grid(random);
    if symmetric { dig::symmetrically(solution, random) } else { dig::down_to(0, solution, random, &mut |_| ()) }
}

/// Repeats `attempt` until its puzzle meets the level. Past the bound, any sound puzzle will do.
fn first_success(
    level: Level,
    method: Method,
    seed: u64,
    mut attempt: impl FnMut(&mut Random) -> Option<Puzzle>,
) -> (Puzzle, usize) {
    // A stream of its own for each level and method, or one seed's puzzles would share a solution.
    let mut random = Random::with_stream(seed, 1 + level as u8 + 3 * method as u8);
    let meets_level = |givens: &Grid| givens.filled_count() == level.givens(method) && level.admits(method, givens);
    let mut attempts = 0;
    loop {
        attempts += 1;
        match attempt(&mut random) {
            Some(puzzle) if meets_level(puzzle.givens()) || attempts >= MAX_ATTEMPTS => return (puzzle, attempts),
            _ => {}
        }
    }
}

fn attempt(level: Level, method: Method, random: &mut Random, record: &mut impl FnMut(Event)) -> Option<Puzzle> {
    let solution = match method {
        Method::Backtracking => fill::by_backtracking(random, record),
        Method::Pattern => fill::by_pattern(random, record),
    }?;
    Some(dig::down_to(level.givens(method), solution, random, record))
}
