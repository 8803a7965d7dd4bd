//! Makes each grade of classic puzzle a step up in time as well as in technique.
//!
//! A minimal puzzle takes about as long whether it is easy or hard, because most of the time goes into finding
//! singles. Extra givens shorten that search.

use std::ops::RangeInclusive;

use crate::sudoku::grid::{Cell, Givens};
use crate::sudoku::logic::{Assessment, Grade, Technique, expert, hardest_of};
use crate::sudoku::puzzle::Puzzle;
use crate::sudoku::random::Random;

/// The estimated seconds of a generated puzzle. No two grades overlap.
pub const fn seconds_of(grade: Grade) -> RangeInclusive<u32> {
    match grade {
        Grade::Beginner => 0..=240,
        Grade::Easy => 280..=420,
        Grade::Medium => 450..=620,
        Grade::Hard => 650..=860,
        Grade::Expert => 900..=1150,
        Grade::Master => 1200..=u32::MAX,
    }
}

/// Adds givens that keep the grade until the puzzle is quick enough. `None` if it has another grade, or is or gets
/// too quick.
pub fn fit(puzzle: Puzzle, grade: Grade, symmetric: bool, random: &mut Random) -> Option<Puzzle> {
    let (wanted, mut givens) = (seconds_of(grade), *puzzle.givens());
    let mut seconds = seconds_at(grade, &givens)?;
    let mut untried = givens.blanks();
    while seconds > *wanted.end() {
        let (cell, mut more) = (random.pick(untried)?, givens);
        for cell in [cell, if symmetric { Cell::from_index(80 - cell.index()) } else { cell }] {
            untried.remove(cell);
            more.grid.set(cell, puzzle.solution().get(cell).expect("a solution is full"));
        }
        if let Some(fewer_seconds) = seconds_at(grade, &more).filter(|seconds| seconds >= wanted.start()) {
            (givens, seconds) = (more, fewer_seconds);
        }
    }
    wanted.contains(&seconds).then(|| Puzzle::proven(givens, *puzzle.solution()))
}

/// `None` unless the puzzle has this grade.
fn seconds_at(grade: Grade, givens: &Givens) -> Option<u32> {
    let of_grade = Technique::all().filter(|technique| technique.grade() == grade);
    let ceiling = of_grade.map(|technique| technique.rating_at(usize::MAX)).max()?;
    let steps = expert::solve_within(givens, ceiling).ok()?;
    // The estimate costs more than the solve, so the grade comes first.
    (hardest_of(&steps).0.grade() == grade).then(|| Assessment::of(givens, &steps).seconds)?
}
