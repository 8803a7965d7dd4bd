//! Signs that a thumb, a blot or a glare covers a cell. It may then look blank and still hold a given.

use image::GrayImage;

use super::patch::{Patch, SIDE};
use crate::sudoku::grid::{Cell, CellSet};

/// A side is gone if it has less than this share of the usual contrast.
const MIN_SHARE: f32 = 0.15;
/// In gray levels. Where the usual side is fainter, a missing one tells nothing.
const MIN_USUAL: f32 = 6.0;

/// Whether a spot that is wider than any pencil stroke stands out from the cell's paper, or from another such spot.
///
/// A glare fades across the cell, so that neither its light end nor its dark one need be far from the middle.
pub fn has_blot(patch: &Patch, paper: f32, usual_ink: f32) -> bool {
    const WIDTH: usize = 5;
    /// Keeps clear of the lines.
    const MARGIN: usize = 3;
    let starts = || (MARGIN..=SIDE - MARGIN - WIDTH).step_by(3);
    let (mut darkest, mut lightest) = (paper, paper);
    for (left, top) in starts().flat_map(|top| starts().map(move |left| (left, top))) {
        let pixels = (0..WIDTH * WIDTH).map(|at| patch.at(left + at % WIDTH, top + at / WIDTH));
        darkest = darkest.min(pixels.clone().fold(f32::MIN, f32::max));
        lightest = lightest.max(pixels.fold(f32::MAX, f32::min));
    }
    (lightest - paper).max(paper - darkest) > 0.6 * usual_ink || lightest - darkest > 0.7 * usual_ink
}

/// Takes the straightened grid.
pub fn cells_without_lines(square: &GrayImage) -> CellSet {
    let cell_side = square.width() / 9;
    let upright = |line, part| contrast(cell_side, line, part, |across, along| square[(across, along)][0]);
    let level = |line, part| contrast(cell_side, line, part, |across, along| square[(along, across)][0]);
    // The border is left out, since only half of it is in the square.
    let sides = |cell: Cell| -> Vec<f32> {
        let (row, col) = (cell.row() as u32, cell.col() as u32);
        let inner = |first: u32| [first, first + 1].into_iter().filter(|line| (1..9).contains(line));
        inner(col).map(|line| upright(line, row)).chain(inner(row).map(|line| level(line, col))).collect()
    };
    let by_cell: Vec<Vec<f32>> = Cell::all().map(sides).collect();
    let mut all = by_cell.concat();
    let middle = all.len() / 2;
    let usual = *all.select_nth_unstable_by(middle, f32::total_cmp).1;
    let is_covered = |sides: &[f32]| 2 * sides.iter().filter(|&&side| side < MIN_SHARE * usual).count() > sides.len();
    Cell::all().filter(|cell| usual >= MIN_USUAL && is_covered(&by_cell[cell.index()])).collect()
}

/// The range of brightness across the middle of a side. The edge of a shaded cell has it, as a line does.
fn contrast(cell_side: u32, line: u32, part: u32, pixel: impl Fn(u32, u32) -> u8) -> f32 {
    let reach = cell_side / 10;
    let middle = part * cell_side + cell_side / 2;
    let sum = |across| (middle - reach..middle + reach).map(|along| f32::from(pixel(across, along))).sum::<f32>();
    let sums = (line * cell_side - reach..line * cell_side + reach).map(sum);
    let (darkest, lightest) = sums.fold((f32::MAX, 0.0), |(low, high), sum| (sum.min(low), sum.max(high)));
    (lightest - darkest) / (2 * reach) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_glare_that_fades_across_a_cell_is_a_blot_and_a_soft_shadow_is_not() {
        let has_blot_at =
            |slope: f32| has_blot(&Patch::from_fn(|x, _| 150.0 + slope * (x as f32 - 15.5)), 150.0, 100.0);
        assert_eq!((has_blot_at(6.0), has_blot_at(2.0)), (true, false));
    }
}
