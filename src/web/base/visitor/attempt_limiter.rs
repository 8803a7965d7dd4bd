//! Throttles guesses at a secret. Only wrong guesses count, so right ones from a whole school pass.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Semaphore;

use crate::clock;
use crate::web::base::config::Config;
use crate::web::base::error::{Error, Result};

const WINDOW: Duration = Duration::from_secs(60);

/// `K` says who is guessing.
pub struct AttemptLimiter<K> {
    /// `None` when rate limits are off.
    failures_a_minute: Option<u32>,
    window: Mutex<Window<K>>,
}

struct Window<K> {
    /// In running time.
    end: Duration,
    clients: HashMap<K, Arc<Tries>>,
}

/// One client's in one window.
struct Tries {
    /// A lookup holds a permit and a failure keeps it, so parallel guesses cannot pass the limit.
    left: Semaphore,
    failures: AtomicU32,
}

impl<K> Window<K> {
    fn starting_now() -> Self {
        Self { end: clock::running_time() + WINDOW, clients: HashMap::new() }
    }
}

impl<K: Clone + Eq + Hash> AttemptLimiter<K> {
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
        let tries = self.tries_of(&client, allowed);
        let permit = tries.left.acquire().await.map_err(|_| self.refusal())?;
        let found = lookup.await;
        if matches!(found, Ok(None)) {
            permit.forget();
            if tries.failures.fetch_add(1, Ordering::SeqCst) + 1 == allowed {
                tries.left.close();
            }
        } else {
            drop(permit);
        }
        drop(tries);
        self.forget_if_blameless(&client);
        found
    }

    fn tries_of(&self, client: &K, allowed: u32) -> Arc<Tries> {
        let mut window = self.window.lock();
        if clock::running_time() >= window.end {
            *window = Window::starting_now();
        }
        let unused = || Arc::new(Tries { left: Semaphore::new(allowed as usize), failures: AtomicU32::new(0) });
        window.clients.entry(client.clone()).or_insert_with(unused).clone()
    }

    /// Or each made-up cookie would take memory until the window ends.
    fn forget_if_blameless(&self, client: &K) {
        let clients = &mut self.window.lock().clients;
        let is_unused =
            |tries: &Arc<Tries>| Arc::strong_count(tries) == 1 && tries.failures.load(Ordering::SeqCst) == 0;
        if clients.get(client).is_some_and(is_unused) {
            clients.remove(client);
        }
    }

    fn refusal(&self) -> Error {
        let seconds = self.window.lock().end.saturating_sub(clock::running_time()).as_secs() as u32 + 1;
        Error::rate_limited(t!("error-too-many-tries", count = seconds), seconds)
    }
}
