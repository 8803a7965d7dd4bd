//! A pupil's own list and boards.

pub mod api;
pub mod board;
pub mod hand_in;
pub mod home;
pub mod open_boards;
pub mod poll;
