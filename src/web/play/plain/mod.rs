//! Playing without JavaScript.

pub mod board_form;
pub mod game_clock;
pub mod service;
