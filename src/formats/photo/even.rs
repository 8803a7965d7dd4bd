//! Recognizes the even, upright grid of a screenshot or a scan.
//!
//! Where a line is faint or lost in a shaded cell, a corner may settle on a pencil mark. In such a grid the other
//! corners outvote it.

use super::point::Point;
use super::statistics::median;

/// The share of the corners that must agree, for the columns and for the rows.
const MIN_AGREEING: f32 = 0.6;
/// How far off an agreeing corner may be, in cells.
const TOLERANCE: f32 = 0.045;

/// The corners of the even grid, by rows, if these are one.
pub fn evened(corners: &[[Point; 10]; 10]) -> Option<[[Point; 10]; 10]> {
    let columns = even_lines(|line, along| corners[along][line].x)?;
    let rows = even_lines(|line, along| corners[line][along].y)?;
    Some(rows.map(|y| columns.map(|x| Point { x, y })))
}

/// Where ten evenly spaced lines lie. `place` gives the position of a line at each of its corners.
fn even_lines(place: impl Fn(usize, usize) -> f32) -> Option<[f32; 10]> {
    let corners = |lines: usize| (0..lines).flat_map(|line| (0..10).map(move |along| (line, along)));
    // Lines that are one box apart are equally thick, and so equally displaced.
    let spacing = median(corners(7).map(|(line, along)| (place(line + 3, along) - place(line, along)) / 3.0));
    let starts = || corners(10).map(|(line, along)| place(line, along) - spacing * line as f32);
    let start = median(starts());
    let agreeing = starts().filter(|other| (other - start).abs() < TOLERANCE * spacing).count();
    (agreeing as f32 >= MIN_AGREEING * 100.0).then(|| std::array::from_fn(|line| start + spacing * line as f32))
}
