//! What is wrong with a grid that someone is typing in, and how to fix it.

use super::grid::{Cell, CellSet, Grid, Mark};
use super::puzzle::PuzzleError;
use super::search::{Solutions, solutions};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    Sound,
    Clash(PuzzleError),
    /// Taking out any one of these givens leaves a solution. It is empty if no single one does.
    Unsolvable(CellSet),
    /// Two solutions differ in these cells, and the clue rules out one of the two.
    Ambiguous {
        cells: CellSet,
        clue: Option<Mark>,
    },
}

pub fn diagnose(grid: &Grid) -> Diagnosis {
    match solutions(grid) {
        Solutions::One(_) => Diagnosis::Sound,
        Solutions::Many(first, second) => {
            let cells = first.differences(&second);
            let clues = || first.marks().filter(|mark| cells.contains(mark.cell));
            let settles_it = |mark: &Mark| {
                let mut more = *grid;
                more.set(mark.cell, mark.digit);
                matches!(solutions(&more), Solutions::One(_))
            };
            let sees_fewest = || clues().min_by_key(|mark| (mark.cell.peers() & grid.filled()).len());
            Diagnosis::Ambiguous { cells, clue: clues().find(settles_it).or_else(sees_fewest) }
        }
        Solutions::None => match grid.clashes() {
            clashes if clashes.is_empty() => Diagnosis::Unsolvable(suspects(grid)),
            clashes => Diagnosis::Clash(PuzzleError::Conflict(clashes)),
        },
    }
}

fn suspects(grid: &Grid) -> CellSet {
    let fixes_it = |&cell: &Cell| {
        let mut fewer = *grid;
        fewer.clear(cell);
        solutions(&fewer) != Solutions::None
    };
    grid.filled().iter().filter(fixes_it).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::generate::{Level, Method, puzzle};
    use crate::sudoku::logic::Position;

    #[test]
    fn a_mistyped_given_is_among_the_suspects() {
        for seed in 0..10 {
            let puzzle = puzzle(Level::Medium, Method::Backtracking, seed);
            let position = Position::new(puzzle.givens());
            let mut candidates =
                position.blanks().iter().flat_map(|cell| position.digits(cell).iter().map(move |digit| (cell, digit)));
            let (cell, digit) = candidates.find(|&(cell, digit)| puzzle.solution().get(cell) != Some(digit)).unwrap();
            let mut typed = *puzzle.givens();
            typed.set(cell, digit);
            assert!(matches!(diagnose(&typed), Diagnosis::Unsolvable(suspects) if suspects.contains(cell)));
        }
    }

    #[test]
    fn taking_each_clue_offered_ends_in_a_puzzle() {
        let mut grid = Grid::EMPTY;
        while let Diagnosis::Ambiguous { clue, .. } = diagnose(&grid) {
            let clue = clue.unwrap();
            assert_eq!(grid.get(clue.cell), None);
            grid.set(clue.cell, clue.digit);
        }
        assert_eq!(diagnose(&grid), Diagnosis::Sound);
    }
}
