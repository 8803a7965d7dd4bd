//! HTTP plumbing that knows nothing of Sudoku and keeps no state.

pub mod assets;
pub mod client_ip;
pub mod cookies;
pub mod download;
pub mod extractors;
pub mod form_key;
pub mod language;
pub mod origin;
pub mod paging;
pub mod policy;
