//! Play without a network.

mod api;
mod routes;
mod spare_puzzles;

pub use routes::routes;
