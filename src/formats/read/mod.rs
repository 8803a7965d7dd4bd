//! Reads puzzles from any supported file. The format is recognized by the content.
//!
//! `file` picks a reader. Text goes line by line through `text`, which asks `table`, `variants`, `one_line` and
//! `row` what a line is. Rows collect in a `block`, where `nines` finds the nine rows of each grid and
//! `band` its nine columns.

mod answers;
mod band;
mod block;
mod cells;
mod decode;
mod entry;
mod file;
mod json;
mod killer_rows;
mod killers;
mod links;
mod nines;
mod one_line;
mod progress;
mod row;
mod separated;
mod table;
#[cfg(test)]
pub(super) mod tests;
mod text;
mod typed;
mod variants;
mod workbook;
mod xml;

pub use self::decode::to_utf8;
pub use self::entry::{Entry, Pause, Place};
pub use self::file::{each_entry, each_entry_pausing};
pub use self::progress::Progress;
pub use self::workbook::first_sheet;

/// A regular expression that is compiled on first use.
macro_rules! pattern {
    ($text:expr) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($text).expect("the pattern is valid"));
        &*PATTERN
    }};
}
use pattern;
