//! How the solver weighs the classifier's chances.

use super::pictures::PUZZLE;
use crate::formats::photo::choose::{Chances, Choice, choose};
use crate::formats::photo::network::BLANK;
use crate::sudoku::grid::{Cell, CellSet};

/// Its four blanks take 8 and 9 either way round, so a digit in one of them decides all.
const TWO_WAYS: &str = "42.1367.576.4251.3531897264394268571652971438187354629915782346876543912243619857";
const FIRST_BLANK: Cell = Cell::at(0, 2);

/// Every cell is clear, except that one has these chances for these classes.
fn choice(puzzle: &str, cell: Cell, classes: [(usize, f32); 2]) -> Choice {
    let clear = |sign: char| std::array::from_fn(|class| f32::from(class as u32 == sign.to_digit(10).unwrap_or(0)));
    let mut chances: Vec<Chances> = puzzle.chars().map(clear).collect();
    chances[cell.index()] = Chances::default();
    classes.into_iter().for_each(|(class, chance)| chances[cell.index()][class] = chance);
    choose(&chances)
}

#[test]
fn a_close_second_that_alone_has_a_solution_is_sure_and_a_distant_one_is_doubtful() {
    let cell = Cell::at(0, 2);
    for (chance, doubtful) in [(0.4, CellSet::EMPTY), (0.01, CellSet::only(cell))] {
        let choice = choice(PUZZLE, cell, [(3, 1.0 - chance), (8, chance)]);
        assert_eq!((choice.grid.to_string().as_str(), choice.doubtful), (PUZZLE, doubtful));
    }
}

#[test]
fn doubt_between_blank_and_digit_counts_although_both_have_one_solution() {
    let cell = Cell::at(0, 0);
    for chance in [0.3, 0.7] {
        let choice = choice(PUZZLE, cell, [(BLANK, 1.0 - chance), (4, chance)]);
        assert!(choice.has_one_solution && choice.doubtful == CellSet::only(cell));
    }
}

#[test]
fn a_blank_is_not_filled_to_make_a_puzzle() {
    let choice = choice(TWO_WAYS, FIRST_BLANK, [(BLANK, 0.55), (8, 0.45)]);
    assert_eq!((choice.grid.to_string().as_str(), choice.has_one_solution), (TWO_WAYS, false));
}

#[test]
fn two_digits_that_each_give_one_solution_are_doubtful() {
    let choice = choice(TWO_WAYS, FIRST_BLANK, [(8, 0.9), (9, 0.1)]);
    assert!(choice.has_one_solution && choice.doubtful == CellSet::only(FIRST_BLANK));
}
