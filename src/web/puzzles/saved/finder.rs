//! Finds a saved puzzle by an id that a visitor sends. An id is a secret, so a miss counts as a wrong guess.

use std::time::Duration;

use moka::policy::EvictionPolicy;
use moka::sync::Cache;

use super::ids::has_random_part;
use super::sql::SavedPuzzle;
use crate::web::base::prelude::*;
use crate::web::base::{AttemptLimiter, ClientIp, Config, ErrorCode, Guesser};

const WRONG_IDS_AN_ADDRESS: u32 = 60;
/// One child who keeps guessing is stopped long before the school is.
const WRONG_IDS_A_DEVICE: u32 = 15;
const MAX_REMEMBERED: u64 = 20_000;
/// About a lesson. The privacy page promises that addresses are not kept for long.
const REMEMBERED_TIME: Duration = Duration::from_hours(1);
/// Longer than any id.
const MAX_ID_BYTES: usize = 64;

pub struct PuzzleFinder {
    store: Store,
    by_address: AttemptLimiter<ClientIp>,
    by_device: AttemptLimiter<String>,
    /// Asking about these again is no guess. So a dead link that a whole school opens counts once, and a good one
    /// stays open to it.
    answered: Cache<(ClientIp, String), ()>,
}

impl Service for PuzzleFinder {
    fn new(app: &AppState) -> Self {
        let config: Arc<Config> = app.get();
        Self {
            store: app.get(),
            by_address: AttemptLimiter::new(&config, WRONG_IDS_AN_ADDRESS),
            by_device: AttemptLimiter::new(&config, WRONG_IDS_A_DEVICE),
            answered: Cache::builder()
                .max_capacity(MAX_REMEMBERED)
                .time_to_idle(REMEMBERED_TIME)
                .eviction_policy(EvictionPolicy::lru())
                .build(),
        }
    }
}

impl PuzzleFinder {
    pub async fn require(&self, guesser: &Guesser, id: &str) -> Result<SavedPuzzle> {
        self.find(guesser, id).await?.ok_or_else(|| {
            Error::not_found(if has_random_part(id) { t!("puzzle-id-deleted") } else { t!("puzzle-id-cut-off") })
        })
    }

    pub async fn find(&self, guesser: &Guesser, id: &str) -> Result<Option<SavedPuzzle>> {
        if id.len() > MAX_ID_BYTES {
            return Ok(None);
        }
        if self.is_answered(guesser, id) {
            return Ok(self.store.puzzle(id).await?);
        }
        // Nobody guesses such an id, so it works whatever others have tried.
        if has_random_part(id)
            && let Some(saved) = self.store.puzzle(id).await?
        {
            return Ok(Some(saved));
        }
        match self.guess(guesser, id).await {
            Err(refusal) if refusal.code == ErrorCode::RateLimited => {
                let visitor = guesser.device.as_deref().unwrap_or_default();
                self.store.puzzle_known_to(visitor, id).await?.map(Some).ok_or(refusal)
            }
            outcome => outcome,
        }
    }

    /// Whether a game may be stored with this id, which My games then looks up. Moves are saved either way.
    pub async fn may_link(&self, guesser: &Guesser, id: &str) -> bool {
        id.len() <= MAX_ID_BYTES
            && (has_random_part(id) || self.is_answered(guesser, id) || self.guess(guesser, id).await.is_ok())
    }

    fn is_answered(&self, guesser: &Guesser, id: &str) -> bool {
        self.answered.get(&(guesser.address, id.to_owned())).is_some()
    }

    async fn guess(&self, Guesser { address, device }: &Guesser, id: &str) -> Result<Option<SavedPuzzle>> {
        // A puzzle is large, and each layer of a future would hold room for it.
        let lookup = Box::pin(async { Ok(self.store.puzzle(id).await?.map(Box::new)) });
        let attempt = self.by_address.attempt(*address, lookup);
        let found = match device {
            Some(device) => self.by_device.attempt(device.clone(), attempt).await?,
            None => attempt.await?,
        };
        self.answered.insert((*address, id.to_owned()), ());
        Ok(found.map(|saved| *saved))
    }
}
