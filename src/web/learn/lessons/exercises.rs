//! Positions from real solves in which one technique is the next move.

use moka::sync::Cache;

use super::wrong_answers;
use crate::sudoku::explain::{explain, nudge};
use crate::sudoku::generate::{PuzzleSpec, Target};
use crate::sudoku::grid::Mark;
use crate::sudoku::logic::{Algorithm, Position, Step, Technique, expert};
use crate::sudoku::puzzle::Puzzle;
use crate::text::Language;
use crate::web::base::JobQueues;
use crate::web::base::prelude::*;
use crate::web::puzzles::{BACKTRACKING_DEMO, demos};

/// Positions for each technique. It also bounds the memory that they take.
pub const PRACTICE_COUNT: u8 = 20;
/// The worked example is the simplest of this many.
const EXAMPLE_TRIES: u64 = 4;

pub struct Exercises {
    jobs: Arc<JobQueues>,
    made: Cache<(Technique, u8), Arc<Exercise>>,
}

service!(Exercises { jobs, made: Cache::builder().build() });

impl Exercises {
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
    /// The solver's own step, then one for each other answer that the lesson leads to.
    steps: Vec<Step>,
}

pub struct Feedback {
    pub is_right: bool,
    pub text: Message,
}

impl Exercise {
    fn numbered(technique: Technique, number: u8) -> Result<Self> {
        if number > 0 {
            return Self::from_seed(technique, EXAMPLE_TRIES + u64::from(number));
        }
        let examples = (0..EXAMPLE_TRIES).map(|seed| Self::from_seed(technique, seed)).collect::<Result<Vec<_>>>()?;
        let text = |example: &Self| explain(&example.steps[0], example.position.layout()).text;
        // Every language has the same example.
        let length = |example: &Self| Language::English.sync_scope(|| text(example).to_string().len());
        let complexity = |example: &Self| (example.steps[0].rating(), length(example));
        Ok(examples.into_iter().min_by_key(complexity).expect("there is at least one try"))
    }

    fn from_seed(technique: Technique, seed: u64) -> Result<Self> {
        let puzzle = PuzzleSpec { target: Target::Technique(technique), symmetric: false }.generate(seed)?;
        let solve = expert::steps_from(Position::new(puzzle.givens()), puzzle.solution());
        let mut exercise = Self::at_first_use(puzzle, solve, technique);
        for accepted in [Some(technique), also_taught(technique)].into_iter().flatten() {
            for step in expert::instances(&exercise.position, Some(accepted), usize::MAX) {
                if exercise.answers_of(&step).iter().any(|&mark| exercise.step_giving(mark).is_none()) {
                    exercise.steps.push(step);
                }
            }
        }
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

    pub fn where_to_look(&self) -> Message {
        nudge(&self.steps[0], self.position.layout()).text
    }

    /// The step that gives this answer, or else the solver's own.
    pub fn step_for(&self, answer: Option<Mark>) -> &Step {
        answer.and_then(|mark| self.step_giving(mark)).unwrap_or(&self.steps[0])
    }

    fn step_giving(&self, mark: Mark) -> Option<&Step> {
        self.steps.iter().find(|step| self.answers_of(step).contains(&mark))
    }

    fn answers_of<'a>(&self, step: &'a Step) -> &'a [Mark] {
        if self.asks_for_placement() { &step.placements } else { &step.eliminations }
    }

    pub fn judge(&self, mark: Mark) -> Feedback {
        let found = self.step_giving(mark).map(|step| step.technique);
        let text = match found {
            Some(technique) if technique == self.technique() => t!("practice-right"),
            Some(technique) => t!("practice-right-by-other-name", technique = technique),
            None => wrong_answers::explain_refusal(mark, &self.position, self.puzzle.solution(), &self.steps),
        };
        Feedback { is_right: found.is_some(), text }
    }
}

/// A harder technique that a learner reaches just by following this one's lesson, so its answers count too.
fn also_taught(technique: Technique) -> Option<Technique> {
    match technique {
        Technique::ForcingChain => Some(Technique::ForcingNet),
        Technique::UniqueRectangle => Some(Technique::HiddenRectangle),
        _ => None,
    }
}

fn classic_strategies() -> [Exercise; 3] {
    let puzzle = demos()[BACKTRACKING_DEMO].puzzle;
    let solve = Algorithm::Classic.solve(puzzle.givens()).expect("the demo is far below the limit on steps");
    [Technique::NakedSingle, Technique::HiddenSingle, Technique::Trial]
        .map(|technique| Exercise::at_first_use(puzzle, solve.iter().cloned(), technique))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::grid::{Digit, DigitSet};

    fn candidates(exercise: &Exercise) -> impl Iterator<Item = Mark> {
        exercise.position.marks(exercise.position.blanks(), DigitSet::ALL)
    }

    /// The forcing lessons' recipe, without the finder: fill in singles until they stop or something runs out.
    fn reaches_a_dead_end(mut position: Position, supposed: Mark) -> bool {
        let mut next = Some(supposed);
        while let Some(mark) = next {
            position.place(mark);
            if position.dead_end().is_some() {
                return true;
            }
            let naked =
                position.blanks().iter().find_map(|cell| Some(Mark::new(cell, position.digits(cell).single()?)));
            let hidden =
                |unit| Digit::all().find_map(|digit| Some(Mark::new(position.places_in(unit, digit).single()?, digit)));
            next = naked.or_else(|| position.layout().units().find_map(hidden));
        }
        false
    }

    #[test]
    fn forcing_practice_takes_exactly_the_answers_that_its_recipe_gives() {
        for technique in [Technique::ForcingChain, Technique::ForcingNet] {
            for number in 1..=3 {
                let exercise = Exercise::numbered(technique, number).unwrap();
                for mark in candidates(&exercise) {
                    let Feedback { is_right, text } = exercise.judge(mark);
                    assert_eq!(is_right, reaches_a_dead_end(exercise.position.clone(), mark), "{mark:?}: {text}");
                    assert!(is_right || text.to_string().contains("dead end"), "{text}");
                }
            }
        }
    }

    #[test]
    fn unique_rectangle_practice_takes_a_hidden_rectangle() {
        let is_hidden = |step: &&Step| step.technique == Technique::HiddenRectangle;
        let text = (1..=PRACTICE_COUNT).find_map(|number| {
            let exercise = Exercise::numbered(Technique::UniqueRectangle, number).unwrap();
            Some(exercise.judge(exercise.steps.iter().find(is_hidden)?.eliminations[0]).text)
        });
        assert_eq!(text.unwrap().to_string(), "Right! This case has a name of its own: Hidden Rectangle.");
    }

    #[test]
    fn every_technique_has_a_position_that_takes_only_true_answers() {
        for technique in Technique::all() {
            let exercise = Exercise::numbered(technique, 1).unwrap();
            let accepted: Vec<Mark> = candidates(&exercise).filter(|&mark| exercise.judge(mark).is_right).collect();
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
