//! The candidates of all 81 cells in nine vectors, and the rules that thin them out.
//!
//! A vector holds one spot of every box: `board.0[r][c]` has a lane for each box, and that lane has a
//! bit for each digit that the box's cell in row `r` and column `c` may hold. So whatever happens
//! inside a box is plain arithmetic between vectors, done for nine boxes and nine digits at once.
//! Only the rule that crosses boxes moves lanes.

use super::lanes::{Lanes, Table, lane};
use crate::sudoku::grid::{Cell, DigitSet, Grid};

const ALL_DIGITS: u16 = DigitSet::ALL.bits();

/// Builds an array of three from an expression of the index. Unlike a closure, it is sure to be
/// inlined into the function that has the vector instructions turned on.
macro_rules! three {
    (|$index:ident| $item:expr) => {
        [
            {
                let $index = 0;
                $item
            },
            {
                let $index = 1;
                $item
            },
            {
                let $index = 2;
                $item
            },
        ]
    };
}

#[derive(Clone, Copy)]
pub struct Board<L>([[L; 3]; 3]);

/// Some digits of one cell.
#[derive(Clone, Copy)]
pub struct Choice {
    spot: usize,
    lane: usize,
    digits: u16,
}

impl Choice {
    pub const fn new(cell: Cell, digits: DigitSet) -> Self {
        Self {
            spot: cell.row() % 3 * 3 + cell.col() % 3,
            lane: lane(cell.row() / 3, cell.col() / 3),
            digits: digits.bits(),
        }
    }

    pub const fn other_digits(self) -> Self {
        Self { digits: !self.digits, ..self }
    }
}

/// For each lane, a table with all ones in that lane alone.
static ONLY_LANE: [Table; 16] = {
    let mut tables = [[0; 16]; 16];
    let mut lane = 0;
    while lane < 16 {
        tables[lane][lane] = u16::MAX;
        lane += 1;
    }
    tables
};

impl<L: Lanes> Board<L> {
    #[inline(always)]
    pub fn new(grid: &Grid) -> Self {
        const CANDIDATES: [u16; 16] = [ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        let mut tables = [[[0; 16]; 3]; 3];
        for row in 0..9 {
            for col in 0..9 {
                let value = grid.values()[row * 9 + col] & 15;
                tables[row % 3][col % 3][lane(row / 3, col / 3)] = CANDIDATES[usize::from(value)];
            }
        }
        Self(three!(|r| three!(|c| L::load(tables[r][c]))))
    }

    /// The digits of a board that has one candidate in every cell.
    #[inline(always)]
    pub fn grid(&self) -> Grid {
        let tables = three!(|r| three!(|c| (self.0[r][c] + self.0[r][c] - L::splat(1)).count_bits().table()));
        let mut values = [0; 81];
        for row in 0..9 {
            for col in 0..9 {
                values[row * 9 + col] = tables[row % 3][col % 3][lane(row / 3, col / 3)] as u8;
            }
        }
        Grid::from_values(values)
    }

    #[inline(always)]
    pub fn remove(&mut self, choice: Choice) {
        let cells = &mut self.0.as_flattened_mut()[choice.spot];
        *cells = cells.without(L::load(ONLY_LANE[choice.lane]) & L::splat(choice.digits));
    }

    /// Applies the three rules until nothing changes. Returns false at a contradiction.
    #[inline(always)]
    pub fn propagate(&mut self) -> bool {
        let mut board = *self;
        let mut before = L::splat(0);
        loop {
            let repeated = board.apply_naked_singles();
            board.apply_locked_candidates();
            let missing_digit = board.apply_hidden_singles();
            let emptied = least(three!(|r| least(board.0[r]))).equals(L::splat(0));
            if !(repeated | missing_digit | emptied).is_zero() {
                return false;
            }
            // Candidates only ever go, so an equal sum means an equal board.
            let after = sum(three!(|r| sum(board.0[r])));
            if (after ^ before).is_zero() {
                *self = board;
                return true;
            }
            before = after;
        }
    }

    /// A cell's only digit leaves the rest of its box. The result is not zero where a box repeats one.
    #[inline(always)]
    fn apply_naked_singles(&mut self) -> L {
        let cells = self.0;
        let singles =
            three!(|r| three!(|c| cells[r][c] & (cells[r][c] & (cells[r][c] - L::splat(1))).equals(L::splat(0))));
        let placed = any(three!(|r| any(singles[r])));
        self.0 = three!(|r| three!(|c| cells[r][c].without(placed) | singles[r][c]));
        placed ^ sum(three!(|r| sum(singles[r])))
    }

    /// A digit may stand in one row of a box only if the band's other boxes can take it in the other
    /// two rows, one each; likewise for columns. This covers the row and column rules, pointing and claiming.
    #[inline(always)]
    fn apply_locked_candidates(&mut self) {
        let (rows, cols) = self.lines();
        let (rows, cols) = (fitting(three!(|r| rows[r].band_mates())), fitting(three!(|c| cols[c].stack_mates())));
        self.0 = three!(|r| three!(|c| self.0[r][c] & rows[r] & cols[c]));
    }

    /// A cell that is a digit's only place in its box keeps that digit alone. Returns the digits with no place.
    #[inline(always)]
    fn apply_hidden_singles(&mut self) -> L {
        let (rows, cols) = self.lines();
        let (other_rows, other_cols) = (others(rows), others(cols));
        self.0 = three!(|r| three!(|c| {
            let hidden = self.0[r][c].without(other_rows[r] | other_cols[c]);
            self.0[r][c] & (hidden | hidden.equals(L::splat(0)))
        }));
        any(rows) ^ L::splat(ALL_DIGITS)
    }

    /// The digits in each of a box's three rows, and in each of its three columns.
    #[inline(always)]
    fn lines(&self) -> ([L; 3], [L; 3]) {
        (three!(|r| any(self.0[r])), three!(|c| any(three!(|r| self.0[r][c]))))
    }

    /// A digit to guess, or `None` on a full board. Among the cells with the fewest candidates it takes
    /// the one whose peers have the most, since a guess there decides the most.
    #[inline(always)]
    pub fn choose(&self) -> Option<Choice> {
        let counts = three!(|r| three!(|c| self.0[r][c].count_bits()));
        let (rows, cols) = (three!(|r| sum(counts[r])), three!(|c| sum(three!(|r| counts[r][c]))));
        let in_box = sum(rows);
        let (band, stack) = (three!(|r| rows[r].band_mates()), three!(|c| cols[c].stack_mates()));
        // From the top, a key's bits are 4 for the count, 8 for 255 less the peers' count, and 4 for the spot.
        let keys = three!(|r| three!(|c| {
            let around = in_box + band[r][0] + band[r][1] + stack[c][0] + stack[c][1];
            let key = counts[r][c].times(1 << 12) + L::splat(0xff0 + (r * 3 + c) as u16) - around.times(1 << 4);
            key | counts[r][c].equals(L::splat(1))
        }));
        let (key, lane) = least(three!(|r| least(keys[r]))).lowest();
        if key == u16::MAX {
            return None;
        }
        let spot = usize::from(key & 15);
        let digits = self.0.as_flattened()[spot].table()[lane];
        Some(Choice { spot, lane, digits: digits & digits.wrapping_neg() })
    }
}

#[inline(always)]
fn any<L: Lanes>([a, b, c]: [L; 3]) -> L {
    a | b | c
}

#[inline(always)]
fn sum<L: Lanes>([a, b, c]: [L; 3]) -> L {
    a + b + c
}

#[inline(always)]
fn least<L: Lanes>([a, b, c]: [L; 3]) -> L {
    a.min(b).min(c)
}

/// For each of three lines, what the other two hold.
#[inline(always)]
fn others<L: Lanes>([a, b, c]: [L; 3]) -> [L; 3] {
    [b | c, a | c, a | b]
}

/// For each of three lines, the digits that the two neighboring boxes can hold in the other two lines.
#[inline(always)]
fn fitting<L: Lanes>([a, b, c]: [[L; 2]; 3]) -> [L; 3] {
    [b[0] & c[1] | b[1] & c[0], a[0] & c[1] | a[1] & c[0], a[0] & b[1] | a[1] & b[0]]
}
