//! Puzzles made to order: by level, by grade or by the technique that they need.

use std::fmt;

use super::{Level, Method, Transform, minimal_puzzle};
use crate::sudoku::grid::{Cell, Grid};
use crate::sudoku::logic::{Grade, Rating, Technique, expert, hardest_of};
use crate::sudoku::puzzle::Puzzle;
use crate::sudoku::random::Random;

/// Symmetric puzzles, each after the technique that it needs. `sudoku-saga generate --fresh` makes them.
const STOCK: &str = include_str!("stock.txt");

/// How many new puzzles are tried before the stock is varied. It bounds the wait without a clock.
const FRESH_ATTEMPTS: usize = 60;
const TRANSFORM_ATTEMPTS: usize = 200;

/// With the fewest givens possible, even a puzzle of singles is too much for a first try.
const BEGINNER_GIVENS: usize = 38;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Want {
    Level(Level),
    Grade(Grade),
    /// Needs this technique, and nothing harder.
    Technique(Technique),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub want: Want,
    /// Whether the givens look the same after half a turn. Levels have no symmetry.
    pub symmetric: bool,
}

impl Order {
    /// The puzzle of this seed.
    pub fn make(self, seed: u64) -> Puzzle {
        if let Want::Level(level) = self.want {
            return super::puzzle(level, Method::Backtracking, seed);
        }
        let mut random = Random::new(seed);
        let found = self.search(&mut random, FRESH_ATTEMPTS).or_else(|| self.vary_stock(&mut random));
        found.unwrap_or_else(|| self.search_without_end(&mut random))
    }

    /// Never turns to the stock, so a rare technique may take minutes.
    pub fn make_fresh(self, seed: u64) -> Puzzle {
        match self.want {
            Want::Level(_) => self.make(seed),
            _ => self.search_without_end(&mut Random::new(seed)),
        }
    }

    /// `make` gets here only if the stock lacks a technique, which a test rules out.
    fn search_without_end(self, random: &mut Random) -> Puzzle {
        loop {
            if let Some(puzzle) = self.search(random, FRESH_ATTEMPTS) {
                return puzzle;
            }
        }
    }

    fn search(self, random: &mut Random, attempts: usize) -> Option<Puzzle> {
        let givens = match self.want {
            Want::Technique(Technique::FullHouse) => 66,
            Want::Grade(Grade::Beginner) | Want::Technique(Technique::HiddenSingle) => BEGINNER_GIVENS,
            _ => 0,
        };
        let candidate = |_| {
            let puzzle = minimal_puzzle(random, self.symmetric);
            self.topped_up(puzzle, givens, random)
        };
        (0..attempts).map(candidate).find(|puzzle| self.want.is_met_by(puzzle.givens()))
    }

    fn topped_up(self, puzzle: Puzzle, count: usize, random: &mut Random) -> Puzzle {
        let mut givens = *puzzle.givens();
        while givens.filled_count() < count {
            let index = random.below(81);
            for cell in [index, if self.symmetric { 80 - index } else { index }].map(Cell::from_index) {
                puzzle.solution().get(cell).into_iter().for_each(|digit| givens.set(cell, digit));
            }
        }
        Puzzle::proven(givens, *puzzle.solution())
    }

    /// A transform changes the order in which steps are met, and now and then what is needed, so each is checked.
    fn vary_stock(self, random: &mut Random) -> Option<Puzzle> {
        let shelf: Vec<Grid> =
            stock().filter(|&(technique, _)| self.want.admits(technique)).map(|(_, grid)| grid).collect();
        let varied = |_| {
            let transform =
                if self.symmetric { Transform::random_symmetric(random) } else { Transform::random(random) };
            Some(transform.apply(shelf.get(random.below(shelf.len()))?))
        };
        Puzzle::new((0..TRANSFORM_ATTEMPTS).filter_map(varied).find(|grid| self.want.is_met_by(grid))?).ok()
    }
}

impl Want {
    fn admits(self, hardest: Technique) -> bool {
        self == Self::Technique(hardest) || self == Self::Grade(hardest.grade())
    }

    fn is_met_by(self, givens: &Grid) -> bool {
        let admitted = Technique::all().filter(|&technique| self.admits(technique));
        let ceiling = admitted.map(|technique| technique.rating_at(usize::MAX)).max().unwrap_or(Rating::HIGHEST);
        expert::solve_within(givens, ceiling).is_some_and(|steps| self.admits(hardest_of(&steps).1))
    }
}

/// Writes the name that people see, such as `Easy` or `Naked Pair`.
impl fmt::Display for Want {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Level(level) => level.name(),
            Self::Grade(grade) => grade.name(),
            Self::Technique(technique) => technique.name(),
        })
    }
}

fn stock() -> impl Iterator<Item = (Technique, Grid)> {
    STOCK.lines().filter_map(|line| {
        let (technique, grid) = line.split_once(' ')?;
        Some((technique.parse().ok()?, grid.parse().ok()?))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::logic::assess;
    use crate::testing::is_symmetric;

    #[test]
    fn the_stock_serves_every_technique() {
        assert_eq!(stock().count(), STOCK.lines().count());
        for technique in Technique::all() {
            let order = Order { want: Want::Technique(technique), symmetric: true };
            let puzzle = order.vary_stock(&mut Random::new(1)).unwrap_or_else(|| panic!("no stock for {technique}"));
            assert_eq!(assess(&puzzle).hardest, technique);
            assert!(is_symmetric(puzzle.givens()));
        }
    }

    #[test]
    fn a_grade_is_met_and_a_seed_repeats() {
        for (seed, grade) in (0..).zip(Grade::ALL) {
            let order = Order { want: Want::Grade(grade), symmetric: seed % 2 == 0 };
            let puzzle = order.make(seed);
            assert_eq!(assess(&puzzle).grade(), grade);
            assert_eq!(Puzzle::new(*puzzle.givens()), Ok(order.make(seed)));
            assert!(!order.symmetric || is_symmetric(puzzle.givens()));
        }
    }
}
