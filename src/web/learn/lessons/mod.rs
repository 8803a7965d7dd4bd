//! Rules & Strategies, and a lesson for each technique.

pub mod diagram;
pub mod exercises;
pub mod routes;
pub mod texts;
pub mod wrong_answers;
