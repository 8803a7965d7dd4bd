//! A pupil's ways into a class.

pub mod class_access;
pub mod class_code_page;
pub mod join_page;
pub mod routes;
pub mod service;
pub mod sql;
