//! The puzzles of each day.

mod calendar;
mod record;
mod routes;
mod service;
mod sql;

pub use record::{DailyRecord, Reached};
pub use routes::routes;
pub use service::Dailies;
