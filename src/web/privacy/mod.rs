//! Exporting, erasing and the end of idle data.

mod export_sql;
mod retention;
mod routes;
mod service;

pub use retention::Retention;
pub use routes::routes;
