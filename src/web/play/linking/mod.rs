//! "Continue on another device".

pub mod api;
pub mod routes;
pub mod service;
pub mod sql;
