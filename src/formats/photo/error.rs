//! The limits, and why a picture is refused.

pub const MAX_BYTES: usize = 20 << 20;
pub const MAX_PIXELS: u64 = 50_000_000;
/// Ten pixels for each cell.
pub const MIN_SIDE: u32 = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PhotoError {
    #[error("A picture may have {} MB at most. Crop it to the grid, or save it as a smaller JPEG.", MAX_BYTES >> 20)]
    TooManyBytes,
    #[error("A picture may have {} megapixels at most. Crop it to the grid, or shrink it.", MAX_PIXELS / 1_000_000)]
    TooManyPixels,
    #[error("This picture has 16 bits for each color, which is too many at its size. Save it as a JPEG.")]
    TooDeep,
    #[error("This picture is too small to read. It needs at least {MIN_SIDE} pixels on each side.")]
    TooSmall,
    #[error("This is a PDF, which cannot be read. Take a screenshot of the puzzle, and use that.")]
    Pdf,
    #[error("This picture is in the {0} format, which cannot be read. Save it as a JPEG, or take a screenshot of it.")]
    OtherFormat(&'static str),
    #[error("This file is not a JPEG, PNG or WebP picture.")]
    NoPicture,
    #[error("This picture is damaged or cut off. Save it again, or take a new one.")]
    Damaged,
    #[error("This picture is stored in a rare way that cannot be read. Take a screenshot of it, and use that.")]
    RareEncoding,
    #[error(
        "No classic 9×9 grid was found in this picture. Lay the page flat in even light, hold the camera straight above it, \
        and let the whole grid fill most of the picture."
    )]
    NoGrid,
    #[error(
        "This picture has a grid, but too few printed digits could be read in it. \
        If it is a classic Sudoku, take a sharper picture from closer up."
    )]
    NoDigits,
}

impl PhotoError {
    pub const fn is_too_large(&self) -> bool {
        matches!(self, Self::TooManyBytes | Self::TooManyPixels | Self::TooDeep)
    }
}
