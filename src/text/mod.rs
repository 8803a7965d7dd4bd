//! What people read. The sentences are in `locales`, and code holds them as `Message`s until they are written out.

#[macro_use]
mod message;

mod catalog;
pub mod dates;
mod language;
mod lists;
#[cfg(test)]
mod tests;
mod wording;

pub use catalog::Key;
pub use language::Language;
pub use lists::{and, commas, or, semicolons, sentences};
pub use message::{Html, Message, ToValue, Value, verbatim};
