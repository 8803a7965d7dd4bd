//! Loading and changing a game, through the cache and the queue of saves.

use super::cache::{CachedGame, GameCache};
use super::games_sql::{self, Detail, Game, GameChange, GameKey, GameWrite, Owner};
use super::queue::{Outcome, Save, SaveQueue};
use crate::db::{Result, visitor_for};
use crate::sudoku::grid::Givens;
use crate::web::base::prelude::*;

pub struct SavedGames {
    store: Store,
    cache: Arc<GameCache>,
    queue: Arc<SaveQueue>,
}

service!(SavedGames { store, cache, queue });

impl SavedGames {
    pub async fn game(&self, owner: &Owner, givens: &Givens, detail: Detail) -> Result<Option<Arc<Game>>> {
        let read_at = self.store.changes.now();
        let key = (self.owner_column(owner).await?, *givens);
        if let Some(cached) = self.cache.games.get(&key).filter(|cached| cached.has(detail)) {
            return Ok(cached.game);
        }
        // Boxed, because every move would otherwise carry this large future that it seldom runs.
        let game = Box::pin(games_sql::read(&self.store.reader, owner, givens)).await?;
        // A game that was saved during the read is newer, so it stays.
        self.cache.games.put_if_absent(key, owner.subject(), read_at, CachedGame::of(owner, game.clone()));
        Ok(game.map(Arc::new))
    }

    /// Writes what `decide` makes of the stored game, if anything, and returns the game as it then stands.
    ///
    /// Holding the one writer while deciding would make every player wait. So if another save gets in between,
    /// `decide` is asked again.
    pub async fn change_game(
        &self,
        key: &GameKey,
        detail: Detail,
        mut decide: impl FnMut(Option<&Game>) -> Option<GameChange>,
    ) -> Result<Option<Arc<Game>>> {
        loop {
            let stored = self.game(&key.owner, &key.givens, detail).await?;
            let Some(GameChange { game, wins }) = decide(stored.as_deref()) else { return Ok(stored) };
            let write = GameWrite { key: key.clone(), game, old_revision: stored.map(|old| old.revision) };
            let Outcome { is_written, cached } = self.queue.save(Save { write, wins }).await?;
            if is_written {
                return if cached.has(detail) {
                    Ok(cached.game)
                } else {
                    self.game(&key.owner, &key.givens, detail).await
                };
            }
        }
    }

    async fn owner_column(&self, owner: &Owner) -> Result<String> {
        let Owner::Visitor(cookie) = owner else { return Ok(owner.key()) };
        if let Some(visitor) = self.cache.visitors.get(cookie) {
            return Ok(visitor);
        }
        let read_at = self.store.changes.now();
        let visitor = Box::pin(visitor_for(&self.store.reader, cookie)).await?;
        self.cache.visitors.put(cookie.clone(), owner.subject(), read_at, visitor.clone());
        Ok(visitor)
    }
}
