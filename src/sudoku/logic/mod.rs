//! Solving the way people do: one step at a time, each with its reason.

mod assess;
pub mod classic;
pub mod expert;
mod finders;
mod grade;
pub mod hint;
mod human_time;
mod position;
mod reason;
pub mod review;
mod start;
mod step;
mod technique;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod variant_tests;

pub use assess::{Assessment, assess, hardest_of, min_givens};
pub use grade::{Grade, Rating};
pub use position::Position;
pub use reason::*;
pub use start::{Marking, Start};
pub use step::Step;
pub use technique::Technique;
