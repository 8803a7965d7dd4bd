//! Lines that confine a digit to as many crossing lines: X-Wing, Swordfish and Jellyfish.

use super::Finds;
use super::subsets::{bit_count, combinations};
use crate::sudoku::grid::{CellSet, Digit, Layout, Unit, UnitKind};
use crate::sudoku::logic::{Fish, Position, Reason};

/// Makes the base line, or the cover line, at a position.
type Line = fn(&Layout, usize) -> Unit;

/// A bit for each row, and one for each column, that a box reaches into.
type Span = (u16, u16);

pub fn plain(position: &Position, size: usize, found: &mut Finds) {
    each_choice_of_bases(position, found.digits(), size, size, |shape, crossed| shape.offer(position, crossed, found));
}

/// The fins lie in one box, and add one or two crossing lines.
pub fn finned(position: &Position, size: usize, found: &mut Finds) {
    let span = |boxed: Unit| {
        boxed.cells().iter().fold((0, 0), |(rows, cols), cell| (rows | 1 << cell.row(), cols | 1 << cell.col()))
    };
    let spans: Vec<Span> = position.layout().boxes().map(span).collect();
    each_choice_of_bases(position, found.digits(), size, size + 2, |shape, crossed| {
        let extra = bit_count(crossed) - size;
        let next_subset = |&lines: &u16| (extra > 0 && lines != crossed).then(|| lines.wrapping_sub(crossed) & crossed);
        for fin_lines in std::iter::successors(Some(0), next_subset).skip(1) {
            if bit_count(fin_lines) == extra && shape.fits_fins_in_a_box(fin_lines, &spans) {
                shape.offer(position, crossed ^ fin_lines, found);
            }
        }
    });
}

struct Shape {
    digit: Digit,
    base: Line,
    cover: Line,
    base_kind: UnitKind,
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
        let (row, col): (Line, Line) = (Layout::row, Layout::col);
        for (masks, base, cover, base_kind) in [(by_row, row, col, UnitKind::Row), (by_col, col, row, UnitKind::Column)]
        {
            combinations(&masks, size, widest, &mut |bases, crossed| {
                visit(&Shape { digit, base, cover, base_kind, bases, masks }, crossed)
            });
        }
    }
}

impl Shape {
    /// Whether one box reaches into these crossing lines, and into every base that has the digit in them.
    fn fits_fins_in_a_box(&self, crossing: u16, spans: &[Span]) -> bool {
        let reaches = |line: usize| u16::from(self.masks[line] & crossing != 0) << line;
        let reaching = self.bases & (0..9).map(reaches).sum::<u16>();
        let (rows, cols) = if self.base_kind == UnitKind::Row { (reaching, crossing) } else { (crossing, reaching) };
        spans.iter().any(|span| rows & !span.0 == 0 && cols & !span.1 == 0)
    }

    fn offer(&self, position: &Position, covers: u16, found: &mut Finds) {
        let lines = |line: Line, chosen: u16| {
            (0..9).filter(move |index| chosen >> index & 1 == 1).map(move |index| line(position.layout(), index))
        };
        let places = |line, chosen| {
            lines(line, chosen).fold(CellSet::EMPTY, |cells, unit| cells | unit.cells()) & position.cells(self.digit)
        };
        let (in_bases, in_covers) = (places(self.base, self.bases), places(self.cover, covers));
        let (body, fins) = (in_bases & in_covers, in_bases - in_covers);
        let targets = (in_covers - in_bases) & position.layout().common_peers(fins);
        found.offer(in_bases.len(), targets.marks(self.digit), || {
            let (bases, covers) = (lines(self.base, self.bases).collect(), lines(self.cover, covers).collect());
            Reason::Fish(Fish { digit: self.digit, bases, covers, body, fins })
        });
    }
}
