//! What every request passes through, and the router.

pub mod body_budget;
pub mod error_page;
pub mod every_request;
pub mod headers;
pub mod rate_limit;
pub mod repeated_forms;
pub mod stack;
