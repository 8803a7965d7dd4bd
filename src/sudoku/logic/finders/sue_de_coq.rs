//! Sue de Coq: the cells where a line crosses a box, with other cells of each, have just enough digits to fill them.

use super::Finds;
use super::subsets::{bit_count, mask_table, pick};
use crate::sudoku::grid::{CellSet, DigitSet, Unit};
use crate::sudoku::logic::{Position, Reason, Set};

/// A region may share up to nine cells with a line, and trying every part of those would take too long.
const CORE_SIZES: std::ops::RangeInclusive<usize> = 2..=4;

pub fn search(position: &Position, found: &mut Finds) {
    for (line, boxed) in position.layout().crossings() {
        if !found.has_changed_in(line.cells() | boxed.cells()) {
            continue;
        }
        let crossing = line.cells() & boxed.cells() & position.blanks();
        for cells in (3..1_u16 << crossing.len())
            .map(|chosen| pick(crossing, chosen))
            .filter(|cells| CORE_SIZES.contains(&cells.len()))
        {
            let core = Set { cells, digits: position.digits_of(cells) };
            if core.digits.len() >= cells.len() + 2 {
                around(position, core, [line, boxed], found);
            }
        }
    }
}

fn around(position: &Position, core: Set, units: [Unit; 2], found: &mut Finds) {
    let in_line = partners(position, core, units[0]);
    let in_box = if in_line.is_empty() { return } else { partners(position, core, units[1]) };
    for &(a, taken_by_a) in &in_line {
        for &(b, taken_by_b) in &in_box {
            let is_apart = !a.cells.meets(b.cells) && !(a.digits & b.digits).meets(core.digits);
            if is_apart && core.cells.len() + taken_by_a + taken_by_b == core.digits.len() {
                let used = core.cells | a.cells | b.cells;
                let from = |unit: Unit, own: Set, other: Set| {
                    position.marks(unit.cells() - used, own.digits | (core.digits - other.digits))
                };
                let eliminations = from(units[0], a, b).chain(from(units[1], b, a));
                found.offer(used.len(), eliminations, || Reason::SueDeCoq { core, units, partners: [a, b] });
            }
        }
    }
}

/// Sets of other cells in the unit, each with how many of the core's digits it is sure to use up.
fn partners(position: &Position, core: Set, unit: Unit) -> Vec<(Set, usize)> {
    let others: CellSet = (unit.cells() & position.blanks()) - core.cells;
    let masks = mask_table(others.iter().map(|cell| position.digits(cell).bits()));
    let mut unions = [0_u16; 128];
    let mut partners = Vec::new();
    for chosen in 1..1_usize << others.len() {
        unions[chosen] = unions[chosen & (chosen - 1)] | masks[chosen.trailing_zeros() as usize];
        let digits = DigitSet::from_bits(unions[chosen]);
        let size = bit_count(chosen as u16);
        let taken = size.saturating_sub(bit_count((digits - core.digits).bits()));
        // Skip naked subsets, and sets that leave under two of the core's digits for the other unit.
        if taken > 0 && digits.len() > size && (core.digits - digits).len() > 1 {
            partners.push((Set { cells: pick(others, chosen as u16), digits }, taken));
        }
    }
    partners
}
