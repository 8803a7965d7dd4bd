//! An assignment's due date in words.

use crate::dates::{self, Zone};
use crate::text::{self, Message};
use crate::web::enrollment::{Assignment, Class};

/// The reader's zone serves until the class has one.
pub fn due_text(assignment: &Assignment, class: &Class, reader: &Zone) -> Option<Message> {
    let day = assignment.settings.due_day?;
    let date = text::dates::with_weekday(dates::date_of_day(day));
    let is_past = day < class.zone.as_ref().unwrap_or(reader).today();
    Some(if is_past { t!("assignment-was-due", date = date) } else { t!("assignment-due", date = date) })
}
