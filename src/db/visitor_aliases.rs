//! Linked devices keep their own cookies. An alias leads from each to the visitor whose rows they share.

use sqlx::SqliteExecutor;

/// SQL for the visitor that the cookie in a parameter stands for. A plain `?` must be bound twice.
///
/// It is part of each statement, so that a write cannot land on the old visitor while devices are being linked.
macro_rules! visitor_of {
    ($parameter:literal) => {
        concat!("coalesce((SELECT visitor FROM visitor_aliases WHERE alias = ", $parameter, "), ", $parameter, ")")
    };
}
pub(crate) use visitor_of;

pub async fn visitor_for(executor: impl SqliteExecutor<'_>, cookie: &str) -> sqlx::Result<String> {
    sqlx::query_scalar(concat!("SELECT ", visitor_of!("?1"))).bind(cookie).fetch_one(executor).await
}
