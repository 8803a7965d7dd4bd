//! Loading and changing a game, through the cache and the queue of saves.

use std::sync::Arc;

use super::connections::Store;
use super::error::Result;
use super::game_cache::{CacheKey, Known};
use super::games::{self, Detail, Game, GameChange, GameKey, GameWrite, Owner};
use super::save_queue::{Outcome, Save};
use super::visitors::visitor_for;
use crate::sudoku::grid::Givens;

impl Store {
    pub async fn game(&self, owner: &Owner, givens: &Givens, detail: Detail) -> Result<Option<Arc<Game>>> {
        let generation = self.game_cache.generation();
        let key = CacheKey { generation, owner: self.owner_column(generation, owner).await?, givens: *givens };
        if let Some(known) = self.game_cache.get(&key).filter(|known| known.has(detail)) {
            return Ok(known.game);
        }
        // Boxed, because every move would otherwise carry this large future that it seldom runs.
        let game = Box::pin(games::read(&self.reader, owner, givens)).await?;
        self.game_cache.put_read(key, Known::of(owner, game.clone()));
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
            let Outcome { is_written, known } = self.saves.save(Save { write, wins }).await?;
            if is_written {
                return if known.has(detail) {
                    Ok(known.game)
                } else {
                    self.game(&key.owner, &key.givens, detail).await
                };
            }
        }
    }

    async fn owner_column(&self, generation: u64, owner: &Owner) -> Result<String> {
        let Owner::Visitor(cookie) = owner else { return Ok(owner.key()) };
        let key = (generation, cookie.clone());
        if let Some(visitor) = self.game_cache.visitors.get(&key) {
            return Ok(visitor);
        }
        let visitor = Box::pin(visitor_for(&self.reader, cookie)).await?;
        self.game_cache.visitors.insert(key, visitor.clone());
        Ok(visitor)
    }
}
