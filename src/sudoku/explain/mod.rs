//! Turns a step into sentences and highlights. All wording about steps lives here.

mod chains;
mod coloring;
mod eureka;
mod forcing;
mod nudge;
mod outline;
mod patterns;
mod picture;
mod search;
mod sets;
mod singles;
mod step;
mod sums;
#[cfg(test)]
mod tests;
mod uniqueness;
mod words;

pub use self::nudge::nudge;
pub use self::outline::outline;
pub use self::picture::*;
pub use self::step::{ExplainedStep, explain};
