//! Makes the pictures that the reader works on.

use image::imageops::FilterType;
use image::{DynamicImage, GrayImage, RgbImage};

/// A larger picture is shrunk to this many pixels at most.
const KEPT_PIXELS: f32 = 4e6;

/// Red, green and blue, from 0 to 255.
pub type Color = [f32; 3];

/// Makes one level of a color, by a weight for each of its parts.
#[derive(Clone, Copy)]
pub struct Filter(pub [f32; 3]);

impl Filter {
    /// By the weights of sRGB.
    pub const GRAY: Self = Self([0.21, 0.72, 0.07]);
    pub const PRIMARIES: [Self; 3] = [Self([1.0, 0.0, 0.0]), Self([0.0, 1.0, 0.0]), Self([0.0, 0.0, 1.0])];

    pub fn level(self, [red, green, blue]: Color) -> f32 {
        self.0[0] * red + self.0[1] * green + self.0[2] * blue
    }

    pub fn inverted(self) -> Self {
        Self(self.0.map(|weight| -weight))
    }
}

/// The picture at the size that is kept. A transparent one comes on white and on black, since its ink may be either.
pub fn versions(picture: DynamicImage) -> Vec<RgbImage> {
    let size = (picture.width(), picture.height());
    let on_backdrops = |is_opaque: bool, lay_on: &dyn Fn(u32) -> RgbImage| {
        [255, 0].into_iter().take(if is_opaque { 1 } else { 2 }).map(lay_on).collect()
    };
    match picture {
        DynamicImage::ImageLuma8(gray) => vec![shrunk(&gray, size, |&[level]| [level.into(); 3])],
        DynamicImage::ImageRgb8(color) => vec![shrunk(&color, size, |rgb: &[u8; 3]| rgb.map(u32::from))],
        other => {
            let color = other.into_rgba8();
            on_backdrops(color.as_chunks::<4>().0.iter().all(|pixel| pixel[3] == u8::MAX), &|backdrop| {
                shrunk(&color, size, |&[red, green, blue, alpha]| {
                    [red, green, blue].map(|level| blend(level, alpha, backdrop))
                })
            })
        }
    }
}

pub fn gray(picture: &RgbImage) -> GrayImage {
    let mut gray = GrayImage::new(picture.width(), picture.height());
    for (level, &[red, green, blue]) in gray.iter_mut().zip(picture.as_chunks().0) {
        *level = ((54 * u32::from(red) + 183 * u32::from(green) + 19 * u32::from(blue)) / 256) as u8;
    }
    gray
}

/// A dark line wherever the brightness changes. It shows a line between a darker cell and a lighter one.
pub fn edges(picture: &GrayImage) -> GrayImage {
    let (width, levels) = (picture.width() as usize, picture.as_raw());
    let mut edges = GrayImage::new(picture.width(), picture.height());
    for (at, edge) in edges.iter_mut().enumerate() {
        let step = |to: usize| levels.get(to).map_or(0, |level| level.abs_diff(levels[at]));
        let steepest =
            step(at + 1).max(step(at.wrapping_sub(1))).max(step(at + width)).max(step(at.wrapping_sub(width)));
        *edge = u8::MAX - (f32::from(steepest).sqrt() * 15.0) as u8;
    }
    edges
}

/// The picture at about this scale.
pub fn scaled(picture: &DynamicImage, factor: f32) -> DynamicImage {
    let [width, height] = [picture.width(), picture.height()].map(|side| ((side as f32 * factor) as u32).max(1));
    match factor {
        // A thumbnail is quicker, but it averages whole pixels, which is coarse for a small change.
        ..0.6 => picture.thumbnail_exact(width, height),
        0.75..1.25 => picture.clone(),
        _ => picture.resize_exact(width, height, FilterType::Triangle),
    }
}

/// Averages square blocks of pixels. For a phone's photo, the library's two passes take longer than all the reading.
fn shrunk<const N: usize>(bytes: &[u8], (width, height): (u32, u32), rgb: impl Fn(&[u8; N]) -> [u32; 3]) -> RgbImage {
    let block = (width as f32 * height as f32 / KEPT_PIXELS).sqrt().ceil() as u32;
    let mut small = RgbImage::new(width / block, height / block);
    let (width, side) = (width as usize, block as usize);
    let add = |sum: [u32; 3], more: [u32; 3]| [sum[0] + more[0], sum[1] + more[1], sum[2] + more[2]];
    let mut sums = vec![[0; 3]; width];
    let rows = small.as_chunks_mut().0.chunks_exact_mut(width / side);
    for (row, band) in rows.zip(bytes.as_chunks().0.chunks_exact(width * side)) {
        sums.fill([0; 3]);
        for pixels in band.chunks_exact(width) {
            sums.iter_mut().zip(pixels).for_each(|(sum, pixel)| *sum = add(*sum, rgb(pixel)));
        }
        for (pixel, sums) in row.iter_mut().zip(sums.chunks_exact(side)) {
            *pixel = sums.iter().copied().fold([0; 3], add).map(|sum| (sum / (block * block)) as u8);
        }
    }
    small
}

fn blend(level: u8, alpha: u8, backdrop: u32) -> u32 {
    (u32::from(level) * u32::from(alpha) + backdrop * u32::from(u8::MAX - alpha)) / 255
}
