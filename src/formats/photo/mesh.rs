//! Picks the ten by ten corners of a grid out of a lattice, and straightens the picture between them.

use image::{GrayImage, RgbImage};
use imageproc::geometric_transformations::{Border, Interpolation, warp_into_with};

use super::even::evened;
use super::lattice::{Index, Lattice};
use super::lines;
use super::point::Point;
use super::statistics::median;

/// The share of its lines that a grid must show.
const MIN_SHARE: f32 = 0.6;
/// A placing with this share of the best one's score is read too, and its digits decide.
const RIVAL_SHARE: f32 = 0.96;
const MAX_PLACINGS: usize = 3;
const MAX_UPRIGHT_SLOPE: f32 = 0.015;

pub struct Mesh {
    /// By rows.
    corners: [[Point; 10]; 10],
    /// How well the picture's lines bear it out.
    pub score: f32,
}

/// The line from a corner to the next one.
struct Side {
    start: Index,
    is_level: bool,
    depth: f32,
}

/// The likeliest grids in a lattice, which may have run on into a frame or a second grid.
pub fn meshes(picture: &GrayImage, lattice: &Lattice) -> Vec<Mesh> {
    let mut sides = Vec::new();
    for (&(col, row), &from) in &lattice.0 {
        for (end, is_level) in [((col + 1, row), true), ((col, row + 1), false)] {
            let depth = lattice.0.get(&end).map(|&to| lines::depth(picture, from, to));
            sides.extend(depth.map(|depth| Side { start: (col, row), is_level, depth }));
        }
    }
    sides.sort_by(|a, b| b.depth.total_cmp(&a.depth));
    // A grid has 72 thick sides and 108 thin ones.
    let Some(thin) = sides.get(120).map(|side| side.depth.max(lines::MIN_DEPTH)) else { return Vec::new() };
    let origins = (-8..=0).flat_map(|row| (-8..=0).map(move |col| (col, row)));
    let mut placings: Vec<(f32, Index)> = origins.map(|origin| (score(&sides, origin, thin), origin)).collect();
    placings.sort_by(|a, b| b.0.total_cmp(&a.0));
    let least = MIN_SHARE.max(placings[0].0 * RIVAL_SHARE);
    let good = placings.iter().take(MAX_PLACINGS).filter(|(score, _)| *score >= least);
    good.filter_map(|&(score, origin)| Some(Mesh { corners: corners_at(picture, lattice, origin)?, score })).collect()
}

/// About 1 for a grid at `origin` that has all its lines, and a little more if its box lines are the darker ones.
fn score(sides: &[Side], origin: Index, thin: f32) -> f32 {
    let worth = |side: &Side| {
        let (col, row) = (side.start.0 - origin.0, side.start.1 - origin.1);
        let (line, part) = if side.is_level { (row, col) } else { (col, row) };
        let (presence, thickness) = ((2.0 * side.depth / thin).min(1.0), (side.depth / thin - 1.0).clamp(0.0, 1.0));
        match (line, part) {
            // The border may be cropped away, or never drawn.
            (0 | 9, 0..9) => 0.5 * presence + 0.2 * thickness,
            (3 | 6, 0..9) => presence + 0.2 * thickness,
            (1..9, 0..9) => presence,
            _ => 0.0,
        }
    };
    sides.iter().map(worth).sum::<f32>() / (144.0 + 0.5 * 36.0)
}

/// Places every corner again from its neighbors in the grid. Interpolates missing points and corrects outliers.
fn corners_at(picture: &GrayImage, lattice: &Lattice, origin: Index) -> Option<[[Point; 10]; 10]> {
    let indexes = || (0..10).flat_map(|row| (0..10).map(move |col| (col, row)));
    let found = |(col, row): Index| Some(((col, row), *lattice.0.get(&(origin.0 + col, origin.1 + row))?));
    // The border is placed from the inside, because the lattice may have taken a row of print for it.
    let is_inner = |(col, row): &Index| (1..9).contains(col) && (1..9).contains(row);
    let mut grid = Lattice(indexes().filter(is_inner).filter_map(found).collect());
    for _ in 0..2 {
        let placed = |index| Some((index, lines::snap(picture, grid.expected(index)?)));
        grid = Lattice(indexes().map(placed).collect::<Option<_>>()?);
    }
    Some(std::array::from_fn(|row| std::array::from_fn(|col| grid.0[&(col as i32, row as i32)])))
}

impl Mesh {
    /// The even, upright grid that most corners agree on, if there is one.
    pub fn evened(&self) -> Option<Self> {
        Some(Self { corners: evened(&self.corners)?, ..*self })
    }

    /// Whether its lines run with the picture's edges, as a screenshot's do.
    pub fn is_upright(&self) -> bool {
        let slope = |steps: &dyn Fn(usize) -> (f32, f32)| median((1..9).map(steps).map(|(off, on)| (off / on).abs()));
        let across = |line: usize| self.corners[line][8] - self.corners[line][1];
        let down = |line: usize| self.corners[8][line] - self.corners[1][line];
        slope(&|line| (across(line).y, across(line).x)).max(slope(&|line| (down(line).x, down(line).y)))
            < MAX_UPRIGHT_SLOPE
    }

    /// The same corners in a copy of the picture that has another size.
    pub fn resized(&self, (width, height): (u32, u32), (new_width, new_height): (u32, u32)) -> Self {
        let moved = |at: f32, from: u32, to: u32| (at + 0.5) * to as f32 / from as f32 - 0.5;
        let corner = |at: Point| Point { x: moved(at.x, width, new_width), y: moved(at.y, height, new_height) };
        Self { corners: self.corners.map(|row| row.map(corner)), ..*self }
    }

    /// The place of a point that is given in cells.
    pub fn at(&self, col: f32, row: f32) -> Point {
        let (left, top) = ((col as usize).min(8), (row as usize).min(8));
        let along = |corners: &[Point; 10]| corners[left].toward(corners[left + 1], col - left as f32);
        along(&self.corners[top]).toward(along(&self.corners[top + 1]), row - top as f32)
    }

    pub fn area(&self) -> f32 {
        (self.corners[9][9] - self.corners[0][0]).cross(self.corners[9][0] - self.corners[0][9]) / 2.0
    }

    pub fn is_around(&self, place: Point) -> bool {
        let outline = [(0, 0), (0, 9), (9, 9), (9, 0), (0, 0)].map(|(row, col)| self.corners[row][col]);
        outline.windows(2).all(|side| (side[1] - side[0]).cross(place - side[0]) > 0.0)
    }

    /// Whether both lie on the same cells.
    pub fn matches(&self, other: &Self) -> bool {
        let (side, other_side) = (self.area().sqrt(), other.area().sqrt());
        ((self.at(4.5, 4.5) - other.at(4.5, 4.5)).length() + (side - other_side).abs()) < 0.6 * side / 9.0
    }

    /// The grid as a square with `cell_side` pixels from line to line.
    pub fn straighten(&self, picture: &RgbImage, cell_side: u32) -> RgbImage {
        let source = |x: f32, y: f32| {
            let place = self.at((x + 0.5) / cell_side as f32, (y + 0.5) / cell_side as f32);
            (place.x, place.y)
        };
        let mut square = RgbImage::new(9 * cell_side, 9 * cell_side);
        warp_into_with(picture, source, Interpolation::Bilinear, Border::Replicate, &mut square);
        square
    }
}
