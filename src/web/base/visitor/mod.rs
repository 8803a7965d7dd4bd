//! Who is asking: their cookie, their time zone and their guesses.

pub mod attempt_limiter;
pub mod cookie;
pub mod guesser;
pub mod time_zone;
