//! The limits, and why a picture is refused.

use crate::text::Message;

pub const MAX_BYTES: usize = 20 << 20;
/// Its code tables may take 600 times as much in memory.
pub const MAX_LOSSLESS_WEBP_BYTES: usize = 256 << 10;
/// Ten pixels for each cell.
const MIN_SIDE: u32 = 90;

/// The ways to store a picture that differ in the memory that decoding takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Encoding {
    /// As cameras write it.
    PlainJpeg,
    ProgressiveJpeg,
    /// One color after the other.
    LayeredJpeg,
    Png,
    WebP,
}

impl Encoding {
    /// Each comes to 200 MB at most.
    const fn max_megapixels(self) -> u64 {
        match self {
            Self::PlainJpeg => 50,
            Self::ProgressiveJpeg | Self::Png | Self::WebP => 16,
            Self::LayeredJpeg => 8,
        }
    }

    pub fn check_size(self, width: u32, height: u32) -> Result<(), PhotoError> {
        if u64::from(width) * u64::from(height) > self.max_megapixels() * 1_000_000 {
            return Err(PhotoError::TooManyPixels(self));
        }
        if width.min(height) < MIN_SIDE { Err(PhotoError::TooSmall) } else { Ok(()) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhotoError {
    TooManyBytes,
    TooManyPixels(Encoding),
    LosslessWebP,
    TooSmall,
    Pdf,
    OtherFormat(&'static str),
    NoPicture,
    Damaged,
    RareEncoding,
    NoGrid,
    NoDigits,
    Killer,
    Jigsaw,
    /// The number of cells along a side.
    OtherSize(usize),
}

worded_by_message!(PhotoError);

impl std::error::Error for PhotoError {}

impl PhotoError {
    pub fn message(&self) -> Message {
        match self {
            Self::TooManyBytes => t!("photo-too-many-bytes", megabytes = MAX_BYTES >> 20),
            Self::TooManyPixels(encoding) => {
                t!("photo-too-many-pixels", encoding = encoding.to_string(), limit = encoding.max_megapixels())
            }
            Self::LosslessWebP => t!("photo-lossless-webp", kilobytes = MAX_LOSSLESS_WEBP_BYTES >> 10),
            Self::TooSmall => t!("photo-too-small", pixels = MIN_SIDE),
            Self::Pdf => t!("photo-is-pdf"),
            Self::OtherFormat(name) => t!("photo-other-format", format = name),
            Self::NoPicture => t!("photo-no-picture"),
            Self::Damaged => t!("photo-damaged"),
            Self::RareEncoding => t!("photo-rare-encoding"),
            Self::NoGrid => t!("photo-no-grid"),
            Self::NoDigits => t!("photo-no-digits"),
            Self::Killer => t!("photo-is-killer"),
            Self::Jigsaw => t!("photo-is-jigsaw"),
            Self::OtherSize(side) => t!("photo-other-size", side = side),
        }
    }

    pub const fn is_too_large(&self) -> bool {
        matches!(self, Self::TooManyBytes | Self::TooManyPixels(_) | Self::LosslessWebP)
    }
}
