//! The solution counter that every uniqueness check stands on.

use super::grid::{Candidates, Digit, Grid, Mark, Unit};

/// The solutions of a grid, counted up to two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// The digits clash or cannot be completed.
    None,
    /// The only solution.
    One(Grid),
    /// Two of the solutions. Which two may differ between releases.
    Many(Grid, Grid),
}

/// Searches for up to two solutions.
pub fn solutions(grid: &Grid) -> Solutions {
    let mut found = Vec::new();
    if grid.clashes().is_empty() {
        explore(*grid, Candidates::of(grid), &mut found);
    }
    match found[..] {
        [] => Solutions::None,
        [only] => Solutions::One(only),
        [first, second, ..] => Solutions::Many(first, second),
    }
}

/// Whether the grid has exactly one solution.
pub fn is_unique(grid: &Grid) -> bool {
    matches!(solutions(grid), Solutions::One(_))
}

/// Whether some solution has another digit in the mark's cell, which must be blank.
pub fn has_solution_without(grid: &Grid, mark: Mark) -> bool {
    let mut candidates = Candidates::of(grid);
    candidates.eliminate(mark);
    let mut found = vec![*grid];
    explore(*grid, candidates, &mut found);
    found.len() > 1
}

fn explore(grid: Grid, candidates: Candidates, found: &mut Vec<Grid>) {
    let blanks = !grid.filled();
    let Some(cell) = blanks.iter().min_by_key(|&cell| candidates.digits(cell).len()) else {
        return found.push(grid);
    };
    let mut moves: Vec<Mark> = candidates.digits(cell).iter().map(|digit| Mark::new(cell, digit)).collect();
    if moves.len() > 1 {
        for unit in Unit::all() {
            let placed = grid.digits_in(unit.cells());
            for digit in Digit::all().filter(|&digit| !placed.contains(digit)) {
                let homes = candidates.cells(digit) & unit.cells();
                if homes.len() < moves.len() {
                    moves = homes.iter().map(|cell| Mark::new(cell, digit)).collect();
                }
            }
        }
    }
    for mark in moves {
        let (mut grid, mut candidates) = (grid, candidates.clone());
        grid.set(mark.cell, mark.digit);
        candidates.place(mark);
        explore(grid, candidates, found);
        if found.len() > 1 {
            return;
        }
    }
}
