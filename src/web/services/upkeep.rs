//! The database's health and its backups.

use std::fs::File;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::Mutex;

use crate::store::Store;
use crate::web::error::{Error, ErrorCode, Result};

/// However often health is asked for, it costs one write in this time.
const PROBE_GAP: Duration = Duration::from_millis(500);

pub struct Upkeep {
    store: Store,
    last_probe: Mutex<Option<(Instant, Result<()>)>>,
    backing_up: Arc<Mutex<()>>,
}

impl Upkeep {
    pub fn new(store: Store) -> Self {
        Self { store, last_probe: Mutex::default(), backing_up: Arc::default() }
    }

    /// Fails while writes do.
    pub async fn check_health(&self) -> Result<()> {
        let mut last = self.last_probe.lock().await;
        if let Some((_, outcome)) = last.as_ref().filter(|(at, _)| at.elapsed() < PROBE_GAP) {
            return outcome.clone();
        }
        let outcome = self.store.probe().await.map_err(Error::from);
        *last = Some((Instant::now(), outcome.clone()));
        outcome
    }

    pub async fn back_up(&self) -> Result<File> {
        let turn = self.backing_up.clone().try_lock_owned();
        let turn = turn.map_err(|_| Error::rate_limited("A backup is being made already. Try again soon.", 10))?;
        let store = self.store.clone();
        // A task of its own removes its file even if the admin leaves.
        let backup = tokio::spawn(async move {
            let _turn = turn;
            store.unnamed_backup().await
        });
        let failed = |cause| Error::new(ErrorCode::Internal, format!("The server says: {cause}."));
        backup.await.map_err(Error::internal)?.map_err(failed)
    }
}
