//! Dates as people read them.

use jiff::civil::{Date, Weekday};

use super::Message;

/// `July 16, 2026`
pub fn long(date: Date) -> Message {
    t!("date-long", month = date.month(), day = date.day(), year = date.year().to_string())
}

/// For a narrow column: `Jul 16`.
pub fn short(date: Date) -> Message {
    t!("date-short", month = date.month(), day = date.day())
}

/// `July 2026`
pub fn month_and_year(date: Date) -> Message {
    t!("date-month-and-year", month = date.month(), year = date.year().to_string())
}

/// For a calendar's column: `Mo`.
pub fn weekday_initials(weekday: Weekday) -> Message {
    t!("date-weekday-initials", weekday = weekday.to_monday_one_offset())
}

/// `Monday, March 8`
pub fn with_weekday(date: Date) -> Message {
    t!("date-with-weekday", weekday = date.weekday().to_monday_one_offset(), month = date.month(), day = date.day())
}
