//! Cuts a full grid into cages: each in one piece, with no digit twice.

use crate::sudoku::grid::{Cage, CellSet, Grid, Size};
use crate::sudoku::random::Random;

pub struct Cutter<'a> {
    pub solution: &'a Grid,
    pub size: Size,
    /// The number of cells in a new cage is drawn from these.
    pub lengths: &'static [usize],
}

impl Cutter<'_> {
    /// A cell that no cage could take becomes a cage of its own.
    pub fn cut(&self, mut free: CellSet, random: &mut Random) -> Vec<Cage> {
        let mut pieces: Vec<CellSet> = Vec::new();
        while let Some(start) = random.pick(self.most_enclosed(free)) {
            let (mut cells, length) = (CellSet::only(start), self.lengths[random.below(self.lengths.len())]);
            while cells.len() < length
                && let Some(next) = random.pick(self.joinable(cells, free - cells))
            {
                cells.insert(next);
            }
            free -= cells;
            let has_room = |piece: &&mut CellSet| cells.len() == 1 && self.can_join(**piece, cells);
            match pieces.iter_mut().filter(has_room).min_by_key(|piece| piece.len()) {
                Some(piece) => *piece |= cells,
                None => pieces.push(cells),
            }
        }
        pieces.into_iter().map(|cells| Cage::around(cells, self.solution)).collect()
    }

    /// Whether the two touch, share no digit, and are not too long together.
    pub fn can_join(&self, one: CellSet, other: CellSet) -> bool {
        let longest = self.lengths.iter().copied().max().unwrap_or(1);
        let shares_digit = self.solution.digits_in(one).meets(self.solution.digits_in(other));
        (one | other).len() <= longest + 1 && !shares_digit && self.around(one).meets(other)
    }

    pub fn around(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::EMPTY, |around, cell| around | self.size.neighbors(cell)) - cells
    }

    fn joinable(&self, cells: CellSet, free: CellSet) -> CellSet {
        let digits = self.solution.digits_in(cells);
        (self.around(cells) & free)
            .iter()
            .filter(|&cell| self.solution.get(cell).is_some_and(|digit| !digits.contains(digit)))
            .collect()
    }

    /// Starting where the fewest neighbors are free leaves few cells on their own.
    fn most_enclosed(&self, free: CellSet) -> CellSet {
        let openings = |cell| (self.size.neighbors(cell) & free).len();
        let fewest = free.iter().map(openings).min();
        free.iter().filter(|&cell| Some(openings(cell)) == fewest).collect()
    }
}
