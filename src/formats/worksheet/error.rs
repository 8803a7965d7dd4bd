//! Why a worksheet cannot be printed.

use crate::formats::qr;
use crate::text::and;

#[derive(Debug, thiserror::Error)]
pub enum WorksheetError {
    #[error(
        "The worksheet's font cannot print {}. It has Latin, Greek and Cyrillic letters. Change the title and try again.",
        and(.0.iter().map(|&character| format!("“{character}” (U+{:04X})", u32::from(character)))).to_string()
    )]
    Unprintable(Vec<char>),
    #[error(transparent)]
    Link(#[from] qr::TooLong),
    #[error("the built-in font is damaged: {0}")]
    Font(String),
}
