//! Naked and hidden pairs, triples and quads.

use super::Finds;
use crate::sudoku::grid::{CellSet, Digit, DigitSet};
use crate::sudoku::logic::{Position, Reason, Set};

/// `size` cells that have only `size` digits between them.
pub fn naked(position: &Position, size: usize, found: &mut Finds) {
    for unit in found.units(position.layout()) {
        let blanks = unit.cells() & position.blanks();
        let masks = mask_table(blanks.iter().map(|cell| position.digits(cell).bits()));
        combinations(&masks, size, size, &mut |chosen, digits| {
            let set = Set { cells: pick(blanks, chosen), digits: DigitSet::from_bits(digits) };
            found.offer(size, position.marks(blanks - set.cells, set.digits), || Reason::NakedSubset { unit, set });
        });
    }
}

/// `size` digits that have only `size` cells between them.
pub fn hidden(position: &Position, size: usize, found: &mut Finds) {
    for unit in found.units(position.layout()) {
        let blanks = unit.cells() & position.blanks();
        let mut masks = [0; 9];
        for (place, cell) in blanks.iter().enumerate() {
            position.digits(cell).iter().for_each(|digit: Digit| masks[digit.index()] |= 1 << place);
        }
        combinations(&masks, size, size, &mut |chosen, places| {
            let set = Set { cells: pick(blanks, places), digits: DigitSet::from_bits(chosen) };
            found.offer(size, position.marks(set.cells, DigitSet::ALL - set.digits), || Reason::HiddenSubset {
                unit,
                set,
            });
        });
    }
}

/// For a mask of nine bits. The table is quicker than counting where the build may not assume `popcnt`.
pub fn bit_count(mask: u16) -> usize {
    static COUNTS: [u8; 512] = {
        let (mut counts, mut mask) = ([0; 512], 0_usize);
        while mask < 512 {
            counts[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        counts
    };
    usize::from(COUNTS[usize::from(mask & 511)])
}

pub fn mask_table(masks: impl Iterator<Item = u16>) -> [u16; 9] {
    let mut table = [0; 9];
    table.iter_mut().zip(masks).for_each(|(slot, mask)| *slot = mask);
    table
}

/// The members of `cells` whose places in order are the bits of `chosen`.
pub fn pick(cells: CellSet, chosen: u16) -> CellSet {
    cells.iter().enumerate().filter(|(place, _)| chosen >> place & 1 == 1).map(|(_, cell)| cell).collect()
}

/// Visits each choice of `count` masks whose union has from `count` to `widest` bits, with the chosen
/// indexes as bits and that union. Masks of under two bits belong to singles and are passed over.
pub fn combinations(masks: &[u16; 9], count: usize, widest: usize, visit: &mut impl FnMut(u16, u16)) {
    fn extend(
        masks: &[u16; 9],
        from: usize,
        left: usize,
        widest: usize,
        so_far: (u16, u16),
        visit: &mut impl FnMut(u16, u16),
    ) {
        let (chosen, union) = so_far;
        if left == 0 {
            return if bit_count(union) >= bit_count(chosen) {
                visit(chosen, union)
            };
        }
        for (index, &mask) in masks.iter().enumerate().skip(from) {
            if mask & mask.wrapping_sub(1) != 0 && bit_count(union | mask) <= widest {
                extend(masks, index + 1, left - 1, widest, (chosen | 1 << index, union | mask), visit);
            }
        }
    }
    extend(masks, 0, count, widest, (0, 0), visit);
}
