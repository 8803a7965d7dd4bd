//! What was read in one grid.

use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use image::{DynamicImage, RgbImage};

use super::choose::{Choice, choose};
use super::classify::{Classified, classify};
use super::covered::cells_without_lines;
use super::cues::{highlighted, is_evenly_lit};
use super::error::PhotoError;
use super::jigsaw::is_jigsaw;
use super::lines::is_inside;
use super::mesh::Mesh;
use super::network::UNREADABLE;
use super::pixels::gray;
use super::seen::{Seen, Sheet};
use super::style::{CELL_SIDE, style};
use super::{givens, own};
use crate::sudoku::grid::{Cell, CellSet, Grid};

const SHOWN_SIDE: u32 = 540;
const JPEG_QUALITY: u8 = 70;
/// A grid with this many cells of cages is a killer.
const MIN_CAGED: usize = 12;
/// If its givens alone have one solution it takes this many, since pencil marks in a corner look like a sum.
const MIN_CAGED_IN_PUZZLE: usize = 30;

pub struct Reading {
    /// The best reading of the printed givens, which need not be a valid puzzle.
    pub grid: Grid,
    /// The digits that a player has added, right or wrong.
    pub own: Grid,
    /// The cells of either kind that a person should compare with the picture.
    pub doubtful: CellSet,
    /// Those of them where the givens may be other than read.
    pub doubtful_givens: CellSet,
    pub(super) has_one_solution: bool,
    pub(super) is_screenshot: bool,
    /// How many cells clearly hold a digit, less a part of those with other ink.
    pub(super) legibility: f32,
    /// The same for the digits above 6, which a smaller grid lacks.
    pub(super) high_legibility: f32,
    /// Why this grid is no classic Sudoku.
    pub(super) variant: Option<PhotoError>,
    square: DynamicImage,
}

impl Reading {
    pub(super) fn new(picture: &RgbImage, mesh: &Mesh) -> Self {
        let mut square = DynamicImage::from(mesh.straighten(picture, CELL_SIDE as u32));
        let Classified { chances, cells, turns } = classify(&mut square);
        let square = square.into_rgb8();
        let seen = |(cell, chances): (Cell, _)| Seen::new(chances, style(&square, cell, cells.filters[cell.index()]));
        let mut sheet = Sheet::new(Cell::all().zip(chances).map(seen).collect());

        let is_screenshot = mesh.is_upright() && is_evenly_lit(&sheet);
        if is_screenshot {
            sheet.rule_out_faint_handwriting();
        }
        let shares = givens::shares(&sheet, is_screenshot);
        let Choice { grid, doubtful, has_one_solution } = choose(&givens::chances(&sheet, &shares));
        let (own, doubtful_own) = own::read(&sheet, &shares, &grid);

        let gray = gray(&square);
        let cropped = cropped_cells(picture, mesh).map(|cell| turned(cell, turns)).collect();
        // A highlight may have the color of the thin lines.
        let unlined = cells_without_lines(&gray) - if is_screenshot { highlighted(&sheet) } else { CellSet::EMPTY };
        let covered = (cells.blotted | unlined) - grid.filled() - own.filled();
        let doubtful_givens = doubtful | cropped | covered;
        let least_caged = if has_one_solution { MIN_CAGED_IN_PUZZLE } else { MIN_CAGED };
        let variant = if sheet.cells(|seen| seen.is_caged).len() >= least_caged {
            Some(PhotoError::Killer)
        } else {
            is_jigsaw(&gray).then_some(PhotoError::Jigsaw)
        };
        Self {
            grid,
            own,
            doubtful: doubtful_givens | doubtful_own,
            doubtful_givens,
            has_one_solution,
            is_screenshot,
            legibility: sheet.0.iter().map(legibility).sum(),
            high_legibility: sheet.0.iter().filter(|seen| seen.is_filled() && seen.value() > 6).map(legibility).sum(),
            variant,
            square: square.into(),
        }
    }

    /// Whether the givens have one solution, and no cell is in doubt.
    pub const fn is_sure(&self) -> bool {
        self.has_one_solution && self.doubtful.is_empty()
    }

    /// Whether the givens have one solution and are not in doubt, whatever the player's digits are.
    pub const fn has_sure_givens(&self) -> bool {
        self.has_one_solution && self.doubtful_givens.is_empty()
    }

    /// The grid alone and upright, with its cells on an even lattice.
    pub fn straightened_jpeg(&self) -> Vec<u8> {
        let mut shown = self.square.resize_exact(SHOWN_SIDE, SHOWN_SIDE, FilterType::CatmullRom).into_rgb8();
        let (darkest, lightest) =
            shown.iter().fold((u8::MAX, 0), |(low, high), &level| (low.min(level), high.max(level)));
        let range = u32::from(lightest - darkest).max(1);
        shown.iter_mut().for_each(|level| *level = (u32::from(*level - darkest) * 255 / range) as u8);
        let mut jpeg = Vec::new();
        let encoder = JpegEncoder::new_with_quality(&mut jpeg, JPEG_QUALITY);
        DynamicImage::from(shown).write_with_encoder(encoder).expect("a small picture can be written to memory");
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

fn legibility(seen: &Seen) -> f32 {
    seen.digit(seen.value()).powi(4) - 0.5 * seen.chances[UNREADABLE]
}

/// The cells whose middle is not all in the picture. They may look blank and still hold a given.
fn cropped_cells(picture: &RgbImage, mesh: &Mesh) -> impl Iterator<Item = Cell> {
    Cell::all().filter(|cell| {
        [(0.35, 0.35), (0.65, 0.35), (0.35, 0.65), (0.65, 0.65)].into_iter().any(|(right, down)| {
            !is_inside(picture.dimensions(), mesh.at(cell.col() as f32 + right, cell.row() as f32 + down))
        })
    })
}

/// Where a cell is after some quarter turns clockwise.
fn turned(cell: Cell, turns: usize) -> Cell {
    (0..turns).fold(cell, |cell, _| Cell::at(cell.col(), 8 - cell.row()))
}
