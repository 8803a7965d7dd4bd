//! The ids of saved puzzles: a word, the millisecond of saving, and a random number.

use sqlx::SqliteConnection;

use crate::clock::{self, DAY_MS};

/// Nearly 60 bits. Letters would let an admin's search for a word find ids that happen to spell it.
const RANDOM_DIGITS: usize = 18;

pub fn new_id(prefix: &str, created_at: i64) -> String {
    let random = rand::random_range(0..10_u64.pow(RANDOM_DIGITS as u32));
    format!("{prefix}-{created_at}-{random:0RANDOM_DIGITS$}")
}

/// Must run in a write transaction. A save in a millisecond that is taken moves on to the next free one.
/// What was saved under a clock that was far ahead is passed over, or it would misdate every later puzzle.
pub async fn next_free_millisecond(connection: &mut SqliteConnection) -> sqlx::Result<i64> {
    let query =
        sqlx::query_scalar("SELECT max(?1, coalesce(max(created_at), 0) + 1) FROM puzzles WHERE created_at < ?1 + ?2");
    query.bind(clock::now_ms()).bind(DAY_MS).fetch_one(connection).await
}

/// The ids of releases up to 1.1.0 have none, so they can be found by counting.
pub fn has_random_part(id: &str) -> bool {
    id.split('-').nth(2).is_some_and(|random| random.len() == RANDOM_DIGITS)
}

pub fn prefix_of(id: &str) -> &str {
    id.split_once('-').map_or(id, |(prefix, _)| prefix)
}
