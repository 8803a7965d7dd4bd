//! Progress, needs and results.

pub mod attempts_sql;
pub mod needs;
pub mod needs_sql;
pub mod progress;
pub mod progress_sql;
pub mod results;
pub mod table;
