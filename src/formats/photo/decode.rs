//! Checks a file against the limits, and decodes it.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};
use memchr::memmem;

use super::error::{MAX_BYTES, MAX_PIXELS, MIN_SIDE, PhotoError};
use super::file_type::format_of;
use super::gray;

const MAX_DECODED_BYTES: u64 = 4 * MAX_PIXELS;

/// The picture in gray and upright, once for each backdrop that it needs.
pub fn gray_pictures(bytes: &[u8]) -> Result<Vec<DynamicImage>, PhotoError> {
    let (picture, orientation) = decode(bytes)?;
    let mut pictures: Vec<DynamicImage> = gray::versions(picture).into_iter().map(Into::into).collect();
    pictures.iter_mut().for_each(|picture| picture.apply_orientation(orientation));
    Ok(pictures)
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
