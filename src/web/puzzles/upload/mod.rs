//! Puzzles that are pasted or come as a file.

pub mod chosen;
pub mod form;
pub mod service;
