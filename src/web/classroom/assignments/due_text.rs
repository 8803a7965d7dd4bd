//! An assignment's due date in words.

use crate::dates::{self, Zone};
use crate::web::enrollment::{Assignment, Class};

/// The reader's zone serves until the class has one.
pub fn due_text(assignment: &Assignment, class: &Class, reader: &Zone) -> Option<String> {
    let day = assignment.due_day?;
    let date = dates::date_of_day(day).strftime("%A, %B %-d");
    let is_past = day < class.zone.as_ref().unwrap_or(reader).today();
    Some(if is_past { format!("Was due {date}") } else { format!("Due {date}") })
}
