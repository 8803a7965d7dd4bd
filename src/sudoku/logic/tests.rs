//! Properties of the expert solver as a whole, checked against true solutions.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::hint::{Hint, hint};
use super::*;
use crate::sudoku::explain::{explain, nudge};
use crate::sudoku::generate::{PuzzleSpec, Target, minimal_puzzle};
use crate::sudoku::grid::{Cell, CellSet, DigitSet, Grid, Mark};
use crate::sudoku::puzzle::Puzzle;
use crate::sudoku::random::Random;
use crate::testing::seeded;

const NO_MARKS: [DigitSet; 81] = [DigitSet::EMPTY; 81];

fn needing(technique: Technique) -> Puzzle {
    PuzzleSpec { target: Target::Technique(technique), symmetric: false }.generate(1).unwrap()
}

pub(super) fn assert_sound(step: &Step, position: &Position, solution: &Grid) {
    let is_true = |mark: &Mark| solution.get(mark.cell) == Some(mark.digit);
    let is_candidate = |mark: &Mark| position.digits(mark.cell).contains(mark.digit);
    assert!(!step.placements.is_empty() || !step.eliminations.is_empty(), "{step:?}");
    assert!(step.placements.iter().all(|mark| is_true(mark) && is_candidate(mark)), "{step:?}");
    assert!(step.eliminations.iter().all(|mark| !is_true(mark) && is_candidate(mark)), "{step:?}");
    assert!(explain(step, position.layout()).text.to_string().ends_with('.'));
    assert!(!nudge(step, position.layout()).text.to_string().is_empty());
}

fn full_marks(position: &Position) -> [DigitSet; 81] {
    std::array::from_fn(|index| position.digits(Cell::from_index(index)))
}

/// The position in which singles run out.
fn first_stall(puzzle: &Puzzle) -> Position {
    let mut position = Position::new(puzzle.givens());
    expert::solve(puzzle).iter().take_while(|step| step.eliminations.is_empty()).for_each(|step| position.apply(step));
    position
}

#[test]
fn every_instance_of_every_technique_is_sound() {
    let mut seen = BTreeSet::new();
    for needed in Technique::all() {
        let puzzle = needing(needed);
        let mut position = Position::new(puzzle.givens());
        let steps = expert::solve(&puzzle);
        let crux = steps.iter().position(|step| step.technique == needed).unwrap();
        steps[..crux].iter().for_each(|step| position.apply(step));
        for step in Technique::all().flat_map(|technique| finders::every(&position, technique)) {
            assert_sound(&step, &position, puzzle.solution());
            seen.insert(step.technique);
        }
    }
    assert_eq!(seen.len(), Technique::COUNT);
}

#[test]
fn a_rating_stays_in_the_grade_of_its_technique() {
    assert!(Technique::all().all(|technique| technique.rating_at(usize::MAX).grade() == technique.grade()));
}

#[test]
fn a_trial_comes_only_when_every_technique_fails() {
    let puzzle: Puzzle =
        "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1".parse().unwrap();
    let first = expert::steps_from(Position::new(puzzle.givens()), puzzle.solution()).next().unwrap();
    assert_eq!(first.technique, Technique::Trial);
    assert_eq!(expert::instances(&Position::new(puzzle.givens()), None, 1), []);
    assert_sound(&first, &Position::new(puzzle.givens()), puzzle.solution());
}

#[test]
fn harder_and_emptier_puzzles_take_people_longer() {
    let times = [Technique::FullHouse, Technique::HiddenSingle, Technique::XyWing, Technique::ForcingNet]
        .map(|technique| assess(&needing(technique)).seconds.unwrap());
    assert!(times.is_sorted() && times[0] > 0, "{times:?}");
}

#[test]
fn a_wrong_digit_comes_first_even_if_it_clashes_with_nothing() {
    let puzzle = needing(Technique::Pointing);
    let position = first_stall(&puzzle);
    let cell = position.blanks().first().unwrap();
    let mut board = *position.board();
    board.set(cell, position.digits(cell).iter().find(|&digit| puzzle.solution().get(cell) != Some(digit)).unwrap());
    assert_eq!(hint(&puzzle, &board, &NO_MARKS), Hint::Mistake(CellSet::only(cell)));
    assert_eq!(hint(&puzzle, puzzle.solution(), &NO_MARKS), Hint::Solved);
}

#[test]
fn only_a_full_set_of_marks_can_lose_a_digit() {
    let puzzle = needing(Technique::Pointing);
    let position = first_stall(&puzzle);
    let cell = position.blanks().first().unwrap();
    let mut marks = full_marks(&position);
    marks[cell.index()].remove(puzzle.solution().get(cell).unwrap());
    assert_eq!(hint(&puzzle, position.board(), &marks), Hint::LostDigit(CellSet::only(cell)));

    marks[position.blanks().iter().last().unwrap().index()] = DigitSet::EMPTY;
    assert!(matches!(hint(&puzzle, position.board(), &marks), Hint::Steps(_)));
}

#[test]
fn a_hint_does_not_repeat_what_the_player_has_eliminated() {
    let puzzle = needing(Technique::NakedPair);
    let mut position = first_stall(&puzzle);
    let Hint::Steps(steps) = hint(&puzzle, position.board(), &NO_MARKS) else { panic!("no steps") };
    let made = &steps[0].1.eliminations;
    position.apply(&steps[0].1);
    let mut partial = NO_MARKS;
    made.iter().for_each(|mark| partial[mark.cell.index()] = position.digits(mark.cell));
    for marks in [full_marks(&position), partial] {
        let Hint::Steps(again) = hint(&puzzle, position.board(), &marks) else { panic!("no steps") };
        assert!(!made.is_empty() && again.iter().all(|(_, step)| step.eliminations != *made));
        assert_eq!(again.last().unwrap().1.placements.len(), 1);
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_solve_is_sound_and_each_step_is_the_simplest(seed: u64) {
        let puzzle = minimal_puzzle(&mut Random::new(seed), false);
        let mut position = Position::new(puzzle.givens());
        for step in expert::solve(&puzzle) {
            assert_sound(&step, &position, puzzle.solution());
            // A fresh solver remembers nothing, so this also tests what the running one passes over.
            let fresh = expert::steps_from(position.clone(), puzzle.solution()).next();
            prop_assert_eq!(fresh.as_ref(), Some(&step));
            let mut easier = Technique::all().filter(|technique| technique.rating() < step.technique.rating());
            prop_assert!(easier.all(|technique| finders::every(&position, technique).iter().all(|other| other.rating() >= step.rating())));
            position.apply(&step);
        }
        prop_assert_eq!(position.board(), puzzle.solution());
    }
}
