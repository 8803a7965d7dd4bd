//! Runs Sudoku work off the async threads, in bounded queues.

use std::sync::Arc;
use std::thread;

use tokio::sync::Semaphore;

use super::error::{Error, Result};

/// Each kind of work has a queue of its own, so that a flood of slow jobs cannot delay quick ones.
pub struct Work {
    /// Microseconds: proving that a grid has one solution, making a puzzle by level.
    pub checks: Queue,
    /// Milliseconds, for someone in the middle of a game: hints.
    pub hints: Queue,
    /// Milliseconds, and no page waits for them: ratings and the daily puzzles.
    pub ratings: Queue,
    /// Up to a second: explained solves, puzzles made to order.
    pub solves: Queue,
    /// Many puzzles at once: worksheets, uploads, exports.
    pub batches: Queue,
}

impl Work {
    pub fn new() -> Self {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let half = cores.div_ceil(2);
        Self {
            checks: Queue::new(cores, 2000),
            hints: Queue::new(half, 200),
            ratings: Queue::new(half, 200),
            solves: Queue::new(half, 64),
            batches: Queue::new(1, 4),
        }
    }
}

pub struct Queue {
    running: Arc<Semaphore>,
    waiting: Semaphore,
}

impl Queue {
    fn new(running: usize, waiting: usize) -> Self {
        Self { running: Arc::new(Semaphore::new(running)), waiting: Semaphore::new(waiting) }
    }

    /// Runs the job when its turn comes, or refuses at once if the queue is full.
    pub async fn run<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let place = self.waiting.try_acquire().map_err(|_| Error::overloaded())?;
        let turn = Arc::clone(&self.running).acquire_owned().await.map_err(Error::internal)?;
        drop(place);
        // The job holds its own turn, because it runs on even when its client has gone.
        let task = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            job()
        });
        task.await.map_err(Error::internal)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use axum::http::StatusCode;

    use super::*;

    #[tokio::test]
    async fn a_full_queue_sheds_work_and_then_recovers() {
        let queue = Queue::new(1, 1);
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
        let queue = Queue::new(1, 1);
        let failed = queue.run(|| -> u8 { panic!("a bug") }).await;
        assert_eq!(failed.unwrap_err().status, StatusCode::INTERNAL_SERVER_ERROR);
        assert_eq!(queue.run(|| 7).await.unwrap(), 7);
    }
}
