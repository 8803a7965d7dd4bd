//! The law of leftovers, for jigsaws.

use std::cmp::Reverse;

use super::Finds;
use crate::sudoku::grid::{CellSet, DigitSet, Unit};
use crate::sudoku::logic::{Leftovers, Position, Reason, Set};

/// Larger leftovers have nearly every digit, and are hard to take in.
const MAX_CELLS: usize = 5;

pub fn search(position: &Position, found: &mut Finds) {
    let layout = position.layout();
    let side = layout.size().side();
    let lines: Vec<Unit> = layout.lines().collect();
    // With one line, the law is pointing or claiming.
    for count in 2..side - 1 {
        for band in lines[..side].windows(count).chain(lines[side..2 * side].windows(count)) {
            compare(position, band, found);
        }
    }
}

/// Sets the lines against the regions that lie most within them.
fn compare(position: &Position, lines: &[Unit], found: &mut Finds) {
    let in_lines = cells_of(lines);
    let mut regions: Vec<Unit> = position.layout().boxes().collect();
    regions.sort_by_key(|region| Reverse((region.cells() & in_lines).len()));
    regions.truncate(lines.len());
    regions.sort_by_key(|region| region.position());
    let (inside, outside) = (in_lines - cells_of(&regions), cells_of(&regions) - in_lines);
    if inside.len() > MAX_CELLS {
        return;
    }
    for (cells, target) in [(inside, outside), (outside, inside)] {
        let source = Set { cells, digits: position.board().digits_in(cells) | position.digits_of(cells) };
        let reason =
            || Reason::Leftovers(Leftovers { lines: lines.to_vec(), regions: regions.clone(), source, target });
        found.offer(cells.len(), position.marks(target, DigitSet::ALL - source.digits), reason);
    }
}

fn cells_of(units: &[Unit]) -> CellSet {
    units.iter().fold(CellSet::EMPTY, |cells, unit| cells | unit.cells())
}
