//! Tells what each cell of a straightened grid holds, and which way is up.

use std::sync::LazyLock;

use image::DynamicImage;

use super::covered::has_blot;
use super::network::{BLANK, CLASSES, Network, UNREADABLE};
use super::patch::{Levels, Patch, SIDE};
use super::pixels::Filter;
use super::statistics::ranked;
use crate::sudoku::grid::{Cell, CellSet};

static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(include_bytes!("digits.bin")));

pub struct Classified {
    /// For each cell, the chance of each class.
    pub chances: Vec<[f32; CLASSES]>,
    pub cells: Cells,
    /// How many quarter turns clockwise made the square upright.
    pub turns: usize,
}

pub struct Cells {
    /// Each as ink.
    pub patches: Vec<Patch>,
    /// For each, what makes its ink dark.
    pub filters: Vec<Filter>,
    /// Those with a solid spot. A bold digit has one too.
    pub blotted: CellSet,
}

/// The cell of this rank in darkness sets the standard for ink. It holds a digit, since a puzzle has at least 17.
const USUAL_RANK: usize = 11;
/// In gray levels.
const MIN_INK: f32 = 8.0;

/// Turns the square upright, and reads its cells.
pub fn classify(square: &mut DynamicImage) -> Classified {
    let cells = cut(square);
    let turns = turns_to_upright(&cells.patches);
    (0..turns).for_each(|_| *square = square.rotate90());
    let cells = if turns == 0 { cells } else { cut(square) };
    Classified { chances: NETWORK.chances(&cells.patches), cells, turns }
}

fn cut(square: &DynamicImage) -> Cells {
    let small = square.thumbnail_exact(9 * SIDE as u32, 9 * SIDE as u32).into_rgb8();
    let colors = small.as_chunks::<3>().0;
    let patch = |cell: Cell, filter: Filter| {
        let (left, top) = (cell.col() * SIDE, cell.row() * SIDE);
        Patch::from_fn(|x, y| filter.level(colors[(top + y) * 9 * SIDE + left + x].map(f32::from)))
    };
    let grays: Vec<Patch> = Cell::all().map(|cell| patch(cell, Filter::GRAY)).collect();
    let levels: Vec<Levels> = grays.iter().map(Patch::levels).collect();
    let is_light_ink = levels.iter().map(|cell| cell.light - cell.dark).sum::<f32>() > 0.0;
    let inks = levels.iter().map(|cell| if is_light_ink { cell.light } else { cell.dark });
    let usual_ink = ranked(inks, 80 - USUAL_RANK).max(MIN_INK);
    let filter = |cell: Cell| {
        let in_gray = (Filter::GRAY, levels[cell.index()]);
        let contrast = |(_, levels): &(Filter, Levels)| levels.dark.max(levels.light);
        // A digit on a highlight may differ from it in color more than in brightness.
        let primaries = Filter::PRIMARIES.iter().filter(|_| contrast(&in_gray) < 0.5 * usual_ink);
        let (filter, Levels { dark, light, .. }) = primaries
            .map(|&filter| (filter, patch(cell, filter).levels()))
            .filter(|in_color| contrast(in_color) > (1.5 * contrast(&in_gray)).max(0.3 * usual_ink))
            .max_by(|a, b| contrast(a).total_cmp(&contrast(b)))
            .unwrap_or(in_gray);
        let (ink, opposite) = if is_light_ink { (light, dark) } else { (dark, light) };
        // Apps swap the colors of a selected cell.
        let is_swapped = opposite > 0.25 * usual_ink && opposite > 3.0 * ink;
        if is_light_ink == is_swapped { filter } else { filter.inverted() }
    };
    let filters: Vec<Filter> = Cell::all().map(filter).collect();
    let patches = Cell::all().map(|cell| patch(cell, filters[cell.index()]).as_ink(usual_ink)).collect();
    let is_blotted = |cell: &Cell| has_blot(&grays[cell.index()], levels[cell.index()].paper, usual_ink);
    Cells { patches, filters, blotted: Cell::all().filter(is_blotted).collect() }
}

/// The number of quarter turns clockwise after which the most cells look like printed digits.
fn turns_to_upright(patches: &[Patch]) -> usize {
    const MAX_SAMPLE: usize = 30;
    let mut by_ink: Vec<(f32, &Patch)> = patches.iter().map(|patch| (middle_ink(patch), patch)).collect();
    by_ink.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut sample: Vec<Patch> = by_ink.iter().take(MAX_SAMPLE).map(|(_, patch)| (*patch).clone()).collect();
    let mut best = (0, f32::MIN);
    for turns in 0..4 {
        let digits = NETWORK.chances(&sample).iter().flat_map(|cell| &cell[BLANK + 1..UNREADABLE]).sum();
        if digits > best.1 {
            best = (turns, digits);
        }
        sample = sample.iter().map(Patch::turned).collect();
    }
    best.0
}

fn middle_ink(patch: &Patch) -> f32 {
    let middle = SIDE / 3..SIDE - SIDE / 3;
    middle.clone().map(|y| middle.clone().map(|x| patch.at(x, y)).sum::<f32>()).sum()
}
