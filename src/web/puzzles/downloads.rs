//! The files that the Share dialog offers.

use crate::formats::write::Format;

/// Each with its value in an address, and its name.
pub const DOWNLOADS: [(Format, &str, &str); 6] = [
    (Format::Line, "line", "Line"),
    (Format::Grid, "grid", "Grid"),
    (Format::Sdk, "sdk", ".sdk"),
    (Format::Json, "json", "JSON"),
    (Format::Solo, "solo", "Solo"),
    (Format::Svg, "svg", "SVG"),
];
