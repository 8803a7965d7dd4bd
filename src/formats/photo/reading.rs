//! What was read in one grid.

use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use image::{DynamicImage, GrayImage};
use imageproc::contrast::stretch_contrast;
use imageproc::stats::min_max;

use super::choose::{Choice, choose};
use super::classify::{Classified, classify};
use super::covered::cells_without_lines;
use super::lines::is_inside;
use super::mesh::Mesh;
use super::network::{BLANK, CLASSES, UNREADABLE};
use super::patch::SIDE;
use crate::sudoku::grid::{Cell, CellSet, Grid};

const SHOWN_SIDE: u32 = 540;
const JPEG_QUALITY: u8 = 70;

pub struct Reading {
    /// The best reading of the printed givens, which need not be a valid puzzle.
    pub grid: Grid,
    /// The digits that a player has added, right or wrong.
    pub own: Grid,
    /// The cells of either kind that a person should compare with the picture.
    pub doubtful: CellSet,
    pub(super) has_one_solution: bool,
    /// How many cells clearly hold a digit, less a part of those with other ink.
    pub(super) legibility: f32,
    square: DynamicImage,
}

impl Reading {
    pub(super) fn new(picture: &GrayImage, mesh: &Mesh) -> Self {
        // Twice the classifier's size, so that thin strokes do not slip between the samples.
        let mut square = DynamicImage::from(mesh.straighten(picture, 2 * SIDE as u32));
        let Classified { chances, blotted, turns } = classify(&mut square);
        let Choice { grid, doubtful, has_one_solution } = choose(&chances);
        let cropped = cropped_cells(picture, mesh).map(|cell| turned(cell, turns)).collect();
        let covered = (blotted | cells_without_lines(&square.to_luma8())) - grid.filled();
        let doubtful = doubtful | cropped | covered;
        let own = Grid::from_values([0; 81]);
        Self { grid, own, doubtful, has_one_solution, legibility: chances.iter().map(legibility).sum(), square }
    }

    /// Whether the grid has one solution, and no cell is in doubt.
    pub const fn is_sure(&self) -> bool {
        self.has_one_solution && self.doubtful.is_empty()
    }

    /// The grid alone, upright and in gray, with its cells on an even lattice.
    pub fn straightened_jpeg(&self) -> Vec<u8> {
        let mut shown = self.square.resize_exact(SHOWN_SIDE, SHOWN_SIDE, FilterType::CatmullRom).into_luma8();
        let levels = &min_max(&shown)[0];
        if levels.min < levels.max {
            shown = stretch_contrast(&shown, levels.min, levels.max, 0, u8::MAX);
        }
        let mut jpeg = Vec::new();
        let encoder = JpegEncoder::new_with_quality(&mut jpeg, JPEG_QUALITY);
        DynamicImage::from(shown).write_with_encoder(encoder).expect("a small gray picture can be written to memory");
        jpeg
    }
}

/// Leaves out the picture, which must never reach a log.
impl std::fmt::Debug for Reading {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = f.debug_struct("Reading");
        fields.field("grid", &self.grid).field("own", &self.own).field("doubtful", &self.doubtful);
        fields.finish_non_exhaustive()
    }
}

fn legibility(chances: &[f32; CLASSES]) -> f32 {
    let best_digit = chances[BLANK + 1..UNREADABLE].iter().copied().fold(0.0, f32::max);
    best_digit.powi(4) - 0.5 * chances[UNREADABLE]
}

/// The cells whose middle is not all in the picture. They may look blank and still hold a given.
fn cropped_cells(picture: &GrayImage, mesh: &Mesh) -> impl Iterator<Item = Cell> {
    Cell::all().filter(|cell| {
        [(0.35, 0.35), (0.65, 0.35), (0.35, 0.65), (0.65, 0.65)]
            .into_iter()
            .any(|(right, down)| !is_inside(picture, mesh.at(cell.col() as f32 + right, cell.row() as f32 + down)))
    })
}

/// Where a cell is after some quarter turns clockwise.
fn turned(cell: Cell, turns: usize) -> Cell {
    (0..turns).fold(cell, |cell, _| Cell::at(cell.col(), 8 - cell.row()))
}
