//! Opening the database: inspect it without writing, then lock and migrate it.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use sqlx::ConnectOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use tokio::sync::Notify;

use super::backup::remove_download;
use super::connections::{Connections, Store};
use super::game_cache::GameCache;
use super::inspect::{Cause, MIGRATOR, UnusableDatabase, check_at_start};
use super::permissions;
use super::save_queue::SaveQueue;
use super::status::write_probe;

const READERS: u32 = 4;
const LOCK_WAIT: Duration = Duration::from_secs(2);
const CONNECTION_WAIT: Duration = Duration::from_secs(3);

impl Store {
    /// Creates or migrates the file. One that cannot be used is left as it was.
    pub async fn open(path: &Path) -> Result<Self, UnusableDatabase> {
        connect(path).await.map_err(|cause| UnusableDatabase { path: path.to_owned(), cause })
    }
}

async fn connect(path: &Path) -> Result<Store, Cause> {
    if path.exists() {
        check_at_start(path).await?;
    }
    // This creates the file, or proves that it can be written.
    permissions::create_private(path)?;
    let lock = lock(path)?;
    remove_download(path);
    if let Err(error) = permissions::close_to_others(path) {
        tracing::warn!("other users can read the database, and that cannot be changed: {error}");
    }

    let options = SqliteConnectOptions::new().filename(path).busy_timeout(LOCK_WAIT).disable_statement_logging();
    let pool = |size| {
        // Under load, a warning for each slow wait would flood the log.
        let pool = SqlitePoolOptions::new().acquire_timeout(CONNECTION_WAIT).acquire_slow_threshold(Duration::MAX);
        pool.max_connections(size).test_before_acquire(false)
    };
    let writing = options
        .clone()
        .journal_mode(SqliteJournalMode::Wal)
        // A commit is on the disk before it returns. On a Mac, that takes `fullfsync` too.
        .synchronous(SqliteSynchronous::Full)
        .pragma("fullfsync", "ON")
        // A deleted class must not linger in the file's free pages.
        .pragma("secure_delete", "ON");
    let writer = pool(1).connect_with(writing).await?;
    // A migration would report a read-only file less clearly.
    writer.begin_with("BEGIN IMMEDIATE").await?.rollback().await?;
    MIGRATOR.run(&writer).await?;
    write_probe(&writer).await?;
    let reader = pool(READERS).connect_with(options.read_only(true)).await?;

    let game_cache = Arc::new(GameCache::new());
    let saves = SaveQueue::start(writer.clone(), game_cache.clone());
    Ok(Store(Arc::new(Connections {
        reader,
        writer,
        saves,
        game_cache,
        opened: Default::default(),
        name_deleted: Notify::new(),
        _lock: lock,
    })))
}

/// The lock is on a file of its own, because closing any handle to the database would drop SQLite's locks.
fn lock(database: &Path) -> Result<File, Cause> {
    let file = permissions::create_private(&permissions::beside(database, "-lock")?)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Cause::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}
