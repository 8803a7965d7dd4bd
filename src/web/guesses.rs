//! Throttles guesses at a secret. Only wrong guesses count, so right ones from a whole school pass.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::error::{Error, Result};
use super::middleware::Client;

const WINDOW: Duration = Duration::from_secs(60);

pub struct GuessLimit {
    allowed_a_minute: Option<u32>,
    window: Mutex<Window>,
}

struct Window {
    start: Instant,
    misses: HashMap<Client, u32>,
}

impl GuessLimit {
    pub fn new(allowed_a_minute: Option<u32>) -> Self {
        Self { allowed_a_minute, window: Mutex::new(Window { start: Instant::now(), misses: HashMap::new() }) }
    }

    /// Call this before a guess is looked at: a throttled client must not learn whether it was right.
    pub fn admit(&self, client: Client) -> Result<()> {
        let Some(allowed) = self.allowed_a_minute else { return Ok(()) };
        let mut window = self.window.lock().unwrap_or_else(PoisonError::into_inner);
        if window.start.elapsed() >= WINDOW {
            *window = Window { start: Instant::now(), misses: HashMap::new() };
        }
        if window.misses.get(&client).is_none_or(|&misses| misses < allowed) {
            return Ok(());
        }
        let seconds = WINDOW.saturating_sub(window.start.elapsed()).as_secs() as u32 + 1;
        Err(Error::rate_limited(format!("Too many wrong tries. Wait {seconds} seconds, then try again."), seconds))
    }

    pub fn record_miss(&self, client: Client) {
        if self.allowed_a_minute.is_some() {
            *self.window.lock().unwrap_or_else(PoisonError::into_inner).misses.entry(client).or_default() += 1;
        }
    }
}
