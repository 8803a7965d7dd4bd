//! Keeps a fault that hits every request from filling the log.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

const GAP: Duration = Duration::from_secs(10);

/// Lets one line of a kind through in ten seconds.
pub struct LogLimit {
    /// When the last line was let through, and how many were held back since.
    state: Mutex<(Option<Instant>, u64)>,
}

impl LogLimit {
    pub const fn new() -> Self {
        Self { state: Mutex::new((None, 0)) }
    }

    /// `write` gets the count of lines that were held back.
    pub fn log(&self, write: impl FnOnce(u64)) {
        let mut state = self.state.lock();
        let (last, skipped) = *state;
        if last.is_some_and(|last| last.elapsed() < GAP) {
            state.1 += 1;
            return;
        }
        *state = (Some(Instant::now()), 0);
        drop(state);
        write(skipped);
    }
}
