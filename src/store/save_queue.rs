//! Commits saves in groups. Each is on the disk before it is answered, and a whole group shares one sync.

use std::sync::Arc;
use std::time::Duration;

use sqlx::{Connection, SqliteConnection, SqlitePool};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::error::{Error, Result};
use super::game_cache::{GameCache, Known};
use super::games::{self, Game, GameWrite, Owner};
use super::visitors::visitor_for;
use super::wins::{self, Win};

/// Beyond this many, a save is refused at once. Its browser sends it again.
const MAX_WAITING: usize = 2000;
const MAX_GROUP: usize = 256;
/// While saves come faster than the disk syncs, groups start this far apart, so that each is worth its sync.
const GROUP_GAP: Duration = Duration::from_millis(40);

pub(super) struct Save {
    pub write: GameWrite,
    pub wins: Vec<Win>,
}

pub(super) struct Outcome {
    /// False if another save got in first.
    pub is_written: bool,
    /// The game as it now stands.
    pub known: Known,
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
            match self.commit(&mut group).await {
                Ok(()) => {}
                // Those behind would only wait their turn for the same answer.
                Err(error) if error.outage().is_some() => {
                    group.extend(std::iter::from_fn(|| waiting.try_recv().ok()).take(MAX_WAITING));
                    refuse(&mut group, &error);
                }
                // One bad save, such as that of a pupil who has just been removed, must not fail the others.
                Err(_) => {
                    for mut alone in group.drain(..).map(|one| vec![one]) {
                        if let Err(error) = self.commit(&mut alone).await {
                            refuse(&mut alone, &error);
                        }
                    }
                }
            }
            if 1 < size && size < MAX_GROUP {
                sleep_until(started + GROUP_GAP).await;
            }
        }
    }

    /// Answers and empties the group, unless it fails.
    async fn commit(&self, group: &mut Vec<Waiting>) -> Result<()> {
        let mut connection = self.writer.acquire().await?;
        let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
        let writes: Vec<_> = group.iter().map(|waiting| &waiting.save.write).collect();
        let written = games::write_all(&mut transaction, &writes).await?;
        let mut rows = Vec::with_capacity(group.len());
        for (waiting, is_written) in group.iter().zip(written) {
            rows.push(finish(&mut transaction, &waiting.save, is_written).await?);
        }
        transaction.commit().await?;

        for (Waiting { save, reply }, Row { owner_column, is_written, read }) in group.drain(..).zip(rows) {
            let (owner, givens) = (save.write.key.owner.clone(), save.write.key.givens);
            let known = Known::of(&owner, read.unwrap_or_else(|| Some(save.write.into_written())));
            self.cache.put_saved(owner_column, givens, known.clone());
            // A client that has left needs no answer.
            reply.send(Ok(Outcome { is_written, known })).ok();
        }
        Ok(())
    }
}

struct Row {
    owner_column: String,
    is_written: bool,
    /// Set unless the row is just what was written.
    read: Option<Option<Game>>,
}

/// Adds the save's wins.
async fn finish(connection: &mut SqliteConnection, save: &Save, is_written: bool) -> Result<Row> {
    let key = &save.write.key;
    let owner_column = match &key.owner {
        Owner::Visitor(cookie) => visitor_for(&mut *connection, cookie).await?,
        pupil @ Owner::Pupil { .. } => pupil.key(),
    };
    if is_written && save.wins.is_empty() {
        return Ok(Row { owner_column, is_written, read: None });
    }
    if is_written {
        wins::add(connection, &owner_column, &key.givens, &save.wins).await?;
    }
    Ok(Row { owner_column, is_written, read: Some(games::read(connection, &key.owner, &key.givens).await?) })
}

fn refuse(group: &mut Vec<Waiting>, error: &Error) {
    for waiting in group.drain(..) {
        waiting.reply.send(Err(error.clone())).ok();
    }
}
