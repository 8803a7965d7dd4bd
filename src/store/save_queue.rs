//! Commits saves in groups. Each is on the disk before it is answered, and a whole group shares one sync.

use std::slice;
use std::sync::Arc;
use std::time::Duration;

use sqlx::{Connection, SqliteConnection, SqlitePool};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::error::{Error, Result};
use super::game_cache::GameCache;
use super::games::{self, Game, GameWrite, Owner};
use super::visitors::visitor_for;
use super::wins::{self, Win};

/// Beyond this many, a save is refused at once. Its browser sends it again.
const MAX_WAITING: usize = 2000;
const MAX_GROUP: usize = 256;
/// While saves come faster than the disk syncs, groups start this far apart, so that each is worth its sync.
const GROUP_GAP: Duration = Duration::from_millis(20);

pub(super) struct Save {
    pub write: GameWrite,
    pub wins: Vec<Win>,
}

pub(super) struct Outcome {
    /// False if another save got in first.
    pub is_written: bool,
    /// The game as it now stands.
    pub game: Option<Arc<Game>>,
}

struct Waiting {
    save: Save,
    reply: oneshot::Sender<Result<Outcome>>,
}

#[derive(Clone)]
pub(super) struct SaveQueue(mpsc::Sender<Waiting>);

impl SaveQueue {
    pub fn start(writer: SqlitePool, cache: Arc<GameCache>) -> Self {
        let (sender, waiting) = mpsc::channel(MAX_WAITING);
        tokio::spawn(Committer { writer, cache }.run(waiting));
        Self(sender)
    }

    pub async fn save(&self, save: Save) -> Result<Outcome> {
        let (reply, outcome) = oneshot::channel();
        self.0.try_send(Waiting { save, reply }).map_err(|_| Error::busy())?;
        outcome.await.map_err(|_| Error::busy())?
    }
}

struct Committer {
    writer: SqlitePool,
    cache: Arc<GameCache>,
}

impl Committer {
    async fn run(self, mut waiting: mpsc::Receiver<Waiting>) {
        let mut group = Vec::new();
        while waiting.recv_many(&mut group, MAX_GROUP).await > 0 {
            let (started, size) = (Instant::now(), group.len());
            match self.commit(&group).await {
                Ok(outcomes) => answer(&mut group, outcomes.into_iter().map(Ok)),
                // Those behind would only wait their turn for the same answer.
                Err(error) if error.outage().is_some() => {
                    group.extend(std::iter::from_fn(|| waiting.try_recv().ok()).take(MAX_WAITING));
                    answer(&mut group, std::iter::repeat_with(|| Err(error.clone())));
                }
                // One bad save, such as that of a pupil who has just been removed, must not fail the others.
                Err(_) => {
                    for one in group.drain(..) {
                        let outcome = self.commit(slice::from_ref(&one)).await.map(|mut outcomes| outcomes.remove(0));
                        one.reply.send(outcome).ok();
                    }
                }
            }
            if 1 < size && size < MAX_GROUP {
                sleep_until(started + GROUP_GAP).await;
            }
        }
    }

    async fn commit(&self, group: &[Waiting]) -> Result<Vec<Outcome>> {
        let mut connection = self.writer.acquire().await?;
        let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
        let writes: Vec<_> = group.iter().map(|waiting| &waiting.save.write).collect();
        let written = games::write_all(&mut transaction, &writes).await?;
        let mut finished = Vec::with_capacity(group.len());
        for (waiting, is_written) in group.iter().zip(written) {
            finished.push(finish(&mut transaction, &waiting.save, is_written).await?);
        }
        transaction.commit().await?;

        let remember = |(write, (owner, outcome)): (&GameWrite, (String, Outcome))| {
            self.cache.put_saved(owner, write.key.givens, outcome.game.clone());
            outcome
        };
        Ok(writes.into_iter().zip(finished).map(remember).collect())
    }
}

/// Adds the save's wins. Returns the `owner` column too.
async fn finish(connection: &mut SqliteConnection, save: &Save, is_written: bool) -> Result<(String, Outcome)> {
    let key = &save.write.key;
    let owner = match &key.owner {
        Owner::Visitor(cookie) => visitor_for(&mut *connection, cookie).await?,
        pupil @ Owner::Pupil { .. } => pupil.key(),
    };
    let game = if is_written && save.wins.is_empty() {
        Some(save.write.written())
    } else {
        if is_written {
            wins::add(connection, &owner, &key.givens, &save.wins).await?;
        }
        games::read(connection, &key.owner, &key.givens).await?
    };
    Ok((owner, Outcome { is_written, game: game.map(Arc::new) }))
}

fn answer(group: &mut Vec<Waiting>, outcomes: impl Iterator<Item = Result<Outcome>>) {
    for (waiting, outcome) in group.drain(..).zip(outcomes) {
        // A client that has left needs no answer.
        waiting.reply.send(outcome).ok();
    }
}
