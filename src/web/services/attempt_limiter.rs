//! Throttles guesses at a secret. Only wrong guesses count, so right ones from a whole school pass.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::web::config::Config;
use crate::web::error::{Error, Result};

const WINDOW: Duration = Duration::from_secs(60);

/// `K` says who is guessing.
pub struct AttemptLimiter<K> {
    /// `None` when rate limits are off.
    failures_a_minute: Option<u32>,
    window: Mutex<Window<K>>,
}

struct Window<K> {
    start: Instant,
    failures: HashMap<K, u32>,
}

impl<K> Window<K> {
    fn starting_now() -> Self {
        Self { start: Instant::now(), failures: HashMap::new() }
    }
}

impl<K: Eq + Hash> AttemptLimiter<K> {
    pub fn new(config: &Config, failures_a_minute: u32) -> Self {
        Self {
            failures_a_minute: config.rate_limit.map(|_| failures_a_minute),
            window: Mutex::new(Window::starting_now()),
        }
    }

    /// Runs a lookup of a secret, and counts it as a failure if it finds nothing.
    /// A throttled client is refused before the lookup, so that it does not learn whether it was right.
    pub async fn attempt<T>(&self, client: K, lookup: impl Future<Output = Result<Option<T>>>) -> Result<Option<T>> {
        let Some(allowed) = self.failures_a_minute else { return lookup.await };
        self.check(&client, allowed)?;
        let found = lookup.await?;
        if found.is_none() {
            *self.window.lock().failures.entry(client).or_default() += 1;
        }
        Ok(found)
    }

    fn check(&self, client: &K, allowed: u32) -> Result<()> {
        let mut window = self.window.lock();
        if window.start.elapsed() >= WINDOW {
            *window = Window::starting_now();
        }
        if window.failures.get(client).is_none_or(|&failures| failures < allowed) {
            return Ok(());
        }
        let seconds = WINDOW.saturating_sub(window.start.elapsed()).as_secs() as u32 + 1;
        Err(Error::rate_limited(format!("Too many wrong tries. Wait {seconds} seconds, then try again."), seconds))
    }
}
