//! The classes that a browser is a pupil in, and what they allow. Any page may need that, so it comes before them all.

mod allowed_help;
mod assignment;
mod assignment_title;
mod class;
pub mod class_code;
mod class_events;
mod class_link;
mod class_state;
mod classwork;
mod help_rules;
mod merged_copies;
mod pupil_sessions;
mod sql;
mod switches;
mod work_match;
mod work_sql;

pub use allowed_help::AllowedHelp;
pub use assignment::{Assignment, AssignmentSettings, Audience};
pub use assignment_title::AssignmentTitle;
pub use class::Class;
pub(crate) use class::class_columns;
pub use class_events::{ClassEvent, ClassEvents, SavedMove};
pub use class_link::{ClassBoard, ClassLink};
pub use class_state::{ClassState, Ending};
pub use classwork::{Classwork, PupilPuzzle};
pub use help_rules::{HelpKind, HelpLimits, HelpRules};
pub use merged_copies::exchange_copies;
pub use pupil_sessions::PupilSessions;
pub use sql::Enrollment;
pub use switches::{Switch, Switches};
