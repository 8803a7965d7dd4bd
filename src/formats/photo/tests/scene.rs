//! Draws printed puzzles, and photographs them. The tests of the command line share this file.

use std::io::Cursor;

use ab_glyph::{Font, FontRef};
use image::{DynamicImage, GrayImage, ImageFormat, Luma, Rgb, RgbImage};
use imageproc::geometric_transformations::{Border, Interpolation, warp_with};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

/// In pixels.
pub const CELL: i32 = 36;
pub const WHITE: u8 = 245;
pub const BLACK: u8 = 20;

pub struct Page(pub GrayImage);

impl Page {
    pub fn blank(width: i32, height: i32) -> Self {
        Self(GrayImage::from_pixel(width as u32, height as u32, Luma([WHITE])))
    }

    /// A puzzle with a margin of one cell.
    pub fn of(puzzle: &str) -> Self {
        let mut page = Self::blank(11 * CELL, 11 * CELL);
        page.grid((CELL, CELL), CELL, puzzle, BLACK);
        page
    }

    pub fn grid(&mut self, (left, top): (i32, i32), cell: i32, puzzle: &str, thin_lines: u8) {
        for line in 0..10 {
            self.fill((left + line * cell, top), (1, 9 * cell), thin_lines);
            self.fill((left, top + line * cell), (9 * cell, 1), thin_lines);
        }
        for line in [0, 3, 6, 9] {
            self.fill((left + line * cell - 1, top - 1), (3, 9 * cell + 3), BLACK);
            self.fill((left - 1, top + line * cell - 1), (9 * cell + 3, 3), BLACK);
        }
        for (index, digit) in (0..).zip(puzzle.chars()).filter(|&(_, digit)| digit != '.') {
            let center = (left + index % 9 * cell + cell / 2, top + index / 9 * cell + cell / 2);
            self.letter(center, cell as f32 * 0.85, digit, BLACK);
        }
    }

    pub fn fill(&mut self, (left, top): (i32, i32), (width, height): (i32, i32), level: u8) {
        (top..top + height).for_each(|y| (left..left + width).for_each(|x| self.paint(x, y, level, 1.0)));
    }

    pub fn letter(&mut self, center: (i32, i32), size: f32, letter: char, level: u8) {
        self.letter_in(dejavu::sans::regular(), center, size, letter, level);
    }

    pub fn letter_in(&mut self, font: &[u8], (x, y): (i32, i32), size: f32, letter: char, level: u8) {
        let font = FontRef::try_from_slice(font).unwrap();
        let Some(outline) = font.outline_glyph(font.glyph_id(letter).with_scale(size)) else { return };
        let bounds = outline.px_bounds();
        let (left, top) = (x - bounds.width() as i32 / 2, y - bounds.height() as i32 / 2);
        outline.draw(|x, y, cover| self.paint(left + x as i32, top + y as i32, level, cover));
    }

    /// Thin strokes through points that are given in tenths of the height.
    pub fn write(&mut self, (left, top): (i32, i32), height: f32, strokes: &[&[(i32, i32)]], level: u8) {
        for ends in strokes.iter().flat_map(|stroke| stroke.windows(2)) {
            for step in 0..=30 {
                let at = |from: i32, to: i32| (from * 30 + (to - from) * step) as f32 * height / 300.0;
                let (x, y) = (at(ends[0].0, ends[1].0), at(ends[0].1, ends[1].1));
                for (right, down) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
                    let cover = (1.0 - (x.fract() - right).abs()) * (1.0 - (y.fract() - down).abs());
                    self.paint(left + (x + right) as i32, top + (y + down) as i32, level, cover);
                }
            }
        }
    }

    /// Rows of small print from this corner.
    pub fn text(&mut self, (left, top): (i32, i32), (columns, rows): (i32, i32)) {
        let letters = "Fill in the 81 cells, so that each row holds 1 to 9. ".chars().cycle();
        for (index, letter) in (0..columns * rows).zip(letters) {
            self.letter((left + index % columns * 10, top + index / columns * 18), 17.0, letter, BLACK);
        }
    }

    fn paint(&mut self, x: i32, y: i32, level: u8, cover: f32) {
        if let Some(Luma([pixel])) = self.0.get_pixel_mut_checked(x as u32, y as u32) {
            *pixel = (f32::from(*pixel) * (1.0 - cover) + f32::from(level) * cover) as u8;
        }
    }

    pub fn screenshot(self) -> DynamicImage {
        self.0.into()
    }

    pub fn photo(self, camera: Camera) -> DynamicImage {
        let (half_width, half_height) = (self.0.width() as f32 / 2.0, self.0.height() as f32 / 2.0);
        let (sin, cos) = camera.degrees.to_radians().sin_cos();
        let zoom = sin.abs() + cos.abs();
        let on_page = |x: f32, y: f32| {
            let (x, y) = (x - half_width, y - half_height);
            let distance = zoom / (1.0 + camera.slant * y / half_height);
            let (x, y) = ((x * cos + y * sin) * distance, (y * cos - x * sin) * distance);
            (x + half_width, y + half_height + camera.curl * (2.5 * x / half_width).sin())
        };
        let mut photo = warp_with(&self.0, on_page, Interpolation::Bilinear, Border::Constant(Luma([90])));
        if camera.blur > 0.0 {
            photo = DynamicImage::from(photo).blur(camera.blur).into_luma8();
        }
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for (x, _, Luma([pixel])) in photo.enumerate_pixels_mut() {
            let light = 1.0 - camera.shade * x as f32 / (2.0 * half_width);
            *pixel = (f32::from(*pixel) * light + random.random_range(-4.0..4.0)) as u8;
        }
        photo.into()
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Camera {
    pub degrees: f32,
    /// How much larger the bottom edge looks than the middle.
    pub slant: f32,
    /// How far the paper bends, in pixels.
    pub curl: f32,
    /// In pixels.
    pub blur: f32,
    /// The share of light that the right edge loses.
    pub shade: f32,
}

/// `draw` gives the red, the green and the blue part, by their numbers.
pub fn in_color(draw: impl Fn(usize) -> DynamicImage) -> DynamicImage {
    let parts = [0, 1, 2].map(|part| draw(part).into_luma8());
    RgbImage::from_fn(parts[0].width(), parts[0].height(), |x, y| Rgb(parts.each_ref().map(|part| part[(x, y)][0])))
        .into()
}

pub fn file(picture: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}
