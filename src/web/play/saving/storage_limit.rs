//! Bounds what one visitor's games take up. It refuses more, and never deletes any.

use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use moka::sync::Cache;

use super::games_sql::{Game, GameChange};
use super::storage_sql::WIN_BYTES;
use crate::web::base::Config;
use crate::web::base::prelude::*;

const MAX_REMEMBERED: u64 = 20_000;
/// The count is then read again, with what linked devices have added.
const LIFETIME: Duration = Duration::from_secs(300);

pub struct StorageLimit {
    store: Store,
    megabytes: u32,
    used: Cache<String, Arc<AtomicI64>>,
}

/// One visitor's share.
pub struct Allowance {
    megabytes: u32,
    used: Arc<AtomicI64>,
}

impl Service for StorageLimit {
    fn new(app: &AppState) -> Self {
        let config: Arc<Config> = app.get();
        let used = Cache::builder().max_capacity(MAX_REMEMBERED).time_to_live(LIFETIME).build();
        Self { store: app.get(), megabytes: config.visitor_megabytes, used }
    }
}

impl StorageLimit {
    pub async fn allowance(&self, visitor: &str) -> Result<Allowance> {
        let used = match self.used.get(visitor) {
            Some(used) => used,
            None => {
                let stored = self.store.stored_bytes(visitor).await?;
                self.used.get_with_by_ref(visitor, || Arc::new(stored.into()))
            }
        };
        Ok(Allowance { megabytes: self.megabytes, used })
    }

    /// After a deletion.
    pub fn recount(&self, visitor: &str) {
        self.used.invalidate(visitor);
    }
}

impl Allowance {
    /// Games that are begun may go a tenth over, so that they can be finished.
    pub fn take(&self, old: Option<&Game>, change: &GameChange) -> Result<()> {
        let limit = i64::from(self.megabytes) * if old.is_some() { 1_100_000 } else { 1_000_000 };
        let growth = change.game.bytes() as i64 - old.map_or(0, Game::bytes) as i64;
        let growth = growth + WIN_BYTES * change.wins.len() as i64;
        let grow = |used: i64| (growth <= 0 || used + growth <= limit).then_some(used + growth);
        self.used
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, grow)
            .map(drop)
            .map_err(|_| Error::too_large(t!("save-refused-storage-full", megabytes = self.megabytes.to_string())))
    }
}
