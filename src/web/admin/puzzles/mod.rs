//! The list of saved puzzles, its import and its export.

pub mod export;
pub mod list;
pub mod search;
pub mod transfer;
