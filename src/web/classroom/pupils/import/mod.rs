//! Taking in a teacher's list of pupils. The list itself is never stored: the preview's form carries it.

pub mod api;
mod fingerprint;
mod matching;
pub mod page;
mod plan;
mod preview;
mod service;
mod sql;
