//! Bounds on Sudoku work and on large answers.

pub mod queues;
pub mod response_budget;
pub mod turns;
