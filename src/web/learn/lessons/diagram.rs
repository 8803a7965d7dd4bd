//! A lesson's boards.

use serde::Serialize;

use super::exercises::Exercise;
use crate::sudoku::explain::{ExplainedStep, explain};
use crate::sudoku::grid::{Givens, Grid, Mark};
use crate::sudoku::logic::Technique;
use crate::web::base::Board;

/// A step drawn on the position before it.
pub struct Diagram {
    pub board: Board,
    pub step: ExplainedStep,
}

impl Diagram {
    /// Of the step that gives this answer, or else of the solver's own.
    pub fn of(exercise: &Exercise, answer: Option<Mark>) -> Self {
        let label = t!("lesson-page-diagram", technique = exercise.technique());
        let board = with_position(Board::picture(exercise.puzzle.givens(), label), exercise);
        let step = explain(exercise.step_for(answer), exercise.position.layout());
        Self { board: board.with_step(&step), step }
    }
}

/// What a script needs to draw a position, with or without its step.
#[derive(Serialize)]
pub struct Slide {
    puzzle: Givens,
    board: Grid,
    /// The candidates that earlier steps have removed.
    ruled_out: Vec<Mark>,
    step: ExplainedStep,
}

impl Slide {
    pub fn of(exercise: &Exercise) -> Self {
        let Exercise { puzzle, position, .. } = exercise;
        let step = explain(exercise.step_for(None), position.layout());
        Self { puzzle: *puzzle.givens(), board: *position.board(), ruled_out: position.ruled_out(), step }
    }
}

pub fn practice_board(exercise: &Exercise) -> Board {
    with_position(Board::grid(exercise.puzzle.givens(), t!("practice-board")), exercise)
}

fn with_position(board: Board, exercise: &Exercise) -> Board {
    let board = board.filled(exercise.position.board()).numbered();
    // Singles are found by scanning, and candidates would give them away.
    if exercise.technique() <= Technique::NakedSingle { board } else { board.with_candidates(&exercise.position) }
}
