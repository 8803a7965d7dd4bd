//! Loading and changing a game, through the cache and the queue of saves.

use std::sync::Arc;

use super::connections::Store;
use super::error::Result;
use super::game_cache::CacheKey;
use super::games::{self, Game, GameChange, GameKey, GameWrite, Owner};
use super::save_queue::Save;
use super::visitors::visitor_for;
use crate::sudoku::grid::Givens;

impl Store {
    pub async fn game(&self, owner: &Owner, givens: &Givens) -> Result<Option<Arc<Game>>> {
        let generation = self.game_cache.generation();
        let key = CacheKey { generation, owner: self.owner_column(generation, owner).await?, givens: *givens };
        match self.game_cache.get(&key) {
            Some(known) => Ok(known),
            None => Ok(self.game_cache.put_read(key, games::read(&self.reader, owner, givens).await?)),
        }
    }

    /// Writes what `decide` makes of the stored game, if anything, and returns the game as it then stands.
    ///
    /// Holding the one writer while deciding would make every player wait. So if another save gets in between,
    /// `decide` is asked again.
    pub async fn change_game(
        &self,
        key: &GameKey,
        mut decide: impl FnMut(Option<&Game>) -> Option<GameChange>,
    ) -> Result<Option<Arc<Game>>> {
        let mut stored = self.game(&key.owner, &key.givens).await?;
        while let Some(GameChange { game, wins }) = decide(stored.as_deref()) {
            let write = GameWrite { key: key.clone(), game, old_revision: stored.map(|old| old.revision) };
            let outcome = self.saves.save(Save { write, wins }).await?;
            stored = outcome.game;
            if outcome.is_written {
                break;
            }
        }
        Ok(stored)
    }

    async fn owner_column(&self, generation: u64, owner: &Owner) -> Result<String> {
        let Owner::Visitor(cookie) = owner else { return Ok(owner.key()) };
        let key = (generation, cookie.clone());
        if let Some(visitor) = self.game_cache.visitors.get(&key) {
            return Ok(visitor);
        }
        let visitor = visitor_for(&self.reader, cookie).await?;
        self.game_cache.visitors.insert(key, visitor.clone());
        Ok(visitor)
    }
}
