//! All SQL and nothing else, one file for each group of tables.

pub mod assignments;
mod backup;
pub mod classes;
mod columns;
mod connections;
pub mod dailies;
mod erase;
mod error;
mod game_cache;
pub mod game_lists;
mod game_saves;
pub mod games;
pub mod handovers;
mod inspect;
mod open;
mod permissions;
pub mod personal_data;
pub mod pupil_needs;
pub mod pupil_progress;
pub mod pupil_puzzles;
pub mod pupil_sign_in;
pub mod pupils;
pub mod puzzle_curation;
pub mod puzzle_import;
pub mod puzzle_search;
pub mod puzzles;
mod save_queue;
pub mod status;
pub mod vim;
pub mod visitor_storage;
mod visitors;
pub mod wins;

pub use backup::back_up;
pub use connections::Store;
pub use error::{Error, Outage};
pub use inspect::check;
