//! An assignment's due date in words.

use crate::clock;
use crate::store::assignments::Assignment;

pub fn due_text(assignment: &Assignment) -> Option<String> {
    let day = assignment.due_day?;
    let date = clock::date_of(day * clock::DAY_MS);
    // The day is the school's, which may be one behind the server's.
    let words = if day + 1 < clock::today() { "Was due" } else { "Due" };
    Some(format!("{words} {}, {} {}", date.weekday(), date.month(), date.day()))
}
