//! Reads a classic puzzle from a photo or a screenshot.
//!
//! `decode` makes the `pixels`, in which `seeds` finds shapes like cells. From each, `lattice` follows the `lines`
//! outward, and `mesh` picks the nine rows and columns. `classify` asks the `network` about each `patch`, and `style`
//! measures its ink. `givens` tells whose the digits are, by `handwriting` and an app's `cues`. `choose` asks the
//! solver about the givens, and `own` reads the rest. `search` runs these steps on several views of the picture.

mod choose;
mod classify;
mod covered;
mod cues;
mod decode;
mod error;
mod even;
mod file_type;
mod givens;
mod handwriting;
mod jigsaw;
mod jpeg;
mod lattice;
mod lines;
mod mesh;
mod network;
mod own;
mod patch;
mod pixels;
mod point;
mod reading;
mod search;
mod seeds;
mod seen;
mod size;
mod statistics;
mod style;
#[cfg(test)]
mod tests;
mod webp;

pub use self::error::{MAX_BYTES, PhotoError};
pub use self::file_type::is_picture;
pub use self::reading::Reading;

/// The best reading of the largest grid in a JPEG, PNG or WebP file.
pub fn read(bytes: &[u8]) -> Result<Reading, PhotoError> {
    search::best_reading(&decode::pictures(bytes)?)
}
