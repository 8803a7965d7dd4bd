//! Finds shapes that may be cells. One true cell is enough to start a lattice from.

use image::GrayImage;
use imageproc::contours::{BorderType, find_contours};
use imageproc::contrast::adaptive_threshold;
use imageproc::geometry::contour_area;

use super::point::{Frame, Point};

/// A pixel is compared with those up to this far away.
const NEIGHBORHOOD: u32 = 6;
const MIN_SIZE: f32 = 9.0;
/// A shape is smaller than its cell by about the width of a line.
const LINE_WIDTH: f32 = 4.0;
const MAX_SHAPES: usize = 500;

/// Four-sided patches of paper, the most promising first. Ink is darker than its surroundings by over `contrast`.
pub fn find(picture: &GrayImage, contrast: i32) -> Vec<Frame> {
    let mut shapes: Vec<Frame> = find_contours::<i32>(&adaptive_threshold(picture, NEIGHBORHOOD, contrast))
        .iter()
        .filter(|contour| contour.border_type == BorderType::Outer && contour.points.len() as f32 >= 3.0 * MIN_SIZE)
        .filter_map(|contour| {
            let outline: Vec<Point> =
                contour.points.iter().map(|at| Point { x: at.x as f32, y: at.y as f32 }).collect();
            as_cell(corners(&outline)?, contour_area(&contour.points) as f32)
        })
        .collect();
    shapes.sort_by(|a, b| b.size().total_cmp(&a.size()));
    shapes.truncate(MAX_SHAPES);
    let mut rated: Vec<(f32, Frame)> = shapes.iter().map(|&shape| (promise(shape, &shapes), shape)).collect();
    rated.sort_by(|a, b| b.0.total_cmp(&a.0));
    rated.into_iter().map(|(_, shape)| shape).collect()
}

/// A large shape among others of its size is likely a cell of the main grid.
fn promise(shape: Frame, shapes: &[Frame]) -> f32 {
    shape.size() * shapes.iter().filter(|&&other| shape.is_near(other)).count() as f32
}

/// The ends of the longest diagonal, and the points farthest from it on either side. They come clockwise.
fn corners(outline: &[Point]) -> Option<[Point; 4]> {
    let farthest =
        |measure: &dyn Fn(Point) -> f32| outline.iter().copied().max_by(|&a, &b| measure(a).total_cmp(&measure(b)));
    let center = outline.iter().fold(Point::default(), |sum, &point| sum + point) * (1.0 / outline.len() as f32);
    let first = farthest(&|point| (point - center).length())?;
    let third = farthest(&|point| (point - first).length())?;
    let second = farthest(&|point| (point - first).cross(third - first))?;
    let fourth = farthest(&|point| (third - first).cross(point - first))?;
    Some([first, second, third, fourth])
}

fn as_cell(mut corners: [Point; 4], area: f32) -> Option<Frame> {
    // Starting at the top left keeps an upright grid upright.
    let top_left = (0..4).min_by(|&a, &b| (corners[a].x + corners[a].y).total_cmp(&(corners[b].x + corners[b].y)))?;
    corners.rotate_left(top_left);
    let [a, b, c, d] = corners;
    let inside = Frame::between(corners);
    let size = inside.size();
    let is_parallel = ((b - a) - (c - d)).length() < 0.25 * size;
    let fills_its_corners = (0.8..1.25).contains(&(area / (size * size)));
    if size < MIN_SIZE || !is_parallel || !fills_its_corners || !inside.is_squarish() {
        return None;
    }
    let margin = LINE_WIDTH / 2.0 / size;
    let growth = 1.0 + 2.0 * margin;
    Some(Frame { corner: inside.at(-margin, -margin), right: inside.right * growth, down: inside.down * growth })
}
