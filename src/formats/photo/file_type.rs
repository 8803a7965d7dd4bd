//! Tells the type of a picture by its first bytes.

use image::ImageFormat;

use super::error::PhotoError;

/// Whether the file is for this reader. That includes a PDF and the other types that it refuses by name.
pub fn is_picture(bytes: &[u8]) -> bool {
    format_of(bytes) != Err(PhotoError::NoPicture)
}

pub fn format_of(bytes: &[u8]) -> Result<ImageFormat, PhotoError> {
    // Some signatures are only a few letters, such as "BM", and a text may start with those too.
    let is_binary = bytes.iter().take(64).any(|&byte| byte < b'\t');
    let name = match infer::get(bytes).map(|kind| kind.extension()) {
        Some("jpg") => return Ok(ImageFormat::Jpeg),
        Some("png") => return Ok(ImageFormat::Png),
        Some("pdf") => return Err(PhotoError::Pdf),
        _ if !is_binary => return Err(PhotoError::NoPicture),
        Some("webp") => return Ok(ImageFormat::WebP),
        Some("heif") => "HEIC",
        Some("avif") => "AVIF",
        Some("gif") => "GIF",
        Some("bmp") => "BMP",
        Some("tif") => "TIFF",
        Some("cr2") => "Canon raw",
        Some("jxl") => "JPEG XL",
        Some("jxr") => "JPEG XR",
        Some("jp2") => "JPEG 2000",
        Some("psd") => "Photoshop",
        _ => return Err(PhotoError::NoPicture),
    };
    Err(PhotoError::OtherFormat(name))
}
