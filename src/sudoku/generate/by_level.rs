//! Puzzles of a level, each with a trace of how it was made.

use super::{Event, Level, Method, dig, fill};
use crate::sudoku::grid::Grid;
use crate::sudoku::puzzle::Puzzle;
use crate::sudoku::random::Random;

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

/// Repeats `attempt` until its puzzle meets the level. Also returns the number of attempts.
fn first_success(
    level: Level,
    method: Method,
    seed: u64,
    mut attempt: impl FnMut(&mut Random) -> Option<Puzzle>,
) -> (Puzzle, usize) {
    // A stream of its own for each level and method, or one seed's puzzles would share a solution.
    let mut random = Random::with_stream(seed, 1 + level as u8 + 3 * method as u8);
    let meets_level = |givens: &Grid| givens.filled_count() == level.givens(method) && level.admits(method, givens);
    (1..=MAX_ATTEMPTS)
        .find_map(|count| {
            attempt(&mut random).filter(|puzzle| meets_level(&puzzle.givens().grid)).map(|found| (found, count))
        })
        .expect("every level is met within a few hundred attempts on average")
}

fn attempt(level: Level, method: Method, random: &mut Random, record: &mut impl FnMut(Event)) -> Option<Puzzle> {
    let solution = match method {
        Method::Backtracking => fill::by_backtracking(random, record)?,
        Method::Pattern => fill::by_pattern(random, record),
    };
    Some(dig::down_to(level.givens(method), solution, random, record))
}
