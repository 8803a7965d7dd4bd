//! Measures how a digit looks: its colors, its weight, its size and its place.

use image::{GrayImage, Luma, RgbImage};
use imageproc::region_labelling::{Connectivity, connected_components};

use super::patch::SIDE;
use super::pixels::{Color, Filter};
use super::statistics::{median, ranked};
use crate::sudoku::grid::Cell;

/// Pixels along a side of a cell. At the classifier's size, thin strokes would slip between the samples.
pub const CELL_SIDE: usize = 2 * SIDE;
/// Keeps clear of the lines.
const MARGIN: usize = 7;
const INNER: usize = CELL_SIDE - 2 * MARGIN;
/// A stroke's core has at least this many pixels.
const CORE: usize = 30;
/// How far a stroke's blur may reach.
const FRINGE: usize = 3;

/// Lengths are in cells.
#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    pub paper: Color,
    pub ink: Color,
    /// The width of the strokes, blur included.
    pub stroke: f32,
    pub height: f32,
    pub center: [f32; 2],
}

impl Style {
    /// In gray levels.
    pub fn contrast(&self) -> f32 {
        (Filter::GRAY.level(self.paper) - Filter::GRAY.level(self.ink)).abs()
    }

    pub fn is_light(&self) -> bool {
        Filter::GRAY.level(self.ink) > Filter::GRAY.level(self.paper)
    }
}

/// The cell's ink is what `filter` makes darker than its paper.
pub fn style(square: &RgbImage, cell: Cell, filter: Filter) -> Style {
    let [left, top] = [cell.col(), cell.row()].map(|line| line * CELL_SIDE + MARGIN);
    let rows = square.as_chunks::<3>().0.chunks_exact(9 * CELL_SIDE).skip(top).take(INNER);
    let colors: Vec<Color> = rows.flat_map(|row| &row[left..left + INNER]).map(|rgb| rgb.map(f32::from)).collect();
    // Around the middle, since an app may set the digit on a disk.
    let samples = || (6..INNER - 6).step_by(3).flat_map(|y| (6..INNER - 6).step_by(3).map(move |x| y * INNER + x));
    let mut by_level: Vec<Color> = samples().map(|at| colors[at]).collect();
    by_level.sort_by(|a, b| filter.level(*b).total_cmp(&filter.level(*a)));
    let paper = [0, 1, 2].map(|part| median(by_level[..by_level.len() * 2 / 3].iter().map(|color| color[part])));
    let depths: Vec<f32> = colors.iter().map(|&color| filter.level(paper) - filter.level(color)).collect();
    let middle = (8..INNER - 8).flat_map(|y| &depths[y * INNER + 8..(y + 1) * INNER - 8]);
    let peak = -ranked(middle.map(|depth| -depth), CORE).min(-1.0);
    let Some([across, down]) = extent(&depths, peak) else { return Style { paper, ink: paper, ..Style::default() } };

    // Sums over the whole digit keep its hue, however a JPEG has smeared the colors.
    let (mut mass, mut edges, mut tint) = (0.0, 0.0, [0.0; 3]);
    let around =
        |(first, last): (usize, usize)| first.saturating_sub(FRINGE).max(1)..(last + FRINGE + 1).min(INNER - 1);
    let above_grain = |at: usize| depths[at].max(0.15 * peak);
    for at in around(down).flat_map(|y| around(across).map(move |x| y * INNER + x)) {
        mass += depths[at];
        edges += (above_grain(at + 1) - above_grain(at - 1)).hypot(above_grain(at + INNER) - above_grain(at - INNER));
        (0..3).for_each(|part| tint[part] += colors[at][part] - paper[part]);
    }
    let in_cells = |pixels: f32| pixels / CELL_SIDE as f32;
    Style {
        paper,
        ink: [0, 1, 2].map(|part| paper[part] + tint[part] * peak / mass.max(peak)),
        stroke: in_cells(3.4 * mass.max(peak) / edges.max(peak)),
        height: in_cells((down.1 - down.0 + 1) as f32),
        center: [across, down].map(|(first, last)| in_cells(MARGIN as f32 + (first + last + 1) as f32 / 2.0)),
    }
}

/// The first and the last column, and row, of the shapes that reach the middle of the cell.
fn extent(depths: &[f32], peak: f32) -> Option<[(usize, usize); 2]> {
    let is_ink = |x: u32, y: u32| Luma([u8::from(depths[y as usize * INNER + x as usize] > 0.4 * peak)]);
    let shapes =
        connected_components(&GrayImage::from_fn(INNER as u32, INNER as u32, is_ink), Connectivity::Eight, Luma([0]));
    let inked = || shapes.iter().enumerate().filter(|(_, shape)| **shape != 0);
    let is_central = |at: usize| [at % INNER, at / INNER].iter().all(|place| place.abs_diff(INNER / 2) < INNER / 4);
    let mut central: Vec<&u32> = inked().filter(|&(at, _)| is_central(at)).map(|(_, shape)| shape).collect();
    central.sort_unstable();
    central.dedup();
    let places: Vec<usize> = inked().filter(|(_, shape)| central.contains(shape)).map(|(at, _)| at).collect();
    let columns = || places.iter().map(|at| at % INNER);
    Some([(columns().min()?, columns().max()?), (places.first()? / INNER, places.last()? / INNER)])
}
