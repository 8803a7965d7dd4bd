//! Looks at a picture in one way after another, until its main grid is read for sure or the work allowed is spent.

use std::collections::VecDeque;

use image::{DynamicImage, GrayImage};

use super::decode::scaled;
use super::error::PhotoError;
use super::lattice::Lattice;
use super::mesh::{Mesh, meshes};
use super::reading::Reading;
use super::seeds;

/// One way to look for lines.
struct View {
    /// The picture is scaled to the area of a square with this side.
    side: f32,
    has_light_lines: bool,
    /// What counts as ink, in gray levels. A low figure finds faint lines, and a high one ignores grain.
    contrasts: &'static [i32],
}

const VIEWS: [View; 4] = [
    View { side: 560.0, has_light_lines: false, contrasts: &[3, 0] },
    View { side: 560.0, has_light_lines: true, contrasts: &[3, 0] },
    View { side: 1200.0, has_light_lines: false, contrasts: &[2] },
    View { side: 1200.0, has_light_lines: true, contrasts: &[2] },
];

/// For each view and contrast.
const MAX_SEEDS: usize = 8;
const MAX_READINGS_AT_ONCE: usize = 3;
/// For each picture.
const MAX_READINGS: usize = 6;
/// A good grid that fills this share of the picture ends the search. Beside a smaller one there may be a larger.
const MAIN_SHARE: f32 = 0.1;
/// A grid gives way to one that is this much larger. It may be yesterday's solution.
const LARGER: f32 = 1.6;
/// Below about this many digits, a grid is no puzzle.
const MIN_LEGIBILITY: f32 = 8.0;
/// With about this many, another view would find nothing better.
const PUZZLE_LEGIBILITY: f32 = 17.0;

pub fn best_reading(pictures: &[DynamicImage]) -> Result<Reading, PhotoError> {
    let mut found = Vec::new();
    for picture in pictures {
        let mut search = Search { picture: picture.to_luma8(), found: Vec::new() };
        for view in &VIEWS {
            if !search.is_over() && !search.has_main_grid(|reading| reading.legibility >= PUZZLE_LEGIBILITY) {
                let pixels = view.of(picture);
                view.contrasts.iter().for_each(|&contrast| search.look(&pixels, contrast));
            }
        }
        found.append(&mut search.found);
    }
    let fault = if found.is_empty() { PhotoError::NoGrid } else { PhotoError::NoDigits };
    found.retain(|(_, reading)| reading.legibility >= MIN_LEGIBILITY);
    let largest = found.iter().map(|(mesh, _)| mesh.area()).fold(0.0, f32::max);
    let readings = found.into_iter().filter(|(mesh, _)| mesh.area() * LARGER >= largest).map(|(_, reading)| reading);
    let merit = |reading: &Reading| reading.legibility - reading.doubtful.len() as f32;
    readings.max_by(|a, b| a.has_one_solution.cmp(&b.has_one_solution).then(merit(a).total_cmp(&merit(b)))).ok_or(fault)
}

impl View {
    /// The picture with dark lines, and with its grain smoothed away.
    fn of(&self, picture: &DynamicImage) -> GrayImage {
        let factor = self.side / (picture.width() as f32 * picture.height() as f32).sqrt();
        let mut view = scaled(picture, factor).blur(0.9);
        if self.has_light_lines {
            view.invert();
        }
        view.into_luma8()
    }
}

struct Search {
    picture: GrayImage,
    found: Vec<(Mesh, Reading)>,
}

impl Search {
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
        let mut meshes = meshes_in(view, contrast);
        // Of two grids that are about as clear, the larger comes first.
        let promise = |mesh: &Mesh| mesh.score * mesh.area().powf(0.2);
        meshes.sort_by(|a, b| promise(b).total_cmp(&promise(a)));
        let earlier = self.found.len();
        for mesh in meshes.iter().map(|mesh| mesh.resized(view.dimensions(), self.picture.dimensions())) {
            let is_new = !self.found[earlier..].iter().any(|(known, _)| known.matches(&mesh));
            if is_new && !self.is_over() && self.found.len() < earlier + MAX_READINGS_AT_ONCE {
                let reading = Reading::new(&self.picture, &mesh);
                self.found.push((mesh, reading));
            }
        }
    }
}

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
            found.extend(meshes(view, &lattice));
        }
    }
    found
}
