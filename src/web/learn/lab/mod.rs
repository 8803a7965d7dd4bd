//! The recursion lab.

pub mod exercises;
pub mod routes;
pub mod samples;
pub mod service;
