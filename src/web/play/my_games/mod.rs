//! The list of a visitor's games.

pub mod edits;
pub mod entry;
pub mod list;
pub mod recent_games;
pub mod sql;
