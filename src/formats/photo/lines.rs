//! Measures dark lines where a grid should have them.
//!
//! Brightness is averaged along the line, so one that is too faint for any threshold still shows.

use image::GrayImage;

use super::point::{Frame, Point};

/// The step across a line, as a share of a cell.
const STEP: f32 = 1.0 / 32.0;
/// Paper is looked for up to this many steps to either side of a line.
const FLANK: usize = 5;
/// A corner may move by this many steps.
const REACH: usize = 7;
/// In gray levels. Anything fainter is no line.
pub const MIN_DEPTH: f32 = 0.8;

/// Moves the frame's corner onto the nearest crossing of lines.
pub fn snap(picture: &GrayImage, Frame { corner, right, down }: Frame) -> Point {
    corner + down * shift(picture, corner, right, down) + right * shift(picture, corner, down, right)
}

/// How much darker than the paper a line between two corners is, in its faintest third.
pub fn depth(picture: &GrayImage, from: Point, to: Point) -> f32 {
    if !is_inside(picture.dimensions(), from.toward(to, 0.5)) {
        return 0.0;
    }
    let along = to - from;
    let across = Point { x: -along.y, y: along.x };
    let third = |shares: [f32; 3]| {
        let profile = profile::<{ 2 * (FLANK + 1) + 1 }>(picture, &shares.map(|share| from + along * share), across);
        profile.windows(2 * FLANK + 1).map(dip).fold(0.0, f32::max)
    };
    third([0.14, 0.22, 0.3]).min(third([0.42, 0.5, 0.58])).min(third([0.7, 0.78, 0.86]))
}

pub fn is_inside((width, height): (u32, u32), Point { x, y }: Point) -> bool {
    (-0.5..width as f32).contains(&x) && (-0.5..height as f32).contains(&y)
}

/// How far across the line lies, in cells.
fn shift(picture: &GrayImage, corner: Point, along: Point, across: Point) -> f32 {
    let [before, after] = [-1.0, 1.0].map(|side| arm(picture, corner, along * side, across));
    let mut best = (MIN_DEPTH.sqrt(), 0.0);
    for (index, (before, after)) in before.into_iter().zip(after).enumerate() {
        let steps = index as f32 - REACH as f32;
        // The roots favor a line that goes on to both sides over a darker stroke on one.
        let score = (before.sqrt() + after.sqrt()) * (1.0 - 0.4 * (steps / REACH as f32).powi(2));
        if score > best.0 {
            best = (score, steps * STEP);
        }
    }
    best.1
}

/// For each step across, the depth of a line that leaves the corner there.
///
/// Its faintest part counts, because digits and pencil marks are darker than a thin line, but have gaps.
fn arm(picture: &GrayImage, corner: Point, along: Point, across: Point) -> [f32; 2 * REACH + 1] {
    let mut depths = [f32::MAX; 2 * REACH + 1];
    for shares in [[0.12, 0.16], [0.22, 0.27], [0.33, 0.37], [0.46, 0.52]] {
        let profile =
            profile::<{ 2 * (FLANK + REACH) + 1 }>(picture, &shares.map(|share| corner + along * share), across);
        depths.iter_mut().zip(profile.windows(2 * FLANK + 1)).for_each(|(depth, part)| *depth = depth.min(dip(part)));
    }
    depths
}

/// The mean brightness of `points`, as they move across the line in `N` steps.
fn profile<const N: usize>(picture: &GrayImage, points: &[Point], across: Point) -> [f32; N] {
    let mut sums = [0.0; N];
    for (index, sum) in sums.iter_mut().enumerate() {
        let offset = across * ((index as f32 - (N / 2) as f32) * STEP);
        for point in points {
            *sum += brightness(picture, point.x + offset.x, point.y + offset.y);
        }
    }
    sums.map(|sum| sum / points.len() as f32)
}

/// How far the middle is below the paper on its darker side. The edge of a shadow or a shaded cell has no dip.
fn dip(profile: &[f32]) -> f32 {
    let lightest = |side: &[f32]| side.iter().copied().fold(0.0, f32::max);
    (lightest(&profile[..FLANK]).min(lightest(&profile[FLANK + 1..])) - profile[FLANK]).max(0.0)
}

/// The nearest pixel. Outside the picture it is white, so that a line along the very edge has paper beyond it.
fn brightness(picture: &GrayImage, x: f32, y: f32) -> f32 {
    let (width, height) = picture.dimensions();
    let (col, row) = ((x + 0.5) as u32, (y + 0.5) as u32);
    let is_inside = x > -0.5 && y > -0.5 && col < width && row < height;
    if is_inside { f32::from(picture.as_raw()[(row * width + col) as usize]) } else { 255.0 }
}
