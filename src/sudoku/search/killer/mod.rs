//! The counter for killers. `rules` says what it knows of a layout, `board` applies that, and `search` guesses.

mod board;
mod rules;
mod search;

pub use self::search::search;
