//! The files that the Share dialog offers.

use crate::formats::write::Format;
use crate::text::Message;

/// Each with its value in an address, and its name.
pub fn downloads() -> [(Format, &'static str, Message); 6] {
    let slugs = ["line", "grid", "sdk", "json", "solo", "svg"];
    slugs.map(|slug| (slug.parse().expect("it names a format"), slug, t!("puzzle-download-{slug}")))
}
