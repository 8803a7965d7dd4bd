//! Tells what each cell of a straightened grid holds, and which way is up.

use std::sync::LazyLock;

use image::DynamicImage;

use super::covered::has_blot;
use super::network::{BLANK, CLASSES, Network, UNREADABLE};
use super::patch::{Levels, Patch, SIDE};
use crate::sudoku::grid::{Cell, CellSet};

static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(include_bytes!("digits.bin")));

pub struct Classified {
    /// For each cell, the chance of each class.
    pub chances: Vec<[f32; CLASSES]>,
    /// The cells with a solid spot. A bold digit has one too.
    pub blotted: CellSet,
    /// How many quarter turns clockwise made the square upright.
    pub turns: usize,
}

/// The cell of this rank in darkness sets the standard for ink. It holds a digit, since a puzzle has at least 17.
const USUAL_RANK: usize = 11;
/// In gray levels.
const MIN_INK: f32 = 8.0;

/// Turns the square upright, and reads its cells.
pub fn classify(square: &mut DynamicImage) -> Classified {
    let (patches, blotted) = cut(square);
    let turns = turns_to_upright(&patches);
    (0..turns).for_each(|_| *square = square.rotate90());
    let (patches, blotted) = if turns == 0 { (patches, blotted) } else { cut(square) };
    Classified { chances: NETWORK.chances(&patches), blotted, turns }
}

/// Each cell as ink, and those that have a blot.
fn cut(square: &DynamicImage) -> (Vec<Patch>, CellSet) {
    let small = square.thumbnail_exact(9 * SIDE as u32, 9 * SIDE as u32).into_luma8().into_raw();
    let patch = |index: usize| {
        let (left, top) = (index % 9 * SIDE, index / 9 * SIDE);
        Patch::from_fn(|x, y| f32::from(small[(top + y) * 9 * SIDE + left + x]))
    };
    let patches: Vec<Patch> = (0..81).map(patch).collect();
    let levels: Vec<Levels> = patches.iter().map(Patch::levels).collect();
    let is_light_ink = levels.iter().map(|cell| cell.light - cell.dark).sum::<f32>() > 0.0;
    let mut inks: Vec<f32> = levels.iter().map(|cell| if is_light_ink { cell.light } else { cell.dark }).collect();
    let usual_ink = inks.select_nth_unstable_by(USUAL_RANK, |a, b| b.total_cmp(a)).1.max(MIN_INK);
    let as_ink = |(patch, cell): (&Patch, &Levels)| {
        let (ink, opposite) = if is_light_ink { (cell.light, cell.dark) } else { (cell.dark, cell.light) };
        // Apps swap the colors of a selected cell.
        let is_swapped = opposite > 0.4 * usual_ink && opposite > 3.0 * ink;
        let sign = if is_light_ink == is_swapped { 1.0 } else { -1.0 };
        Patch(patch.0.map(|pixel| pixel * sign)).as_ink(usual_ink)
    };
    let is_blotted = |cell: &Cell| has_blot(&patches[cell.index()], levels[cell.index()].paper, usual_ink);
    (patches.iter().zip(&levels).map(as_ink).collect(), Cell::all().filter(is_blotted).collect())
}

/// The number of quarter turns clockwise after which the most cells look like digits.
fn turns_to_upright(patches: &[Patch]) -> usize {
    const MAX_SAMPLE: usize = 30;
    let mut by_ink: Vec<(f32, &Patch)> = patches.iter().map(|patch| (middle_ink(patch), patch)).collect();
    by_ink.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut sample: Vec<Patch> = by_ink.iter().take(MAX_SAMPLE).map(|(_, patch)| (*patch).clone()).collect();
    let mut best = (0, f32::MIN);
    for turns in 0..4 {
        let digits = NETWORK.chances(&sample).iter().map(|cell| 1.0 - cell[BLANK] - cell[UNREADABLE]).sum();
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
