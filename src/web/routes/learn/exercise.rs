//! Positions from real solves in which one technique is the next move.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use crate::sudoku::explain::{ExplainedStep, explain, nudge};
use crate::sudoku::generate::{PuzzleSpec, Target};
use crate::sudoku::grid::{Grid, Mark};
use crate::sudoku::logic::{Position, Step, Technique, classic, expert};
use crate::sudoku::puzzle::Puzzle;
use crate::web::app::App;
use crate::web::board::Board;
use crate::web::catalog::{BACKTRACKING_DEMO, demos};
use crate::web::error::{Error, Result};

/// Positions for each technique. It also bounds the memory that they take.
pub const PRACTICE_COUNT: u8 = 20;
const MOST_ANSWERS: usize = 100;
/// The worked example is the simplest of this many.
const EXAMPLE_TRIES: u64 = 4;

#[derive(Default)]
pub struct Exercises(Mutex<HashMap<(Technique, u8), Arc<Exercise>>>);

pub struct Exercise {
    puzzle: Puzzle,
    position: Position,
    /// The solver's own step, then the technique's other instances.
    steps: Vec<Step>,
}

/// A step drawn on the position before it.
pub struct Diagram {
    pub board: Board,
    pub step: ExplainedStep,
}

pub struct Feedback {
    pub is_right: bool,
    pub text: String,
}

impl App {
    /// Number 0 is the worked example.
    pub async fn exercise(&self, technique: Technique, number: u8) -> Result<Arc<Exercise>> {
        let made = || self.exercises.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(exercise) = made().get(&(technique, number)) {
            return Ok(Arc::clone(exercise));
        }
        let exercise = self.work.solves.run(move || Exercise::numbered(technique, number)).await?;
        let exercise = Arc::new(exercise.ok_or_else(|| Error::internal(format!("no position for {technique}")))?);
        made().insert((technique, number), Arc::clone(&exercise));
        Ok(exercise)
    }
}

impl Exercise {
    fn numbered(technique: Technique, number: u8) -> Option<Self> {
        if number > 0 {
            return Self::from_seed(technique, EXAMPLE_TRIES + u64::from(number));
        }
        let examples = (0..EXAMPLE_TRIES).filter_map(|seed| Self::from_seed(technique, seed));
        examples.min_by_key(|example| (example.steps[0].rating(), explain(&example.steps[0]).text.len()))
    }

    fn from_seed(technique: Technique, seed: u64) -> Option<Self> {
        let puzzle = PuzzleSpec { target: Target::Technique(technique), symmetric: false }.generate(seed).ok()?;
        let (position, step) =
            first_use(&puzzle, expert::steps_from(Position::new(puzzle.givens()), puzzle.solution()), technique)?;
        let steps = [step].into_iter().chain(expert::instances(&position, Some(technique), MOST_ANSWERS)).collect();
        Some(Self { puzzle, position, steps })
    }

    /// Whether the answer is a digit to place, as against a candidate to remove.
    pub fn asks_for_placement(&self) -> bool {
        !self.steps[0].placements.is_empty()
    }

    pub fn where_to_look(&self) -> String {
        nudge(&self.steps[0]).text
    }

    pub fn board(&self, kind: fn(&Grid, &str) -> Board) -> Board {
        let board = kind(self.puzzle.givens(), "Practice position").filled(self.position.board());
        // Singles are found by scanning, and candidates would give them away.
        if self.steps[0].technique <= Technique::NakedSingle { board } else { board.with_candidates(&self.position) }
    }

    /// Of the step that gives this answer, or else of the solver's own.
    pub fn diagram(&self, answer: Option<Mark>) -> Diagram {
        let step = answer.and_then(|mark| self.step_giving(mark)).unwrap_or(&self.steps[0]);
        Diagram::of(&self.puzzle, &self.position, step)
    }

    fn step_giving(&self, mark: Mark) -> Option<&Step> {
        self.steps
            .iter()
            .find(|step| if self.asks_for_placement() { &step.placements } else { &step.eliminations }.contains(&mark))
    }

    pub fn judge(&self, mark: Mark) -> Feedback {
        let (Mark { cell, digit }, name) = (mark, self.steps[0].technique.name());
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

impl Diagram {
    fn of(puzzle: &Puzzle, position: &Position, step: &Step) -> Self {
        let mut board =
            Board::picture(puzzle.givens(), &format!("Diagram: {}", step.technique.name())).filled(position.board());
        if step.technique > Technique::NakedSingle {
            board = board.with_candidates(position);
        }
        let step = explain(step);
        Self { board: board.with_step(&step), step }
    }
}

/// The first step of the technique, and the position before it.
fn first_use(puzzle: &Puzzle, steps: impl IntoIterator<Item = Step>, technique: Technique) -> Option<(Position, Step)> {
    let mut position = Position::new(puzzle.givens());
    for step in steps {
        if step.technique == technique {
            return Some((position, step));
        }
        position.apply(&step);
    }
    None
}

/// The three classic strategies, from the classic solve of one demo.
pub fn classic_diagrams() -> Vec<Diagram> {
    let puzzle = &demos()[BACKTRACKING_DEMO].puzzle;
    let steps = classic::solve(puzzle).unwrap_or_default();
    let diagram = |technique| {
        first_use(puzzle, steps.iter().cloned(), technique)
            .map(|(position, step)| Diagram::of(puzzle, &position, &step))
    };
    [Technique::NakedSingle, Technique::HiddenSingle, Technique::Trial].into_iter().filter_map(diagram).collect()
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
    fn the_rules_page_has_its_three_diagrams() {
        assert_eq!(classic_diagrams().len(), 3);
    }
}
