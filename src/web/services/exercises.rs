//! Positions from real solves in which one technique is the next move.

use std::sync::Arc;

use moka::sync::Cache;

use super::demos::{BACKTRACKING_DEMO, demos};
use super::job_queues::JobQueues;
use crate::sudoku::explain::{explain, nudge};
use crate::sudoku::generate::{PuzzleSpec, Target};
use crate::sudoku::grid::Mark;
use crate::sudoku::logic::{Position, Step, Technique, classic, expert};
use crate::sudoku::puzzle::Puzzle;
use crate::web::error::Result;

/// Positions for each technique. It also bounds the memory that they take.
pub const PRACTICE_COUNT: u8 = 20;
const MAX_ANSWERS: usize = 100;
/// The worked example is the simplest of this many.
const EXAMPLE_TRIES: u64 = 4;

pub struct Exercises {
    jobs: Arc<JobQueues>,
    made: Cache<(Technique, u8), Arc<Exercise>>,
}

impl Exercises {
    pub fn new(jobs: Arc<JobQueues>) -> Self {
        Self { jobs, made: Cache::builder().build() }
    }

    /// Number 0 is the worked example.
    pub async fn get(&self, technique: Technique, number: u8) -> Result<Arc<Exercise>> {
        if let Some(exercise) = self.made.get(&(technique, number)) {
            return Ok(exercise);
        }
        let exercise = Arc::new(self.jobs.solves.run(move || Exercise::numbered(technique, number)).await??);
        self.made.insert((technique, number), Arc::clone(&exercise));
        Ok(exercise)
    }

    /// A naked single, a hidden single and a trial, from the classic solve of one demo.
    pub async fn classic_strategies(&self) -> Result<[Exercise; 3]> {
        self.jobs.checks.run(classic_strategies).await
    }
}

pub struct Exercise {
    pub puzzle: Puzzle,
    pub position: Position,
    /// The solver's own step, then the technique's other instances.
    steps: Vec<Step>,
}

pub struct Feedback {
    pub is_right: bool,
    pub text: String,
}

impl Exercise {
    fn numbered(technique: Technique, number: u8) -> Result<Self> {
        if number > 0 {
            return Self::from_seed(technique, EXAMPLE_TRIES + u64::from(number));
        }
        let examples = (0..EXAMPLE_TRIES).map(|seed| Self::from_seed(technique, seed)).collect::<Result<Vec<_>>>()?;
        let complexity = |example: &Self| (example.steps[0].rating(), explain(&example.steps[0]).text.len());
        Ok(examples.into_iter().min_by_key(complexity).expect("there is at least one try"))
    }

    fn from_seed(technique: Technique, seed: u64) -> Result<Self> {
        let puzzle = PuzzleSpec { target: Target::Technique(technique), symmetric: false }.generate(seed)?;
        let solve = expert::steps_from(Position::new(puzzle.givens()), puzzle.solution());
        let mut exercise = Self::at_first_use(puzzle, solve, technique);
        exercise.steps.extend(expert::instances(&exercise.position, Some(technique), MAX_ANSWERS));
        Ok(exercise)
    }

    /// The position before the first step of the technique, which the solve must have.
    fn at_first_use(puzzle: Puzzle, solve: impl IntoIterator<Item = Step>, technique: Technique) -> Self {
        let mut position = Position::new(puzzle.givens());
        for step in solve {
            if step.technique == technique {
                return Self { puzzle, position, steps: vec![step] };
            }
            position.apply(&step);
        }
        unreachable!("the puzzle was chosen because its solve uses {technique}")
    }

    pub fn technique(&self) -> Technique {
        self.steps[0].technique
    }

    /// Whether the answer is a digit to place, as against a candidate to remove.
    pub fn asks_for_placement(&self) -> bool {
        !self.steps[0].placements.is_empty()
    }

    pub fn where_to_look(&self) -> String {
        nudge(&self.steps[0]).text
    }

    /// The step that gives this answer, or else the solver's own.
    pub fn step_for(&self, answer: Option<Mark>) -> &Step {
        answer.and_then(|mark| self.step_giving(mark)).unwrap_or(&self.steps[0])
    }

    fn step_giving(&self, mark: Mark) -> Option<&Step> {
        self.steps.iter().find(|step| {
            let answers = if self.asks_for_placement() { &step.placements } else { &step.eliminations };
            answers.contains(&mark)
        })
    }

    pub fn judge(&self, mark: Mark) -> Feedback {
        let (Mark { cell, digit }, name) = (mark, self.technique().name());
        let is_right = self.step_giving(mark).is_some();
        let is_solution = self.puzzle.solution().get(cell) == Some(digit);
        let text = match (self.asks_for_placement(), is_solution) {
            _ if is_right => "Right!".to_owned(),
            _ if self.position.board().get(cell).is_some() => format!("{cell} is filled already. Pick a blank cell."),
            _ if !self.position.digits(cell).contains(digit) => {
                format!("{digit} is already ruled out in {cell}. Pick a digit that is still possible there.")
            }
            (true, true) => format!("{cell} does turn out to be {digit}, but no {name} shows that yet. Look again."),
            (true, false) => format!("No, {cell} is not {digit}. Look again."),
            (false, true) => format!("No, {digit} has to stay in {cell}. Look again."),
            (false, false) => {
                format!("{cell} does turn out not to be {digit}, but no {name} shows that here. Look again.")
            }
        };
        Feedback { is_right, text }
    }
}

fn classic_strategies() -> [Exercise; 3] {
    let puzzle = demos()[BACKTRACKING_DEMO].puzzle;
    let solve = classic::solve(&puzzle).expect("the demo is far below the limit on steps");
    [Technique::NakedSingle, Technique::HiddenSingle, Technique::Trial]
        .map(|technique| Exercise::at_first_use(puzzle, solve.iter().cloned(), technique))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_technique_has_a_position_that_takes_only_true_answers() {
        for technique in Technique::all() {
            let exercise = Exercise::numbered(technique, 1).unwrap();
            let marks = exercise.position.marks(exercise.position.blanks(), crate::sudoku::grid::DigitSet::ALL);
            let accepted: Vec<Mark> = marks.filter(|&mark| exercise.judge(mark).is_right).collect();
            let is_solution = |mark: &Mark| exercise.puzzle.solution().get(mark.cell) == Some(mark.digit);
            assert!(!accepted.is_empty(), "{technique}");
            assert!(accepted.iter().all(|mark| is_solution(mark) == exercise.asks_for_placement()), "{technique}");
        }
    }

    #[test]
    fn the_demo_shows_all_three_classic_strategies() {
        let shown = classic_strategies().map(|exercise| exercise.technique());
        assert_eq!(shown, [Technique::NakedSingle, Technique::HiddenSingle, Technique::Trial]);
    }
}
