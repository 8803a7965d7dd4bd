//! Puzzles that have an id.

pub mod curation_sql;
pub mod finder;
pub mod ids;
pub mod import_sql;
pub mod search_sql;
pub mod service;
pub mod sql;
