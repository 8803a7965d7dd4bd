//! The solver with three strategies: naked singles, hidden singles and backtracking.

use super::finders::singles::{hidden_singles, naked_singles};
use super::{DeadEnd, Position, Reason, Step, Technique};
use crate::sudoku::grid::{DigitSet, Mark};
use crate::sudoku::puzzle::Puzzle;

/// The most steps that a classic solve may take.
const STEP_LIMIT: usize = 50_000;

/// The classic solve would take too many steps to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The classic solver needs more than 50,000 steps for this puzzle. Expert mode can solve it.")]
pub struct TooComplex;

/// Every step from the givens to the solution, with each trial and each backtrack.
pub fn solve(puzzle: &Puzzle) -> Result<Vec<Step>, TooComplex> {
    solve_within(puzzle, STEP_LIMIT)
}

fn solve_within(puzzle: &Puzzle, limit: usize) -> Result<Vec<Step>, TooComplex> {
    let mut log = Log { steps: Vec::new(), limit };
    log.explore(&mut Position::new(puzzle.givens()))?;
    Ok(log.steps)
}

struct Log {
    steps: Vec<Step>,
    limit: usize,
}

impl Log {
    fn record(&mut self, step: Step) -> Result<(), TooComplex> {
        self.steps.push(step);
        if self.steps.len() > self.limit { Err(TooComplex) } else { Ok(()) }
    }

    /// Plays on until the board is full, or returns the dead end and leaves `position` at it.
    fn explore(&mut self, position: &mut Position) -> Result<Option<DeadEnd>, TooComplex> {
        loop {
            if let Some(dead_end) = position.dead_end() {
                return Ok(Some(dead_end));
            }
            let Some(single) = naked_singles(position).chain(hidden_singles(position)).next() else {
                return self.branch(position);
            };
            position.apply(&single);
            self.record(single)?;
        }
    }

    fn branch(&mut self, position: &Position) -> Result<Option<DeadEnd>, TooComplex> {
        let Some(cell) = position.cell_with_fewest_candidates() else { return Ok(None) };
        let options = position.digits(cell);
        let mut failed = DigitSet::EMPTY;
        for mark in options.iter().map(|digit| Mark::new(cell, digit)) {
            self.record(Step::placing(Technique::Trial, mark, Reason::Trial { mark, options, failed }))?;
            let mut attempt = position.clone();
            attempt.place(mark);
            let Some(dead_end) = self.explore(&mut attempt)? else { return Ok(None) };
            self.record(Step {
                technique: Technique::Backtrack,
                placements: Vec::new(),
                eliminations: Vec::new(),
                clears: position.blanks() - attempt.blanks(),
                size: 0,
                reason: Reason::Backtrack { trial: mark, dead_end },
            })?;
            failed.insert(mark.digit);
        }
        Ok(Some(DeadEnd::Exhausted(cell)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::explain::explain;

    const NEEDS_GUESSES: &str = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

    #[test]
    fn the_log_replays_to_the_solution_and_undoes_only_wrong_guesses() {
        let puzzle: Puzzle = NEEDS_GUESSES.parse().unwrap();
        let mut position = Position::new(puzzle.givens());
        let (mut before_trials, mut backtracks) = (Vec::new(), 0);
        for step in solve(&puzzle).unwrap() {
            assert!(!explain(&step, &puzzle.layout()).text.is_empty());
            let naked = naked_singles(&position).next().is_some();
            match step.technique {
                Technique::Backtrack => {
                    assert!(!position.board().differences(puzzle.solution()).is_empty());
                    let before: Position = before_trials.pop().unwrap();
                    assert_eq!(step.clears, position.board().differences(before.board()));
                    position = before;
                    backtracks += 1;
                }
                Technique::Trial => {
                    assert!(!naked && hidden_singles(&position).next().is_none());
                    before_trials.push(position.clone());
                }
                technique => assert_eq!(naked, technique == Technique::NakedSingle),
            }
            position.apply(&step);
        }
        assert!(backtracks > 0);
        assert_eq!(position.board(), puzzle.solution());
    }

    #[test]
    fn a_solve_past_the_limit_is_refused() {
        assert_eq!(solve_within(&NEEDS_GUESSES.parse().unwrap(), 60), Err(TooComplex));
    }
}
