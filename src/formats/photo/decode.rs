//! Turns a file into a gray picture of bounded size.

use std::io::Cursor;

use image::imageops::FilterType;
use image::metadata::Orientation;
use image::{DynamicImage, GrayAlphaImage, GrayImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};
use memchr::memmem;

use super::error::{MAX_BYTES, MAX_PIXELS, MIN_SIDE, PhotoError};
use super::file_type::format_of;

/// A larger picture is shrunk to this many pixels at most.
const KEPT_PIXELS: f32 = 4e6;
const MAX_DECODED_BYTES: u64 = 4 * MAX_PIXELS;

/// The picture, upright. A transparent one comes on white and on black, since its ink may be either.
pub fn gray_pictures(bytes: &[u8]) -> Result<Vec<DynamicImage>, PhotoError> {
    let (picture, orientation) = decode(bytes)?;
    let finish = |gray: GrayImage| {
        let shrink = (gray.len() as f32 / KEPT_PIXELS).sqrt().ceil();
        let mut gray = DynamicImage::from(gray);
        if shrink > 1.0 {
            gray = scaled(&gray, 1.0 / shrink);
        }
        gray.apply_orientation(orientation);
        gray
    };
    if !picture.has_alpha() {
        return Ok(vec![finish(picture.into_luma8())]);
    }
    let picture = picture.into_luma_alpha8();
    let is_opaque = picture.as_chunks().0.iter().all(|&[_, alpha]| alpha == u8::MAX);
    let backdrops: &[u8] = if is_opaque { &[u8::MAX] } else { &[u8::MAX, 0] };
    Ok(backdrops.iter().map(|&backdrop| finish(laid_on(&picture, backdrop))).collect())
}

pub fn scaled(picture: &DynamicImage, factor: f32) -> DynamicImage {
    let [width, height] = [picture.width(), picture.height()].map(|side| ((side as f32 * factor) as u32).max(1));
    // A thumbnail is quicker, but it averages whole pixels, which is coarse for a small change.
    if factor <= 0.6 {
        picture.thumbnail_exact(width, height)
    } else {
        picture.resize_exact(width, height, FilterType::Triangle)
    }
}

fn decode(bytes: &[u8]) -> Result<(DynamicImage, Orientation), PhotoError> {
    if bytes.len() > MAX_BYTES {
        return Err(PhotoError::TooManyBytes);
    }
    let format = format_of(bytes)?;
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_DECODED_BYTES);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(cause)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(PhotoError::TooManyPixels);
    }
    if decoder.total_bytes() > MAX_DECODED_BYTES {
        return Err(PhotoError::TooDeep);
    }
    if width.min(height) < MIN_SIDE {
        return Err(PhotoError::TooSmall);
    }
    if format == ImageFormat::Jpeg && !is_whole_jpeg(bytes) {
        return Err(PhotoError::Damaged);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    Ok((DynamicImage::from_decoder(decoder).map_err(cause)?, orientation))
}

fn cause(error: ImageError) -> PhotoError {
    match error {
        ImageError::Limits(_) => PhotoError::TooManyPixels,
        ImageError::Unsupported(_) => PhotoError::RareEncoding,
        _ => PhotoError::Damaged,
    }
}

/// The decoder fills what is missing with gray, and so would hide givens.
///
/// The end marker counts only after the pixels start, because a preview in the header has one of its own.
fn is_whole_jpeg(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xDA;
    const END: [u8; 2] = [0xFF, 0xD9];
    let mut rest = bytes.get(2..).unwrap_or_default();
    loop {
        rest = match *rest {
            [0xFF, START_OF_SCAN, ..] => return memmem::find(rest, &END).is_some(),
            [0xFF, 0xC0..=0xFE, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default()
            }
            [_, ..] => &rest[1..],
            [] => return false,
        };
    }
}

fn laid_on(picture: &GrayAlphaImage, backdrop: u8) -> GrayImage {
    let mut gray = GrayImage::new(picture.width(), picture.height());
    for (pixel, &[level, alpha]) in gray.iter_mut().zip(picture.as_chunks().0) {
        let (level, alpha) = (u16::from(level), u16::from(alpha));
        *pixel = ((level * alpha + u16::from(backdrop) * (255 - alpha)) / 255) as u8;
    }
    gray
}
