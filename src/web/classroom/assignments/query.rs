//! The assignment that a teacher's page is about.

use serde::Deserialize;

#[derive(Clone, Copy, Deserialize)]
pub struct AssignmentQuery {
    /// Without it, the current one is meant.
    pub assignment: Option<i64>,
}
