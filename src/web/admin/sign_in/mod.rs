//! Who is an admin.

pub mod page;
pub mod page_proof;
pub mod proof;
pub mod routes;
pub mod sessions;
