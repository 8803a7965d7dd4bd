//! Bounds the memory of all the request bodies that are arriving or being worked on.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use axum::body::{Body, Bytes, HttpBody};
use axum::http::request::Parts;
use futures_util::StreamExt;
use tokio::sync::Semaphore;

use crate::web::base::http::policy::{Policy, RateClass};

const MAX_HELD_BYTES: usize = 60 << 20;
/// Moves have room of their own, so that uploads cannot crowd them out.
const MAX_HELD_MOVE_BYTES: usize = 20 << 20;
/// A body that states a length up to this is not counted, so ordinary forms and moves always pass.
const SMALL_BYTES: u64 = 8 << 10;

/// Each has a permit for each free byte.
pub struct BodyBudget {
    general: Arc<Semaphore>,
    moves: Arc<Semaphore>,
}

/// The room that one body has taken. Dropping it gives that back.
pub struct HeldBody {
    room: Arc<Semaphore>,
    bytes: AtomicUsize,
    is_refused: AtomicBool,
}

impl BodyBudget {
    pub fn new() -> Self {
        Self { general: Semaphore::new(MAX_HELD_BYTES).into(), moves: Semaphore::new(MAX_HELD_MOVE_BYTES).into() }
    }

    /// The body takes room as it arrives, and breaks off if there is none.
    pub fn count(&self, head: &Parts, body: Body) -> (Body, Option<Arc<HeldBody>>) {
        if body.size_hint().upper().is_some_and(|length| length <= SMALL_BYTES) {
            return (body, None);
        }
        let room = match Policy::of(&head.extensions).rate_class {
            RateClass::General => &self.general,
            RateClass::Moves => &self.moves,
        };
        let held = Arc::new(HeldBody { room: Arc::clone(room), bytes: 0.into(), is_refused: false.into() });
        let counter = Arc::clone(&held);
        (Body::from_stream(body.into_data_stream().map(move |chunk| counter.add(chunk?))), Some(held))
    }
}

impl HeldBody {
    pub fn is_refused(&self) -> bool {
        self.is_refused.load(Ordering::Relaxed)
    }

    fn add(&self, chunk: Bytes) -> Result<Bytes, axum::Error> {
        let permit = self.room.try_acquire_many(chunk.len() as u32);
        self.is_refused.fetch_or(permit.is_err(), Ordering::Relaxed);
        permit.map_err(axum::Error::new)?.forget();
        self.bytes.fetch_add(chunk.len(), Ordering::Relaxed);
        Ok(chunk)
    }
}

impl Drop for HeldBody {
    fn drop(&mut self) {
        self.room.add_permits(*self.bytes.get_mut());
    }
}
