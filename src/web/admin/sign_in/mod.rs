//! Who is an admin.

pub mod auth;
pub mod page;
pub mod page_auth;
pub mod routes;
pub mod sessions;
