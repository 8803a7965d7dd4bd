//! Looks at a picture in one way after another, until its main grid is read or the work allowed is spent.

use std::collections::VecDeque;

use image::{DynamicImage, GrayImage, RgbImage};

use super::error::PhotoError;
use super::lattice::Lattice;
use super::mesh::{Mesh, meshes};
use super::pixels::{self, gray, scaled};
use super::reading::Reading;
use super::{seeds, size};

/// The views in which lines are looked for.
const VIEWS: [View; 2] = [
    View { side: 560.0, contrasts: &[3, 0], with_edges: true },
    View { side: 1100.0, contrasts: &[2], with_edges: false },
];
/// Smooths away grain, and widens a thin line so that no sample misses it.
const BLUR: f32 = 0.9;

/// For each look at a view.
const MAX_SEEDS: usize = 8;
const MAX_READINGS_A_LOOK: usize = 3;
/// For each picture.
const MAX_READINGS: usize = 6;

/// A good grid that fills this share of the picture ends the search. Beside a smaller one there may be a larger.
const MAIN_SHARE: f32 = 0.08;
/// A grid gives way to one that is this much larger. It may be yesterday's solution.
const LARGER: f32 = 1.6;
/// Below about this many digits, a grid is no puzzle.
const MIN_LEGIBILITY: f32 = 8.0;
/// With about this many, another view would find nothing better.
const GOOD_LEGIBILITY: f32 = 17.0;
/// With about this many digits above 6, a grid is no 4×4 or 6×6.
const MIN_HIGH_LEGIBILITY: f32 = 4.0;

/// The sizes that are named. A count nearer to nine may be a 9×9 with a frame, or without a border.
const OTHER_SIDES: [usize; 4] = [4, 6, 12, 16];
/// The views in which few and many cells are counted.
const COUNTED_VIEWS: [f32; 2] = [300.0, 680.0];

struct View {
    /// The view has about the area of a square with this side.
    side: f32,
    /// What counts as ink, in gray levels. A low one finds faint lines, and a high one ignores grain.
    contrasts: &'static [i32],
    with_edges: bool,
}

pub fn best_reading(pictures: &[RgbImage]) -> Result<Reading, PhotoError> {
    let mut found = Vec::new();
    for picture in pictures {
        let mut search = Search { picture, found: Vec::new() };
        search.run();
        let is_over = search.has_main_grid(Reading::has_sure_givens);
        found.append(&mut search.found);
        if is_over {
            break;
        }
    }
    let best = best_of(found);
    let is_puzzle = best.as_ref().is_ok_and(|reading| reading.has_one_solution);
    // A part of a 9×9 may pass for a small grid. A part of a large grid may pass for a 9×9, and so may a small grid
    // with its keypad.
    let has_high_digits = best.as_ref().is_ok_and(|reading| reading.high_legibility >= MIN_HIGH_LEGIBILITY);
    let is_other = |side: &usize| OTHER_SIDES.contains(side) && (*side > 9 || !has_high_digits);
    if let Some(side) = pictures.iter().filter(|_| !is_puzzle).filter_map(side_in).max().filter(is_other) {
        return Err(PhotoError::OtherSize(side));
    }
    best.and_then(|reading| reading.variant.map_or(Ok(reading), Err))
}

fn best_of(mut found: Vec<(Mesh, Reading)>) -> Result<Reading, PhotoError> {
    let fault = if found.is_empty() { PhotoError::NoGrid } else { PhotoError::NoDigits };
    found.retain(|(_, reading)| reading.legibility >= MIN_LEGIBILITY || reading.variant.is_some());
    let largest = found.iter().map(|(mesh, _)| mesh.area()).fold(0.0, f32::max);
    let readings = found.into_iter().filter(|(mesh, _)| mesh.area() * LARGER >= largest).map(|(_, reading)| reading);
    let rank = |reading: &Reading| (reading.has_one_solution, reading.variant.is_some(), reading.has_sure_givens());
    let merit = |reading: &Reading| reading.legibility - reading.doubtful_givens.len() as f32;
    readings.max_by(|a, b| rank(a).cmp(&rank(b)).then(merit(a).total_cmp(&merit(b)))).ok_or(fault)
}

fn side_in(picture: &RgbImage) -> Option<usize> {
    let gray = gray(picture).into();
    let views = COUNTED_VIEWS.into_iter().flat_map(|side| versions(&gray, side, false));
    views.filter_map(|view| size::largest_side(&view)).max()
}

/// The picture with its dark lines, its light lines and then its edges as dark lines.
fn versions(picture: &DynamicImage, side: f32, with_edges: bool) -> impl Iterator<Item = GrayImage> + use<> {
    let sharp = scaled(picture, side / (picture.width() as f32 * picture.height() as f32).sqrt());
    let dark = sharp.blur(BLUR);
    let mut light = dark.clone();
    light.invert();
    let edges = with_edges.then_some(sharp).into_iter();
    let edges = edges.map(|sharp| DynamicImage::from(pixels::edges(&sharp.into_luma8())).blur(1.5 * BLUR));
    [dark, light].into_iter().chain(edges).map(DynamicImage::into_luma8)
}

struct Search<'a> {
    picture: &'a RgbImage,
    found: Vec<(Mesh, Reading)>,
}

impl Search<'_> {
    fn run(&mut self) {
        let gray = gray(self.picture).into();
        for View { side, contrasts, with_edges } in VIEWS {
            for view in versions(&gray, side, with_edges) {
                contrasts.iter().for_each(|&contrast| self.look(&view, contrast));
                if self.is_over() || self.has_main_grid(|reading| reading.legibility >= GOOD_LEGIBILITY) {
                    return;
                }
            }
        }
    }

    fn has_main_grid(&self, is_good: impl Fn(&Reading) -> bool) -> bool {
        let least_area = MAIN_SHARE * self.picture.pixels().len() as f32;
        self.found.iter().any(|(mesh, reading)| mesh.area() >= least_area && is_good(reading))
    }

    fn is_over(&self) -> bool {
        self.found.len() >= MAX_READINGS
            || self.has_main_grid(|reading| reading.has_one_solution || reading.variant.is_some())
    }

    fn look(&mut self, view: &GrayImage, contrast: i32) {
        if self.is_over() {
            return;
        }
        let size = self.picture.dimensions();
        let earlier = self.found.len();
        for mesh in meshes_in(view, contrast).iter().map(|mesh| mesh.resized(view.dimensions(), size)) {
            if self.is_over() || self.found.len() >= earlier + MAX_READINGS_A_LOOK {
                return;
            }
            let is_done = |(index, (known, reading)): (usize, &(Mesh, Reading))| {
                known.matches(&mesh) && (index >= earlier || reading.has_sure_givens())
            };
            if !self.found.iter().enumerate().any(is_done) {
                self.read(mesh);
            }
        }
    }

    fn read(&mut self, mesh: Mesh) {
        let reading = Reading::new(self.picture, &mesh);
        // A corner that is a little off changes the size and the weight of a digit.
        let is_split = reading.is_screenshot && !reading.own.filled().is_empty();
        if let Some(even) = mesh.evened().filter(|_| is_split || !reading.has_sure_givens()) {
            let evened = Reading::new(self.picture, &even);
            let is_better = is_split && evened.has_one_solution;
            self.found.push((even, evened));
            if is_better {
                return;
            }
        }
        self.found.push((mesh, reading));
    }
}

/// The most promising first.
fn meshes_in(view: &GrayImage, contrast: i32) -> Vec<Mesh> {
    let mut seeds = VecDeque::from(seeds::find(view, contrast));
    let mut found = Vec::new();
    for _ in 0..MAX_SEEDS {
        let Some(seed) = seeds.pop_front() else { break };
        // Where the thin lines are too faint to part the cells, the shape is a box.
        for cell in [seed, seed.middle_ninth()] {
            let Some(lattice) = Lattice::grow(view, cell, 9) else { continue };
            // These would grow the same lattice.
            seeds.retain(|&other| !cell.is_near(other));
            let grids = meshes(view, &lattice);
            let grids = if grids.is_empty() { meshes(view, &lattice.divided(view)) } else { grids };
            // Once two seeds agree on a grid, a third in it would add nothing.
            if let Some(grid) = grids.first().filter(|grid| found.iter().any(|known| grid.matches(known))) {
                seeds.retain(|seed| !grid.is_around(seed.at(0.5, 0.5)));
            }
            found.extend(grids);
        }
    }
    // Of two grids that are about as clear, the larger comes first.
    let promise = |mesh: &Mesh| mesh.score * mesh.area().powf(0.2);
    found.sort_by(|a, b| promise(b).total_cmp(&promise(a)));
    found
}
