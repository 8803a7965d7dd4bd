//! Makes a killer of a full grid: cut it into cages, erase the digits, and change the cages until the grade is right.
//!
//! A puzzle that the solver finishes without a trial has one solution, so nothing needs counting.

use super::cutting::Cutter;
use super::trace::{CageChange, Event};
use crate::sudoku::grid::{Cage, CellSet, Givens, Grid, Mark, Rules};
use crate::sudoku::logic::{Assessment, Grade, Rating, expert};
use crate::sudoku::puzzle::Puzzle;
use crate::sudoku::random::Random;

/// A grid that takes more changes than this is given up.
const MAX_CHANGES: usize = 40;
/// After this many, an easy puzzle gets givens in place of other cages.
const MAX_CHANGES_BEFORE_GIVENS: usize = 6;
const MAX_SINGLE_CELLS: usize = 2;

pub struct Goal<F: Fn(Assessment) -> bool> {
    pub grade: Grade,
    /// No step may be rated higher.
    pub ceiling: Rating,
    pub is_met: F,
}

impl<F: Fn(Assessment) -> bool> Goal<F> {
    pub fn make(&self, plain: Rules, solution: Grid, random: &mut Random, trace: &mut Vec<Event>) -> Option<Puzzle> {
        let lengths: &[usize] = match self.grade {
            Grade::Beginner | Grade::Easy => &[2, 2, 2, 3, 3],
            Grade::Medium => &[2, 2, 2, 3, 3, 4],
            _ => &[2, 2, 3, 3, 3, 4, 4],
        };
        let cutter = Cutter { solution: &solution, size: plain.size(), lengths };
        let mut draft = Draft { cutter, givens: Givens::empty(plain), cages: Vec::new(), trace };
        for cage in draft.cutter.cut(plain.cells(), random) {
            draft.replace(vec![cage], CageChange::Add)?;
        }
        draft.trace.push(Event::Clear);

        for changes in 0..MAX_CHANGES {
            match expert::solve_within(&draft.givens, self.ceiling) {
                Ok(steps) if (self.is_met)(Assessment::of(&draft.givens, &steps)) => {
                    return Some(Puzzle::proven(draft.givens, solution));
                }
                Ok(_) => draft.join(random)?,
                Err(blanks) if self.grade <= Grade::Easy && changes >= MAX_CHANGES_BEFORE_GIVENS => {
                    draft.give(blanks, random)?;
                }
                Err(blanks) => draft.recut(blanks, random)?,
            }
        }
        None
    }
}

/// Each change returns `None` if the attempt must be given up.
struct Draft<'a> {
    cutter: Cutter<'a>,
    givens: Givens,
    cages: Vec<Cage>,
    trace: &'a mut Vec<Event>,
}

impl Draft<'_> {
    /// Cuts a cage where the solver is stuck, and the cages around it, into smaller ones.
    fn recut(&mut self, blanks: CellSet, random: &mut Random) -> Option<()> {
        let cell = random.pick(blanks)?;
        let near = CellSet::only(cell) | self.cutter.size.neighbors(cell);
        let touched = self.cages.iter().filter(|cage| cage.cells.meets(near));
        let cells = touched.fold(CellSet::EMPTY, |cells, cage| cells | cage.cells);
        let finer = Cutter { lengths: &[2, 2, 3], ..self.cutter };
        let cuts = (0..4).map(|_| finer.cut(cells, random));
        let new = cuts.min_by_key(|cages| single_cells(cages))?;
        self.replace(new, CageChange::Recut)
    }

    fn join(&mut self, random: &mut Random) -> Option<()> {
        let pairs = self.cages.iter().flat_map(|one| self.cages.iter().map(|other| (one.cells, other.cells)));
        let pairs: Vec<_> = pairs.filter(|&(one, other)| self.cutter.can_join(one, other)).collect();
        let &(one, other) = pairs.get(random.below(pairs.len()))?;
        self.replace(vec![Cage::around(one | other, self.cutter.solution)], CageChange::Join)
    }

    fn give(&mut self, blanks: CellSet, random: &mut Random) -> Option<()> {
        let cell = random.pick(blanks)?;
        let mark = Mark::new(cell, self.cutter.solution.get(cell)?);
        self.givens.grid.set(mark.cell, mark.digit);
        self.trace.push(Event::Ease(mark));
        Some(())
    }

    /// The new cages take the place of those that they overlap.
    fn replace(&mut self, new: Vec<Cage>, change: CageChange) -> Option<()> {
        let cells = new.iter().fold(CellSet::EMPTY, |cells, cage| cells | cage.cells);
        self.cages.retain(|cage| !cage.cells.meets(cells));
        self.cages.extend(new);
        self.givens.rules = self.givens.rules.with_cages(&self.cages).ok()?;
        let (all, size) = (self.givens.rules.packed_cages()?, self.givens.rules.size());
        self.trace.push(Event::Cages { change, cells, all, size });
        (single_cells(&self.cages) <= MAX_SINGLE_CELLS).then_some(())
    }
}

fn single_cells(cages: &[Cage]) -> usize {
    cages.iter().filter(|cage| cage.cells.len() == 1).count()
}
