//! The ways in which an app sets the givens apart: a shaded cell, a color, a weight or a size.

use super::network::BLANK;
use super::pixels::{Color, Filter};
use super::seen::Sheet;
use super::statistics::median;
use super::style::Style;
use crate::sudoku::grid::{Cell, CellSet, Clash, Givens};

/// A puzzle has 17 givens or more, but some may be highlighted.
const MIN_GIVENS: usize = 10;
/// Cells whose colors differ by more levels have different shades.
const SAME_SHADE: f32 = 4.0;
/// Inks differ from these shares of the usual contrast on, in brightness and in hue.
const INK_STEP: (f32, f32) = (0.17, 0.13);
/// In a photo, brightness tells nothing, and hues differ from this many levels on.
const PHOTO_HUE_STEP: f32 = 30.0;
/// Digits of one value and one style differ by less than these factors.
const BOLDER: f32 = 1.15;
const TALLER: f32 = 1.18;
/// A smaller factor may be chance, unless several values show it.
const PLAINLY_MORE: f32 = 1.25;

/// What one cue makes of the digits. It cannot tell about those in neither set.
#[derive(Clone, Copy, Debug)]
pub struct Split {
    pub givens: CellSet,
    pub own: CellSet,
}

/// The cues that the printed `digits` show, the most telling first. Each guesses which side has the givens.
pub fn splits(sheet: &Sheet, digits: CellSet, is_screenshot: bool) -> Vec<Split> {
    if !is_screenshot {
        return by_ink(sheet, digits, (f32::INFINITY, PHOTO_HUE_STEP)).into_iter().collect();
    }
    let usual = median(digits.iter().map(|cell| sheet[cell].style.contrast()));
    let ink = by_ink(sheet, digits, (INK_STEP.0 * usual, INK_STEP.1 * usual));
    let shade = by_shade(sheet, digits);
    // A given that an app marks with another ink keeps its shade.
    let shaded = shade.map_or(CellSet::EMPTY, |shade| shade.givens);
    let unmarked = |split: Split| {
        let is_reversed = 2 * (split.own & shaded).len() >= MIN_GIVENS;
        if is_reversed { split } else { Split { own: split.own - shaded, ..split } }
    };
    let plainer = |ink: Option<Split>| shade.into_iter().chain(ink.map(unmarked));
    let known = plainer(ink).find(|split| split.own.len() >= 3);
    // In a small picture, a thinner stroke is paler rather than narrower.
    let paper = median(digits.iter().map(|cell| Filter::GRAY.level(sheet[cell].style.paper)));
    let amount = |style: &Style| style.stroke * (Filter::GRAY.level(style.ink) - paper).abs();
    let of_one_ink = ink.map_or(digits, |ink| ink.givens);
    let by_amount = known.is_none().then(|| by_measure(sheet, of_one_ink, amount, BOLDER)).flatten();
    let weight = by_amount.or_else(|| by_measure(sheet, digits, |style| style.stroke, BOLDER));
    // An ink that only marks a mistake does not make givens of all the other digits.
    let heavy = weight.filter(|_| known.is_none()).map_or(digits, |weight| weight.givens);
    let mut splits: Vec<Split> = plainer(ink.map(|ink| Split { givens: ink.givens & heavy, ..ink })).collect();
    let size = by_measure(sheet, digits, |style| style.height, TALLER);
    // Weight and size are measured less well, so they count only if they bear out a plainer cue.
    let agrees = |split: &Split| known.is_none_or(|known| !split.givens.meets(known.own));
    splits.extend([weight, size].into_iter().flatten().map(unmarked).filter(agrees));
    splits
}

/// The cells of a screenshot that share a shade, other than the commonest.
pub fn highlighted(sheet: &Sheet) -> CellSet {
    let mut shades = shades(sheet);
    shades.sort_by_key(|shade| shade.len());
    shades.into_iter().rev().skip(1).filter(|shade| shade.len() >= 5).fold(CellSet::EMPTY, |all, shade| all | shade)
}

fn shades(sheet: &Sheet) -> Vec<CellSet> {
    groups(CellSet::ALL, |a, b| difference(sheet[a].style.paper, sheet[b].style.paper) <= SAME_SHADE)
}

/// Whether most cells have the very color of many others, as no paper under a lamp has.
pub fn is_evenly_lit(sheet: &Sheet) -> bool {
    let alike = |paper: Color| sheet.cells(|other| difference(paper, other.style.paper) <= 1.0).len();
    sheet.cells(|seen| alike(seen.style.paper) >= 8).len() >= 48
}

/// The givens' shade is all over the grid, and on no blank.
fn by_shade(sheet: &Sheet, digits: CellSet) -> Option<Split> {
    let blanks = sheet.cells(|seen| seen.chances[BLANK] > 0.5);
    // A selected cell's row, column and box reach five boxes, and so do tinted boxes.
    let is_all_over =
        |shade: &CellSet| shade.len() >= MIN_GIVENS && kinds(*shade, |cell| cell.row() / 3 * 3 + cell.col() / 3) >= 7;
    let (main, highlights): (Vec<CellSet>, Vec<CellSet>) = shades(sheet).into_iter().partition(is_all_over);
    let lightness = |shade: CellSet| median(shade.iter().map(|cell| Filter::GRAY.level(sheet[cell].style.paper)));
    let full = main.iter().copied().filter(|shade| !shade.meets(blanks));
    let shaded = full.min_by(|&a, &b| lightness(a).total_cmp(&lightness(b)))?;
    let plain = main.into_iter().find(|&shade| shade != shaded)?;
    let mut split = Split { givens: shaded & digits, own: plain & digits };
    // A highlighted row may keep its givens darker than its other cells.
    let rows = highlights.into_iter().filter(|&shade| shade.meets(blanks) || !is_one_value(sheet, shade));
    let (open, full): (Vec<CellSet>, Vec<CellSet>) =
        rows.filter(|row| row.len() > 1).partition(|row| row.meets(blanks));
    if let ([open], [full]) = (&open[..], &full[..]) {
        split = Split { givens: split.givens | (*full & digits), own: split.own | (*open & digits) };
    }
    Some(split)
}

/// The givens have the strongest and plainest of the common inks.
fn by_ink(sheet: &Sheet, digits: CellSet, (brightness_step, hue_step): (f32, f32)) -> Option<Split> {
    let steps = |a: Cell, b: Cell| {
        let (a, b) = (&sheet[a].style, &sheet[b].style);
        // A thin stroke takes on some of the color of its cell.
        let beyond = |share: f32| {
            let change = [0, 1, 2].map(|part| a.ink[part] - b.ink[part] - share * (a.paper[part] - b.paper[part]));
            (Filter::GRAY.level(change) / brightness_step).hypot(colorfulness(change) / hue_step)
        };
        beyond(0.0).min(beyond(0.25))
    };
    let inks = groups(digits, |a, b| steps(a, b) < 1.0);
    let strength = |ink: CellSet| {
        median(ink.iter().map(|cell| sheet[cell].style.contrast() - colorfulness(sheet[cell].style.ink)))
    };
    let common = inks.iter().copied().filter(|ink| ink.len() >= MIN_GIVENS);
    let mut givens = common.max_by(|&a, &b| strength(a).total_cmp(&strength(b)))?;
    let is_light = |cell: Cell| sheet[cell].style.is_light();
    let (first, mut own) = (givens, CellSet::EMPTY);
    for ink in inks.into_iter().filter(|&ink| ink != first) {
        let is_near = ink.len() < 3 && ink.iter().any(|a| first.iter().any(|b| steps(a, b) < 1.5));
        if is_near {
            givens |= ink;
        } else if ink.len() >= MIN_GIVENS || ink.first().map(is_light) == first.first().map(is_light) {
            own |= without_marked(sheet, digits, ink);
        }
    }
    (givens != digits).then_some(Split { givens, own })
}

/// Digits of one value are compared, since a 1 is not as heavy as an 8. The givens have the larger measure.
fn by_measure(sheet: &Sheet, digits: CellSet, measure: impl Fn(&Style) -> f32, factor: f32) -> Option<Split> {
    let usual = median(digits.iter().map(|cell| sheet[cell].style.contrast()));
    // A faint digit cannot be measured well.
    let clear = digits & sheet.cells(|seen| seen.style.contrast() > 0.4 * usual);
    let of = |cell: Cell| measure(&sheet[cell].style).max(f32::EPSILON).ln();
    let gaps_of = |value: usize| {
        let mut all: Vec<f32> = clear.iter().filter(|&cell| sheet[cell].value() == value).map(of).collect();
        all.sort_by(f32::total_cmp);
        all.windows(2).map(|pair| (pair[0], pair[1])).filter(|(low, high)| high - low > factor.ln()).collect()
    };
    let gaps: Vec<Vec<(f32, f32)>> = (1..=9).map(gaps_of).collect();
    let lowest: Vec<(f32, f32)> = gaps.iter().filter_map(|gaps| gaps.first().copied()).collect();
    lowest.first()?;
    let usual_gap = (median(lowest.iter().map(|gap| gap.0)), median(lowest.iter().map(|gap| gap.1)));
    let share = |cell: Cell, gap: Option<&(f32, f32)>| {
        let (low, high) = gap.unwrap_or(&usual_gap);
        (of(cell) - low) / (high - low)
    };
    // A digit between two gaps is on neither side.
    let gaps_at = |cell: Cell| &gaps[sheet[cell].value() - 1];
    let large: CellSet = clear.iter().filter(|&cell| share(cell, gaps_at(cell).last()) > 0.55).collect();
    // One or two values may be heavier than the rest by their shape, so their gap says less about the rest.
    let is_common = lowest.len() >= 3;
    let most = |cell: Cell| if is_common || !gaps_at(cell).is_empty() { 0.45 } else { 0.2 };
    let small: CellSet = clear.iter().filter(|&cell| share(cell, gaps_at(cell).first()) < most(cell)).collect();
    let is_plain = is_common || usual_gap.1 - usual_gap.0 > PLAINLY_MORE.ln();
    // A few large digits cannot be the givens.
    let maybe_large = if is_plain { clear - small } else { large };
    let (givens, own) = if maybe_large.len() >= MIN_GIVENS { (large, small) } else { (clear - large, large) };
    Some(Split { givens, own: if is_plain { without_marked(sheet, digits, own) } else { CellSet::EMPTY } })
}

/// Apps also mark all the digits of one value, and both digits of a clash. Those may be anybody's.
fn without_marked(sheet: &Sheet, digits: CellSet, style: CellSet) -> CellSet {
    if style.len() > 1 && is_one_value(sheet, style) {
        let value = style.first().map(|cell| sheet[cell].value());
        if (digits - style).iter().all(|cell| Some(sheet[cell].value()) != value) {
            return CellSet::EMPTY;
        }
    }
    let clashing = Clash::cells_of(&Givens::classic(sheet.grid(style)).clashes());
    if clashing == style { CellSet::EMPTY } else { style }
}

fn is_one_value(sheet: &Sheet, cells: CellSet) -> bool {
    kinds(cells, |cell| sheet[cell].value()) == 1
}

/// How many different numbers up to nine the cells have.
fn kinds(cells: CellSet, number: impl Fn(Cell) -> usize) -> u32 {
    cells.iter().fold(0u16, |seen, cell| seen | 1 << number(cell)).count_ones()
}

/// Cells that a chain of alike ones joins are one group, so a gradual change never splits them.
fn groups(cells: CellSet, is_alike: impl Fn(Cell, Cell) -> bool) -> Vec<CellSet> {
    let mut groups: Vec<CellSet> = Vec::new();
    for cell in cells.iter() {
        let joined = groups.extract_if(.., |group| group.iter().any(|other| is_alike(cell, other)));
        let group = joined.fold(CellSet::only(cell), |all, group| all | group);
        groups.push(group);
    }
    groups
}

fn difference(a: Color, b: Color) -> f32 {
    (0..3).map(|part| (a[part] - b[part]).abs()).fold(0.0, f32::max)
}

/// The distance from the gray of the same brightness.
fn colorfulness(color: Color) -> f32 {
    let gray = Filter::GRAY.level(color);
    (color[0] - gray).hypot(color[2] - gray)
}
