//! A puzzle from a photo.

pub mod api;
pub mod routes;
pub mod service;
