//! Counts the cells along the side of a grid that may not be a 9×9.
//!
//! Only the inner lines count, since a border may be cropped, or lost against the page around it.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use image::GrayImage;

use super::lattice::{Index, Lattice};
use super::point::Frame;
use super::statistics::{median, ranked};
use super::{lines, seeds};

const MAX_SIDE: i32 = 16;
const MAX_SEEDS: usize = 12;
/// In gray levels.
const CONTRAST: i32 = 2;
/// A keypad or a toolbar may line up with the grid, and add this many rows.
const MAX_SURPLUS: usize = 2;
/// A line between boxes is darker than the others by this factor.
const THICKER: f32 = 1.15;

/// The most cells along a side of any square grid with dark lines.
pub fn largest_side(view: &GrayImage) -> Option<usize> {
    let mut seeds = VecDeque::from(seeds::find(view, CONTRAST));
    let mut sides = Vec::new();
    for _ in 0..MAX_SEEDS {
        let Some(seed) = seeds.pop_front() else { break };
        let table = Lattice::grow(view, seed, MAX_SIDE).and_then(|lattice| Table::of(view, &lattice));
        let extent = table.as_ref().map(|table| (table.columns.len(), table.rows.len()));
        // The shape may be a box. A box has as many columns of cells as the grid has rows of boxes.
        let (rows, columns) = extent.unwrap_or_else(|| small_box(seed));
        let side = side_around_box(view, seed, columns, rows).or_else(|| table?.side());
        sides.extend(side);
        // From a cell with an outline of its own, as a selected one has, the lattice may have missed the thin lines.
        if side.is_some_and(|side| side > 3) || columns.max(rows) > 9 {
            seeds.retain(|other| other.size() < 0.7 * seed.size());
        }
    }
    sides.into_iter().max()
}

/// The rows and columns in a box of this shape. In a 4×4 or a 6×6, every box has a side on the border.
fn small_box(shape: Frame) -> (usize, usize) {
    match shape.right.length() / shape.down.length() {
        ..0.8 => (3, 2),
        1.25.. => (2, 3),
        _ => (2, 2),
    }
}

/// The side of the grid, if the shape is one of its boxes and has so many cells.
fn side_around_box(view: &GrayImage, shape: Frame, columns: usize, rows: usize) -> Option<usize> {
    let side = Some(columns * rows).filter(|_| columns.max(rows) <= 4)?;
    let (right, down) = (shape.right * (1.0 / columns as f32), shape.down * (1.0 / rows as f32));
    let first = Frame { right, down, ..shape };
    let mut cells =
        (0..side).map(|at| Frame { corner: first.at((at % columns) as f32, (at / columns) as f32), ..first });
    let lattice = cells.find_map(|cell| Lattice::grow(view, cell, MAX_SIDE))?;
    Table::of(view, &lattice)?.side().filter(|&counted| counted == side)
}

/// The depths of the lines that run one way, by the line and the cell along it.
type Depths = BTreeMap<(i32, i32), f32>;

/// The part of a lattice that has nearly all its inner lines.
struct Table {
    columns: Range<i32>,
    rows: Range<i32>,
    level: Depths,
    upright: Depths,
}

impl Table {
    fn of(view: &GrayImage, lattice: &Lattice) -> Option<Self> {
        let depth = |from: Index, to: Index| Some(lines::depth(view, lattice.0[&from], *lattice.0.get(&to)?));
        let corners = || lattice.0.keys().copied();
        let mut level: Depths =
            corners().filter_map(|(col, row)| Some(((row, col), depth((col, row), (col + 1, row))?))).collect();
        let mut upright: Depths =
            corners().filter_map(|(col, row)| Some(((col, row), depth((col, row), (col, row + 1))?))).collect();
        let around_seed = [level[&(0, 0)], level[&(1, 0)], upright[&(0, 0)], upright[&(1, 0)]];
        let thin = ranked(around_seed, 0).min(median(level.values().chain(upright.values()).copied()));
        for depths in [&mut level, &mut upright] {
            depths.retain(|_, depth| *depth >= lines::MIN_DEPTH.max(0.25 * thin));
        }
        let (columns, rows) = (crossed_cells(&level)?, crossed_cells(&upright)?);
        let is_whole = |depths: &Depths, across: &Range<i32>, along: &Range<i32>| {
            let is_inner = |(line, cell): &&(i32, i32)| inner(across).contains(line) && along.contains(cell);
            across.len() > 1 && 5 * depths.keys().filter(is_inner).count() >= 4 * inner(across).len() * along.len()
        };
        let is_table = is_whole(&level, &rows, &columns) && is_whole(&upright, &columns, &rows);
        is_table.then_some(Self { columns, rows, level, upright })
    }

    /// If the table is a little too long to be a square, its boxes must show the square in it.
    fn side(&self) -> Option<usize> {
        let side = self.columns.len().min(self.rows.len());
        let has_boxes = |width: usize| {
            is_parted(&self.upright, &self.columns, side, width)
                && is_parted(&self.level, &self.rows, side, side / width)
        };
        let is_grid = match self.columns.len().abs_diff(self.rows.len()) {
            0 => true,
            1..=MAX_SURPLUS => (2..side).filter(|&width| side.is_multiple_of(width)).any(has_boxes),
            _ => false,
        };
        is_grid.then_some(side)
    }
}

/// The lines between these columns or rows.
const fn inner(cells: &Range<i32>) -> Range<i32> {
    cells.start + 1..cells.end
}

/// The columns or rows around the seed that most of the lines cross. Beyond them the lattice has strayed.
fn crossed_cells(depths: &Depths) -> Option<Range<i32>> {
    let mut counts = BTreeMap::new();
    depths.keys().for_each(|&(_, cell)| *counts.entry(cell).or_insert(0) += 1);
    let most = *counts.values().max()?;
    let is_crossed = |cell: &i32| counts.get(cell).is_some_and(|count| 2 * count > most);
    Some((-MAX_SIDE..=0).rev().take_while(is_crossed).last()?..(0..=MAX_SIDE).take_while(is_crossed).last()? + 1)
}

/// Whether some `side` of these columns or rows have a thick line after every `step` of them, and nowhere else.
fn is_parted(depths: &Depths, cells: &Range<i32>, side: usize, step: usize) -> bool {
    let depth = |line: i32| median(depths.range((line, i32::MIN)..(line, i32::MAX)).map(|(_, &depth)| depth));
    (cells.start..=cells.end - side as i32).any(|start| {
        let lines = |is_thick: bool| {
            (1..side)
                .filter(move |line| line.is_multiple_of(step) == is_thick)
                .map(move |line| depth(start + line as i32))
        };
        lines(true).fold(f32::MAX, f32::min) > THICKER * lines(false).fold(0.0, f32::max)
    })
}
