//! Looks at a picture in one way after another, until its main grid is read or the work allowed is spent.

use std::collections::VecDeque;

use image::{DynamicImage, GrayImage};

use super::error::PhotoError;
use super::gray::scaled;
use super::lattice::Lattice;
use super::mesh::{Mesh, meshes};
use super::reading::Reading;
use super::seeds;

/// The views in which lines are looked for. Each has about the area of a square with the first number as its side.
///
/// The other numbers say what counts as ink, in gray levels. A low one finds faint lines, and a high one ignores grain.
const VIEWS: [(f32, &[i32]); 2] = [(560.0, &[3, 0]), (1100.0, &[2])];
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

pub fn best_reading(pictures: &[DynamicImage]) -> Result<Reading, PhotoError> {
    let mut found = Vec::new();
    for picture in pictures {
        let mut search = Search { picture: picture.to_luma8(), found: Vec::new() };
        search.run(picture);
        let is_over = search.has_main_grid(Reading::is_sure);
        found.append(&mut search.found);
        if is_over {
            break;
        }
    }
    let fault = if found.is_empty() { PhotoError::NoGrid } else { PhotoError::NoDigits };
    found.retain(|(_, reading)| reading.legibility >= MIN_LEGIBILITY);
    let largest = found.iter().map(|(mesh, _)| mesh.area()).fold(0.0, f32::max);
    let readings = found.into_iter().filter(|(mesh, _)| mesh.area() * LARGER >= largest).map(|(_, reading)| reading);
    let merit = |reading: &Reading| reading.legibility - reading.doubtful.len() as f32;
    readings.max_by(|a, b| a.has_one_solution.cmp(&b.has_one_solution).then(merit(a).total_cmp(&merit(b)))).ok_or(fault)
}

struct Search {
    picture: GrayImage,
    found: Vec<(Mesh, Reading)>,
}

impl Search {
    fn run(&mut self, picture: &DynamicImage) {
        for (side, contrasts) in VIEWS {
            let mut view = scaled(picture, side / (self.picture.len() as f32).sqrt()).blur(BLUR);
            // Dark lines first, and then light ones.
            for _ in 0..2 {
                let pixels = view.to_luma8();
                contrasts.iter().for_each(|&contrast| self.look(&pixels, contrast));
                if self.is_over() || self.has_main_grid(|reading| reading.legibility >= GOOD_LEGIBILITY) {
                    return;
                }
                view.invert();
            }
        }
    }

    fn has_main_grid(&self, is_good: impl Fn(&Reading) -> bool) -> bool {
        let least_area = MAIN_SHARE * self.picture.len() as f32;
        self.found.iter().any(|(mesh, reading)| mesh.area() >= least_area && is_good(reading))
    }

    fn is_over(&self) -> bool {
        self.found.len() >= MAX_READINGS || self.has_main_grid(|reading| reading.has_one_solution)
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
                known.matches(&mesh) && (index >= earlier || reading.is_sure())
            };
            if !self.found.iter().enumerate().any(is_done) {
                self.read(mesh);
            }
        }
    }

    fn read(&mut self, mesh: Mesh) {
        let reading = Reading::new(&self.picture, &mesh);
        if let Some(even) = mesh.evened().filter(|_| !reading.is_sure()) {
            let reading = Reading::new(&self.picture, &even);
            self.found.push((even, reading));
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
            let Some(lattice) = Lattice::grow(view, cell) else { continue };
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
