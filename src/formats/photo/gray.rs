//! Makes the gray pictures that the reader works on.

use image::imageops::FilterType;
use image::{DynamicImage, GrayImage};

/// A larger picture is shrunk to this many pixels at most.
const KEPT_PIXELS: f32 = 4e6;

/// The picture in gray. A transparent one comes on white and on black, since its ink may be either.
pub fn versions(picture: DynamicImage) -> Vec<GrayImage> {
    let size = (picture.width(), picture.height());
    let on_backdrops = |is_opaque: bool, lay_on: &dyn Fn(u32) -> GrayImage| {
        [255, 0].into_iter().take(if is_opaque { 1 } else { 2 }).map(lay_on).collect()
    };
    match picture {
        DynamicImage::ImageLuma8(gray) => vec![shrunk(&gray, size, |&[level]| level.into())],
        DynamicImage::ImageRgb8(color) => vec![shrunk(&color, size, |&[red, green, blue]| luma(red, green, blue))],
        DynamicImage::ImageRgba8(color) => on_backdrops(is_opaque::<4>(&color), &|backdrop| {
            shrunk(&color, size, |&[red, green, blue, alpha]| blend(luma(red, green, blue), alpha, backdrop))
        }),
        rare => {
            let gray = rare.into_luma_alpha8();
            on_backdrops(is_opaque::<2>(&gray), &|backdrop| {
                shrunk(&gray, size, |&[level, alpha]| blend(level.into(), alpha, backdrop))
            })
        }
    }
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
fn shrunk<const N: usize>(bytes: &[u8], (width, height): (u32, u32), level: impl Fn(&[u8; N]) -> u32) -> GrayImage {
    let block = (width as f32 * height as f32 / KEPT_PIXELS).sqrt().ceil() as u32;
    let mut gray = GrayImage::new(width / block, height / block);
    let (width, side) = (width as usize, block as usize);
    let mut sums = vec![0; width];
    for (row, band) in gray.chunks_exact_mut(width / side).zip(bytes.as_chunks().0.chunks_exact(width * side)) {
        sums.fill(0);
        for pixels in band.chunks_exact(width) {
            sums.iter_mut().zip(pixels).for_each(|(sum, pixel)| *sum += level(pixel));
        }
        for (pixel, sums) in row.iter_mut().zip(sums.chunks_exact(side)) {
            *pixel = (sums.iter().sum::<u32>() / (block * block)) as u8;
        }
    }
    gray
}

fn is_opaque<const N: usize>(bytes: &[u8]) -> bool {
    bytes.as_chunks::<N>().0.iter().all(|pixel| pixel[N - 1] == u8::MAX)
}

/// By the weights of sRGB.
fn luma(red: u8, green: u8, blue: u8) -> u32 {
    (54 * u32::from(red) + 183 * u32::from(green) + 19 * u32::from(blue)) / 256
}

fn blend(level: u32, alpha: u8, backdrop: u32) -> u32 {
    (level * u32::from(alpha) + backdrop * u32::from(u8::MAX - alpha)) / 255
}
