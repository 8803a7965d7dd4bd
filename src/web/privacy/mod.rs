//! Exporting, erasing and the end of idle data.

mod export_sql;
mod retention;
mod routes;

pub use retention::delete_idle;
pub use routes::routes;
