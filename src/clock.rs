//! Wall-clock time, which is stored and passed around as milliseconds since the Unix epoch.

use time::macros::format_description;
use time::{Date, OffsetDateTime};

pub const DAY_MS: i64 = 86_400_000;

pub fn now_ms() -> i64 {
    (OffsetDateTime::now_utc().unix_timestamp_nanos() / 1_000_000) as i64
}

/// Days since the epoch, in UTC.
pub fn today() -> i64 {
    now_ms() / DAY_MS
}

/// The UTC date of a moment.
pub fn date_of(ms: i64) -> Date {
    OffsetDateTime::from_unix_timestamp(ms / 1000).unwrap_or(OffsetDateTime::UNIX_EPOCH).date()
}

/// The date of a day since the epoch.
pub fn date_of_day(day: i64) -> Date {
    date_of(day * DAY_MS)
}

/// The Monday on or before a day. Day 0 was a Thursday.
pub const fn monday_of(day: i64) -> i64 {
    day - (day + 3).rem_euclid(7)
}

/// Reads `2026-07-16` as days since the epoch.
pub fn parse_day(text: &str) -> Option<i64> {
    let date = Date::parse(text, format_description!("[year]-[month]-[day]")).ok()?;
    Some((date - OffsetDateTime::UNIX_EPOCH.date()).whole_days())
}

/// A date as people read it: `July 16, 2026`.
pub fn long_date(date: Date) -> String {
    format!("{} {}, {}", date.month(), date.day(), date.year())
}

/// A day since the epoch as people read it.
pub fn long_day(day: i64) -> String {
    long_date(date_of(day * DAY_MS))
}

/// For a narrow column: `Jul 16`.
pub fn short_date(date: Date) -> String {
    format!("{:.3} {}", date.month().to_string(), date.day())
}
