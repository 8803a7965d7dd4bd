//! Printable worksheets.

mod api;
mod form;
mod routes;
mod service;
mod sheet_puzzles;

pub use form::WorksheetForm;
pub use routes::routes;
pub use service::Worksheets;
