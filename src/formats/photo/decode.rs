//! Checks a file against the limits, and decodes it.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbImage};

use super::error::{Encoding, MAX_BYTES, PhotoError};
use super::file_type::format_of;
use super::{jpeg, pixels, webp};

/// For what a PNG unpacks beside its pixels, such as texts and a color profile.
const MAX_EXTRA_BYTES: u64 = 16 << 20;

/// The picture shrunk and upright, once for each backdrop that it needs.
pub fn pictures(bytes: &[u8]) -> Result<Vec<RgbImage>, PhotoError> {
    let (picture, orientation) = decode(bytes)?;
    let upright = |version: RgbImage| {
        let mut version = DynamicImage::from(version);
        version.apply_orientation(orientation);
        version.into_rgb8()
    };
    Ok(pixels::versions(picture).into_iter().map(upright).collect())
}

fn decode(bytes: &[u8]) -> Result<(DynamicImage, Orientation), PhotoError> {
    if bytes.len() > MAX_BYTES {
        return Err(PhotoError::TooManyBytes);
    }
    let format = format_of(bytes)?;
    let encoding = match format {
        ImageFormat::Jpeg => return jpeg::decode(bytes),
        ImageFormat::WebP => webp::check(bytes).map(|()| Encoding::WebP)?,
        _ => Encoding::Png,
    };
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_EXTRA_BYTES);
    reader.limits(limits);
    let cause = |error| match error {
        ImageError::Limits(_) => PhotoError::TooManyPixels(encoding),
        ImageError::Unsupported(_) => PhotoError::RareEncoding,
        _ => PhotoError::Damaged,
    };
    let mut decoder = reader.into_decoder().map_err(cause)?;
    let (width, height) = decoder.dimensions();
    encoding.check_size(width, height)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    Ok((DynamicImage::from_decoder(decoder).map_err(cause)?, orientation))
}
