//! Setting work, and handing it out.

pub mod api;
pub mod copies_sql;
pub mod details;
pub mod due_text;
pub mod form;
pub mod given_work_sql;
pub mod hand_out;
pub mod list;
pub mod query;
pub mod service;
pub mod sql;
pub mod worksheet;
