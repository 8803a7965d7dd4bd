//! Recognizes a jigsaw by its thick lines, which enclose other regions than the boxes.

use image::GrayImage;

use super::statistics::{median, ranked};
use crate::sudoku::grid::{Cell, CellSet};

/// A classic grid has none, even where some of its lines are misjudged.
const MIN_CROOKED_REGIONS: usize = 3;

/// Takes the straightened grid.
pub fn is_jigsaw(square: &GrayImage) -> bool {
    let mut sides = Vec::new();
    for (line, part) in (1..9).flat_map(|line| (0..9).map(move |part| (line, part))) {
        let upright = weight(square.width() / 9, line, part, |across, along| square[(across, along)][0]);
        let level = weight(square.width() / 9, line, part, |across, along| square[(along, across)][0]);
        sides.push((upright, CellSet::from_iter([Cell::at(part, line - 1), Cell::at(part, line)])));
        sides.push((level, CellSet::from_iter([Cell::at(line - 1, part), Cell::at(line, part)])));
    }
    let [thin, thick] = [40, 120].map(|rank| ranked(sides.iter().map(|side| side.0), rank));
    let mut regions: Vec<CellSet> = Vec::new();
    for &(_, mut joined) in sides.iter().filter(|side| side.0 < thin.midpoint(thick)) {
        let pair = joined;
        regions.extract_if(.., |region| region.meets(pair)).for_each(|region| joined |= region);
        regions.push(joined);
    }
    thick > 1.3 * thin && regions.into_iter().filter(|&region| is_crooked(region)).count() >= MIN_CROOKED_REGIONS
}

fn is_crooked(region: CellSet) -> bool {
    let count = |line: fn(Cell) -> usize| (0..9).filter(|&at| region.iter().any(|cell| line(cell) == at)).count();
    region.len() == 9 && count(Cell::row) * count(Cell::col) > 9
}

/// How much ink lies across a side, as a share of the brightness around it. Pencil marks add to it only in places.
fn weight(cell_side: u32, line: usize, part: usize, pixel: impl Fn(u32, u32) -> u8) -> f32 {
    let (reach, at) = (cell_side / 8, line as u32 * cell_side);
    let in_place = |percent: u32| {
        let middle = part as u32 * cell_side + cell_side * percent / 100;
        let sum = |across| (middle - 3..middle + 3).map(|along| f32::from(pixel(across, along))).sum::<f32>();
        let sums: Vec<f32> = (at - reach..=at + reach).map(sum).collect();
        let (before, after) = (sums[0], sums[sums.len() - 1]);
        let ink: f32 = sums.iter().map(|sum| (sum - sum.clamp(before.min(after), before.max(after))).abs()).sum();
        ink / sums.iter().copied().fold(1.0, f32::max)
    };
    median([25, 35, 50, 65, 75].map(in_place))
}
