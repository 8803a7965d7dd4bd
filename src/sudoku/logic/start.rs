//! Where hints and the solver take up a player's game.

use super::Position;
use crate::sudoku::grid::{CellSet, DigitSet, Grid, Mark};
use crate::sudoku::puzzle::Puzzle;

/// How far a player has filled in marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    None,
    Partial,
    /// Every blank has marks. Only then does a missing mark mean that the player has ruled the digit out.
    Full,
}

pub struct Start {
    /// Its digits and candidates agree with the solution.
    pub position: Position,
    pub marking: Marking,
    /// The cells whose digit is not the solution's. The position has them blank.
    pub wrong: CellSet,
    /// The cells of a full marking that lack the solution's digit. The position has every candidate there.
    pub lost: CellSet,
}

impl Start {
    /// `marks` are the player's, by cell. They may be few or none.
    pub fn new(puzzle: &Puzzle, board: &Grid, marks: &[DigitSet; 81]) -> Self {
        let wrong = board.differences(puzzle.solution());
        let position = Position::new(&puzzle.givens().with(board.without(wrong)));
        let blanks = puzzle.rules().cells() - board.filled();
        let marking = match blanks.iter().filter(|cell| !marks[cell.index()].is_empty()).count() {
            0 => Marking::None,
            marked if marked < blanks.len() => Marking::Partial,
            _ => Marking::Full,
        };
        if marking != Marking::Full {
            return Self { position, marking, wrong, lost: CellSet::EMPTY };
        }

        let is_lost = |mark: &Mark| blanks.contains(mark.cell) && !marks[mark.cell.index()].contains(mark.digit);
        let lost: CellSet = puzzle.solution().marks().filter(is_lost).map(|mark| mark.cell).collect();
        let mut sound_marks = *marks;
        (wrong | lost).iter().for_each(|cell| sound_marks[cell.index()] = DigitSet::ALL);
        Self { position: position.narrowed(&sound_marks), marking, wrong, lost }
    }
}
