//! Counts the cells along the side of a grid that may not be a 9×9.

use std::collections::{BTreeMap, VecDeque};

use image::GrayImage;

use super::lattice::{FIRST_CORNERS, Index, Lattice};
use super::point::Frame;
use super::{lines, seeds};

const MAX_SIDE: i32 = 16;
const MAX_SEEDS: usize = 12;
/// In gray levels.
const CONTRAST: i32 = 2;

/// The most cells along a side of any square grid with dark lines.
pub fn largest_side(view: &GrayImage) -> Option<usize> {
    let mut seeds = VecDeque::from(seeds::find(view, CONTRAST));
    let mut sides = Vec::new();
    for _ in 0..MAX_SEEDS {
        let Some(seed) = seeds.pop_front() else { break };
        let Some(lattice) = Lattice::grow(view, seed, MAX_SIDE) else { continue };
        let Some((columns, rows)) = extent(view, &lattice) else { continue };
        // The shape may be a box. A box has as many columns of cells as the grid has rows of boxes.
        let (right, down) = (seed.right * (1.0 / rows as f32), seed.down * (1.0 / columns as f32));
        let cell = Frame { corner: lattice.0[&(0, 0)], right, down };
        let cells = (columns.max(rows) <= 4).then(|| extent(view, &Lattice::grow(view, cell, MAX_SIDE)?)).flatten();
        let extents = [(columns, rows)].into_iter().chain(cells.filter(|cells| cells.0 == columns * rows));
        sides.extend(extents.filter(|(columns, rows)| columns == rows).map(|(_, rows)| rows));
        seeds.retain(|other| other.size() < 0.7 * seed.size());
    }
    sides.into_iter().max()
}

/// The columns and rows of a lattice that is nearly whole.
fn extent(view: &GrayImage, lattice: &Lattice) -> Option<(usize, usize)> {
    let faintest_side = |(col, row): Index| {
        let corners = FIRST_CORNERS.map(|(right, down)| lattice.0.get(&(col + right, row + down)));
        let depth = |side: usize| Some(lines::depth(view, *corners[side]?, *corners[(side + 1) % 4]?));
        (0..4).map(|side| depth(side).unwrap_or(0.0)).fold(f32::MAX, f32::min)
    };
    let least = lines::MIN_DEPTH.max(0.25 * faintest_side((0, 0)));
    let cells: Vec<Index> = lattice.0.keys().copied().filter(|&cell| faintest_side(cell) >= least).collect();
    let columns = full_lines(cells.iter().map(|cell| cell.0));
    let rows = full_lines(cells.iter().map(|cell| cell.1));
    (columns.min(rows) > 1 && 4 * cells.len() >= 3 * columns * rows).then_some((columns, rows))
}

/// Takes each cell's line. One with few cells has strayed from the grid.
fn full_lines(lines: impl Iterator<Item = i32>) -> usize {
    let mut counts = BTreeMap::new();
    lines.for_each(|line| *counts.entry(line).or_insert(0) += 1);
    let most = counts.values().copied().max().unwrap_or(0);
    counts.values().filter(|&&count| 2 * count > most).count()
}
