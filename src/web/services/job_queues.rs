//! Runs Sudoku work off the async threads, in bounded queues.

use std::sync::Arc;
use std::{io, thread};

use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::{Semaphore, oneshot};

use crate::web::error::{Error, Result};

/// Each kind of work has a queue of its own, so that a flood of slow jobs cannot delay quick ones.
pub struct JobQueues {
    /// Microseconds: proving that a grid has one solution.
    pub checks: Queue,
    /// Milliseconds, for someone in the middle of a game: hints, the next puzzle.
    pub hints: Queue,
    /// Milliseconds, and no page waits for them: ratings and the daily puzzles.
    pub ratings: Queue,
    /// Up to a second: explained solves, puzzles of a grade or technique.
    pub solves: Queue,
    /// Many puzzles at once: worksheets, uploads, exports.
    pub batches: Queue,
}

impl JobQueues {
    pub fn new() -> io::Result<Self> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let half = cores.div_ceil(2);
        Ok(Self {
            checks: Queue::new(cores, 2000, Priority::Normal)?,
            hints: Queue::new(half, 200, Priority::Normal)?,
            ratings: Queue::new(half, 200, Priority::Low)?,
            solves: Queue::new(half, 64, Priority::Low)?,
            batches: Queue::new(1, 4, Priority::Low)?,
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Priority {
    Normal,
    /// Gets the processor time that moves and pages leave over.
    Low,
}

pub struct Queue {
    threads: ThreadPool,
    running: Arc<Semaphore>,
    waiting: Semaphore,
}

impl Queue {
    fn new(running: usize, waiting: usize, priority: Priority) -> io::Result<Self> {
        let threads = ThreadPoolBuilder::new().num_threads(running).start_handler(move |_| {
            if priority == Priority::Low {
                lower_thread_priority();
            }
        });
        // Without a handler, a panic would end the process. The job's dropped sender tells its caller.
        let threads = threads.panic_handler(drop).build().map_err(io::Error::other)?;
        Ok(Self { threads, running: Arc::new(Semaphore::new(running)), waiting: Semaphore::new(waiting) })
    }

    /// Runs the job when its turn comes, or refuses it if the queue is full.
    pub async fn run<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let place = self.waiting.try_acquire().map_err(|_| Error::overloaded())?;
        let turn = Arc::clone(&self.running).acquire_owned().await.map_err(Error::internal)?;
        drop(place);
        let (sender, result) = oneshot::channel();
        // The job holds its own turn, because it runs on even when its client has gone.
        self.threads.spawn(move || {
            let _turn = turn;
            sender.send(job()).ok();
        });
        result.await.map_err(|_| Error::internal("a job panicked"))
    }
}

/// Only Linux gives each thread a nice value of its own.
fn lower_thread_priority() {
    #[cfg(target_os = "linux")]
    rustix::process::nice(10).ok();
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use axum::http::StatusCode;

    use super::*;

    #[tokio::test]
    async fn a_full_queue_sheds_work_and_then_recovers() {
        let queue = Queue::new(1, 1, Priority::Low).unwrap();
        let (release, released) = mpsc::channel();
        let (first, second, third) =
            tokio::join!(queue.run(move || released.recv().is_ok()), queue.run(|| true), async {
                let refused = queue.run(|| true).await;
                release.send(()).unwrap();
                refused
            });
        assert!(first.unwrap() && second.unwrap());
        assert_eq!(third.unwrap_err().status, StatusCode::SERVICE_UNAVAILABLE);
        assert!(queue.run(|| true).await.unwrap());
    }

    #[tokio::test]
    async fn a_panic_costs_one_job() {
        let queue = Queue::new(1, 1, Priority::Low).unwrap();
        let failed = queue.run(|| -> u8 { panic!("a bug") }).await;
        assert_eq!(failed.unwrap_err().status, StatusCode::INTERNAL_SERVER_ERROR);
        assert_eq!(queue.run(|| 7).await.unwrap(), 7);
    }
}
