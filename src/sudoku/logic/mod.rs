//! Solving the way people do: one step at a time, each with its reason.

pub mod classic;
mod finders;
mod grade;
mod position;
mod reason;
mod step;
mod technique;

pub use grade::{Grade, Rating};
pub use position::Position;
pub use reason::*;
pub use step::Step;
pub use technique::Technique;
