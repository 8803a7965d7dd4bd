//! Follows the lines outward from one cell, corner by corner.
//!
//! Each corner is expected where its neighbors suggest, so the lattice bends with the paper.

use std::collections::{BTreeMap, VecDeque};

use image::GrayImage;
use nalgebra::{Matrix6, Matrix6x2};

use super::lines::{self, MIN_DEPTH};
use super::point::{Frame, Point};

/// A column and a row of corners. The first cell has its top left corner at (0, 0).
pub type Index = (i32, i32);

pub const FIRST_CORNERS: [Index; 4] = [(0, 0), (1, 0), (1, 1), (0, 1)];
/// A place is a quadratic in its column and row.
const TERMS: usize = 6;
/// Holds the lattice straight until enough corners show a bend.
const STIFFNESS: f64 = 2.0;

pub struct Lattice(pub BTreeMap<Index, Point>);

impl Lattice {
    /// As far as a grid with `side` cells along a side may reach. Nothing if the seed lacks a line around it, or has
    /// one through it.
    pub fn grow(picture: &GrayImage, seed: Frame, side: i32) -> Option<Self> {
        let span = 1 - side..=side;
        let corners = FIRST_CORNERS
            .map(|(col, row)| lines::snap(picture, Frame { corner: seed.at(col as f32, row as f32), ..seed }));
        let faintest =
            (0..4).map(|side| lines::depth(picture, corners[side], corners[(side + 1) % 4])).fold(f32::MAX, f32::min);
        let middle = |side: usize| corners[side].toward(corners[(side + 1) % 4], 0.5);
        let is_split = (0..2).any(|side| lines::depth(picture, middle(side), middle(side + 2)) > 0.4 * faintest);
        if faintest < MIN_DEPTH || is_split {
            return None;
        }
        let min_depth = MIN_DEPTH.max(0.15 * faintest);
        let mut lattice = Self(FIRST_CORNERS.into_iter().zip(corners).collect());
        // A corner that fails is tried again whenever it gets another neighbor.
        let mut waiting: VecDeque<Index> = FIRST_CORNERS.into_iter().flat_map(neighbors).collect();
        while let Some(index) = waiting.pop_front() {
            if lattice.0.contains_key(&index) || !span.contains(&index.0) || !span.contains(&index.1) {
                continue;
            }
            let Some(frame) =
                lattice.expected(index).filter(|frame| (0.4..2.5).contains(&(frame.size() / seed.size())))
            else {
                continue;
            };
            let corner = lines::snap(picture, frame);
            let is_joined = |neighbor| {
                lattice.0.get(&neighbor).is_some_and(|&from| lines::depth(picture, from, corner) >= min_depth)
            };
            if neighbors(index).into_iter().any(is_joined) {
                lattice.0.insert(index, corner);
                waiting.extend(neighbors(index));
            }
        }
        Some(lattice)
    }

    /// The corners of the cells, if this is a lattice of boxes. Thin lines that are hard to follow then need not be.
    pub fn divided(&self, picture: &GrayImage) -> Self {
        let mut cells = BTreeMap::new();
        for (col, row) in (-2..=2).flat_map(|row| (-2..=2).map(move |col| (col, row))) {
            let corners = FIRST_CORNERS.map(|(right, down)| self.0.get(&(col + right, row + down)).copied());
            let [Some(a), Some(b), Some(c), Some(d)] = corners else { continue };
            let cell = Frame::between([a, b, c, d]).middle_ninth();
            for (right, down) in (-1..=2).flat_map(|down| (-1..=2).map(move |right| (right, down))) {
                let frame = Frame { corner: cell.at(right as f32, down as f32), ..cell };
                cells.entry((3 * col + right, 3 * row + down)).or_insert_with(|| lines::snap(picture, frame));
            }
        }
        Self(cells)
    }

    /// Where the other corners put this one. A gently bent lattice is fitted to them, and the nearest count most.
    pub fn expected(&self, index: Index) -> Option<Frame> {
        let (mut products, mut places) = ([[0.0; TERMS]; TERMS], [[0.0; TERMS]; 2]);
        for (other, place) in self.0.iter().filter(|(other, _)| **other != index) {
            let (x, y) = (f64::from(other.0 - index.0), f64::from(other.1 - index.1));
            let weight = (1.0 + (x * x + y * y) / 6.0).powi(-3);
            let terms = [1.0, x, y, x * x, x * y, y * y];
            for row in 0..TERMS {
                let weighted = weight * terms[row];
                (0..=row).for_each(|col| products[col][row] += weighted * terms[col]);
                places[0][row] += weighted * f64::from(place.x);
                places[1][row] += weighted * f64::from(place.y);
            }
        }
        (3..TERMS).for_each(|bend| products[bend][bend] += STIFFNESS);
        // The Cholesky method reads only the lower half of the products.
        let fit = Matrix6::from(products).cholesky()?.solve(&Matrix6x2::from(places));
        let [corner, right, down] = [0, 1, 2].map(|term| Point { x: fit[(term, 0)] as f32, y: fit[(term, 1)] as f32 });
        Some(Frame { corner, right, down }).filter(|frame| frame.is_squarish())
    }
}

const fn neighbors((col, row): Index) -> [Index; 4] {
    [(col + 1, row), (col, row + 1), (col - 1, row), (col, row - 1)]
}
