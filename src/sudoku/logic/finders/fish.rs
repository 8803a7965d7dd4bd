//! Lines that confine a digit to as many crossing lines: X-Wing, Swordfish and Jellyfish.

use super::Finds;
use super::subsets::{bit_count, combinations};
use crate::sudoku::grid::{CellSet, Digit, Unit};
use crate::sudoku::logic::{Fish, Position, Reason};

/// Makes the base line, or the cover line, at a position.
type Line = fn(usize) -> Unit;

pub fn plain(position: &Position, size: usize, found: &mut Finds) {
    each_choice_of_bases(position, found.digits(), size, size, |shape, crossed| shape.offer(position, crossed, found));
}

/// The fins lie in one box, so they add one or two crossing lines, next to a cover line.
pub fn finned(position: &Position, size: usize, found: &mut Finds) {
    each_choice_of_bases(position, found.digits(), size, size + 2, |shape, crossed| {
        for fin_lines in [0, 3, 6].into_iter().flat_map(|shift| (1..7_u16).map(move |lines| lines << shift)) {
            if crossed & fin_lines == fin_lines
                && bit_count(crossed ^ fin_lines) == size
                && shape.has_one_band_in(fin_lines)
            {
                shape.offer(position, crossed ^ fin_lines, found);
            }
        }
    });
}

struct Shape {
    digit: Digit,
    base: Line,
    cover: Line,
    bases: u16,
    /// For each line that could be a base, a bit for each crossing line where it has the digit.
    masks: [u16; 9],
}

fn each_choice_of_bases(
    position: &Position,
    digits: impl Iterator<Item = Digit>,
    size: usize,
    widest: usize,
    mut visit: impl FnMut(&Shape, u16),
) {
    for digit in digits {
        let (mut by_row, mut by_col) = ([0; 9], [0; 9]);
        for cell in position.cells(digit).iter() {
            by_row[cell.row()] |= 1 << cell.col();
            by_col[cell.col()] |= 1 << cell.row();
        }
        let (row, col): (Line, Line) = (Unit::row, Unit::col);
        for (masks, base, cover) in [(by_row, row, col), (by_col, col, row)] {
            combinations(&masks, size, widest, &mut |bases, crossed| {
                visit(&Shape { digit, base, cover, bases, masks }, crossed)
            });
        }
    }
}

impl Shape {
    /// Whether the bases that reach these crossing lines all pass through the same boxes.
    fn has_one_band_in(&self, crossing: u16) -> bool {
        let reaching = (0..9).filter(|&line| self.bases >> line & 1 == 1 && self.masks[line] & crossing != 0);
        reaching.fold(0_u8, |bands, line| bands | 1 << (line / 3)).is_power_of_two()
    }

    fn offer(&self, position: &Position, covers: u16, found: &mut Finds) {
        let lines = |line: Line, chosen: u16| (0..9).filter(move |index| chosen >> index & 1 == 1).map(line);
        let places = |line, chosen| {
            lines(line, chosen).fold(CellSet::EMPTY, |cells, unit| cells | unit.cells()) & position.cells(self.digit)
        };
        let (in_bases, in_covers) = (places(self.base, self.bases), places(self.cover, covers));
        let (body, fins) = (in_bases & in_covers, in_bases - in_covers);
        let targets = (in_covers - in_bases) & fins.common_peers();
        found.offer(in_bases.len(), targets.marks(self.digit), || {
            let (bases, covers) = (lines(self.base, self.bases).collect(), lines(self.cover, covers).collect());
            Reason::Fish(Fish { digit: self.digit, bases, covers, body, fins })
        });
    }
}
