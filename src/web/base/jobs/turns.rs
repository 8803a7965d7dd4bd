//! Lets long work that cannot be cut into items give way in its queue.

use std::cell::{Cell, RefCell};
use std::io;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use tokio::runtime::Handle;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// Long work lets others run this often.
pub const TURN_TIME: Duration = Duration::from_millis(20);

/// A job's right to run in its queue.
pub struct Turn {
    permit: RefCell<Option<OwnedSemaphorePermit>>,
    start: Cell<Instant>,
    running: Arc<Semaphore>,
    caller: Weak<()>,
    runtime: Handle,
}

impl Turn {
    /// The job is wanted for as long as `caller` lives.
    pub fn new(permit: OwnedSemaphorePermit, caller: &Arc<()>) -> Self {
        Self {
            running: Arc::clone(permit.semaphore()),
            permit: Some(permit).into(),
            start: Instant::now().into(),
            caller: Arc::downgrade(caller),
            runtime: Handle::current(),
        }
    }

    /// Call it often. Once the turn is over, it waits behind the other jobs. An error means that the caller has left.
    pub fn give_way(&self) -> io::Result<()> {
        if self.start.get().elapsed() >= TURN_TIME {
            self.permit.take();
            self.permit.replace(self.runtime.block_on(Arc::clone(&self.running).acquire_owned()).ok());
            self.start.set(Instant::now());
        }
        if self.caller.strong_count() > 0 { Ok(()) } else { Err(io::ErrorKind::ConnectionAborted.into()) }
    }
}
