//! Bounds the memory of large answers, so that clients that do not read them cannot fill it.

use std::sync::Arc;

use axum::body::Bytes;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::web::base::error::{Error, Result};
use crate::web::base::state::{AppState, Service, service};

const MAX_UNREAD_MEGABYTES: usize = 64;
/// Smaller answers are not counted.
const LARGE_BYTES: usize = 256 << 10;

pub struct ResponseBudget {
    free_megabytes: Arc<Semaphore>,
}

service!(ResponseBudget { free_megabytes: Semaphore::new(MAX_UNREAD_MEGABYTES).into() });

impl ResponseBudget {
    /// Counts the body against the budget until it has been sent.
    pub fn reserve(&self, body: Vec<u8>) -> Result<Bytes> {
        let megabytes = if body.len() < LARGE_BYTES { 0 } else { body.len().div_ceil(1 << 20) };
        let permit = Arc::clone(&self.free_megabytes).try_acquire_many_owned(megabytes as u32);
        Ok(Bytes::from_owner(CountedBody { body, _permit: permit.map_err(|_| Error::overloaded())? }))
    }
}

struct CountedBody {
    body: Vec<u8>,
    _permit: OwnedSemaphorePermit,
}

impl AsRef<[u8]> for CountedBody {
    fn as_ref(&self) -> &[u8] {
        &self.body
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unread_answers_are_bounded_and_small_ones_always_pass() {
        let budget = ResponseBudget { free_megabytes: Semaphore::new(MAX_UNREAD_MEGABYTES).into() };
        let unread = budget.reserve(vec![0; MAX_UNREAD_MEGABYTES << 20]).unwrap();
        assert!(budget.reserve(vec![0; 1 << 20]).is_err() && budget.reserve(vec![0; 1000]).is_ok());
        drop(unread);
        assert!(budget.reserve(vec![0; 1 << 20]).is_ok());
    }
}
