//! The files that the Share dialog offers.

use crate::formats::write::Format;
use crate::text::Message;

/// Each with its value in an address, and its name.
pub fn downloads() -> [(Format, &'static str, Message); 6] {
    [
        (Format::Line, "line", t!("puzzle-download-line")),
        (Format::Grid, "grid", t!("puzzle-download-grid")),
        (Format::Sdk, "sdk", t!("puzzle-download-sdk")),
        (Format::Json, "json", t!("puzzle-download-json")),
        (Format::Solo, "solo", t!("puzzle-download-solo")),
        (Format::Svg, "svg", t!("puzzle-download-svg")),
    ]
}
