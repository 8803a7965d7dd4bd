//! A first lesson that is played.

pub mod first_steps;
pub mod routes;
