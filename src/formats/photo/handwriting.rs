//! Tells handwriting from print, by the network's opinion and by how far a digit strays from the page's print.
//!
//! Evidence is the logarithm of the odds for handwriting, so that its parts add up.

use super::pixels::Filter;
use super::seen::{Seen, Sheet};
use super::statistics::median;
use super::style::Style;
use crate::sudoku::grid::{Cell, CellSet};

/// The network and the traits each count for this much at most, so that either can put the other in doubt.
const MAX_EVIDENCE: f32 = 8.0;
/// With this much, a cell shows that somebody has written on the page.
const PLAIN_EVIDENCE: f32 = 9.0;
/// Print hardly ever gets this much from the network.
const WRITTEN_SHAPE: f32 = 2.0;
/// Against each cell of a page without such a cell.
const UNTOUCHED: f32 = -6.0;
/// The share of printed digits that stray as handwriting does, under a crease or a glare.
const STRAYS: f32 = 0.03;
/// The fewest givens that a puzzle has.
const MIN_PRINTED: usize = 17;
/// Light and focus change across a page, so a digit is compared with this many of the nearest.
const NEIGHBORS: usize = 7;

/// Something in which the printed digits of a page are alike.
struct Trait {
    measure: fn(&Style) -> f32,
    /// The least deviation of print.
    in_print: f32,
    /// The usual deviation of handwriting from print.
    by_hand: f32,
}

const TRAITS: [Trait; 6] = [
    Trait { measure: darkness, in_print: 0.05, by_hand: 0.35 },
    Trait { measure: blueness, in_print: 0.025, by_hand: 0.12 },
    Trait { measure: |style| style.stroke.max(0.01).ln(), in_print: 0.06, by_hand: 0.3 },
    Trait { measure: |style| style.height.max(0.01).ln(), in_print: 0.03, by_hand: 0.22 },
    Trait { measure: |style| style.center[0], in_print: 0.025, by_hand: 0.06 },
    Trait { measure: |style| style.center[1], in_print: 0.015, by_hand: 0.06 },
];

/// For each cell, the chance that its digit is written, if it has one.
pub fn chances(sheet: &Sheet) -> Vec<f32> {
    let mut filled: Vec<Cell> = sheet.cells(Seen::is_filled).iter().collect();
    filled.sort_by(|&a, &b| by_shape(&sheet[a]).total_cmp(&by_shape(&sheet[b])));
    let count = filled.iter().filter(|&&cell| by_shape(&sheet[cell]) < -2.0).count().max(MIN_PRINTED);
    let print: CellSet = filled.into_iter().take(count).collect();
    // A playful typeface looks written in every cell.
    let playfulness = (median(print.iter().map(|cell| by_shape(&sheet[cell]))) + 4.0).max(0.0);
    let by_trait = TRAITS.map(|trait_| trait_.evidence(sheet, print));
    let evidence = |cell: Cell| {
        let parts = [by_shape(&sheet[cell]) - playfulness, by_trait.iter().map(|all| all[cell.index()]).sum()];
        parts.map(|part| part.clamp(-MAX_EVIDENCE, MAX_EVIDENCE)).iter().sum::<f32>()
    };
    let is_touched = sheet.cells(Seen::is_filled).iter().any(|cell| evidence(cell) > PLAIN_EVIDENCE);
    let prior = if is_touched { 0.0 } else { UNTOUCHED };
    // One neat digit on a fresh page is at least in doubt.
    let least = |cell: Cell| if by_shape(&sheet[cell]) - playfulness > WRITTEN_SHAPE { -0.5 } else { f32::MIN };
    Cell::all().map(|cell| 1.0 / (1.0 + (-(evidence(cell) + prior).max(least(cell))).exp())).collect()
}

fn by_shape(seen: &Seen) -> f32 {
    (seen.by_hand().max(f32::MIN_POSITIVE) / seen.printed().max(f32::MIN_POSITIVE)).ln().clamp(-20.0, 20.0)
}

impl Trait {
    fn evidence(&self, sheet: &Sheet, print: CellSet) -> Vec<f32> {
        let measures: Vec<f32> = sheet.0.iter().map(|seen| (self.measure)(&seen.style)).collect();
        let deviation = |cell: Cell| {
            let mut others: Vec<Cell> = (print - CellSet::only(cell)).iter().collect();
            others
                .sort_by_key(|other| other.row().abs_diff(cell.row()).pow(2) + other.col().abs_diff(cell.col()).pow(2));
            measures[cell.index()] - median(others.iter().take(NEIGHBORS).map(|other| measures[other.index()]))
        };
        let deviations: Vec<f32> = Cell::all().map(deviation).collect();
        let in_print = (1.5 * median(print.iter().map(|cell| deviations[cell.index()].abs()))).max(self.in_print);
        let by_hand = self.by_hand.max(in_print);
        let evidence = |deviation: &f32| {
            let density = |spread: f32| -0.5 * (deviation / spread).powi(2) - spread.ln();
            -((1.0 - STRAYS) * (density(in_print) - density(by_hand)).exp() + STRAYS).ln()
        };
        deviations.iter().map(evidence).collect()
    }
}

/// The logarithm of the share of light that the ink takes, which a shadow does not change.
fn darkness(style: &Style) -> f32 {
    let [paper, ink] = [style.paper, style.ink].map(|color| Filter::GRAY.level(color));
    (style.contrast().max(1.0) / paper.max(ink).max(1.0)).ln()
}

fn blueness(style: &Style) -> f32 {
    let share = |part: usize| style.ink[part] / style.paper[part].max(1.0);
    share(2) - share(0)
}
