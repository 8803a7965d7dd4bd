//! Worksheets as vector PDFs. The same worksheet always gives the same bytes.

mod canvas;
mod document;
mod error;
mod font;
mod layout;
mod pages;
mod sheet;
mod stream;

pub use document::check_title;
pub use error::WorksheetError;
pub use layout::{Paper, Tiling};
pub use sheet::{Entry, Worksheet};
