//! Two ways to make a full grid.

use super::trace::{Event, Shuffled};
use super::transform::Transform;
use crate::sudoku::grid::{Cell, Digit, DigitSet, Grid, Layout, Mark, Size};
use crate::sudoku::random::Random;

/// A fill that needs more placements than this is too long to watch, and is given up.
const MAX_PLACEMENTS: usize = 400;

/// Fills the cells in reading order by recursive backtracking, trying the digits in shuffled order.
pub fn by_backtracking(random: &mut Random, record: &mut impl FnMut(Event)) -> Option<Grid> {
    let mut fill = Fill { grid: Grid::EMPTY, used: [DigitSet::EMPTY; 27], placements: 0, random, record };
    fill.starting_at(0).then_some(fill.grid)
}

struct Fill<'a, R> {
    grid: Grid,
    /// The digits in each row, column and box.
    used: [DigitSet; 27],
    placements: usize,
    random: &'a mut Random,
    record: &'a mut R,
}

impl<R: FnMut(Event)> Fill<'_, R> {
    fn starting_at(&mut self, index: usize) -> bool {
        if index == 81 {
            return true;
        }
        let (cell, depth) = (Cell::from_index(index), index + 1);
        let units = [cell.row(), 9 + cell.col(), 18 + Size::Nine.box_of(cell)];
        let options = DigitSet::ALL - (self.used[units[0]] | self.used[units[1]] | self.used[units[2]]);
        let mut untried = options;
        // Drawing the digits one by one is a shuffle that stops as soon as one of them works.
        while self.placements < MAX_PLACEMENTS
            && let Some(digit) = untried.iter().nth(self.random.below(untried.len()))
        {
            untried.remove(digit);
            let mark = Mark::new(cell, digit);
            self.placements += 1;
            self.grid.set(cell, digit);
            units.iter().for_each(|&unit| self.used[unit].insert(digit));
            (self.record)(Event::Place { mark, depth, options, is_last: depth == 81 });
            if self.starting_at(index + 1) {
                return true;
            }
            self.grid.clear(cell);
            units.iter().for_each(|&unit| self.used[unit].remove(digit));
            (self.record)(Event::Backtrack { mark, depth, failed: Cell::from_index(index + 1) });
        }
        false
    }
}

/// Shuffles a fixed pattern in ways that keep it valid, and validates the result.
pub fn by_pattern(random: &mut Random, record: &mut impl FnMut(Event)) -> Grid {
    let mut grid = pattern();
    record(Event::Pattern(grid));
    for shuffled in [Shuffled::Rows, Shuffled::Columns, Shuffled::Bands, Shuffled::Stacks, Shuffled::Digits] {
        grid = Transform::of(shuffled, random).apply(&grid);
        record(Event::Shuffle(shuffled, grid));
    }
    assert!(Layout::classic().clashes(&grid).is_empty(), "each shuffle keeps the grid valid");
    grid
}

fn pattern() -> Grid {
    let mut grid = Grid::EMPTY;
    for cell in Cell::all() {
        grid.set(cell, Digit::from_index((3 * (cell.row() % 3) + cell.row() / 3 + cell.col()) % 9));
    }
    grid
}
