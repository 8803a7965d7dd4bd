//! Consistent copies of the database, made without stopping its writers.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use sqlx::{ConnectOptions, Connection};

use super::connections::Store;
use super::inspect::{UnusableDatabase, check};
use super::running_days::mark_as_backup;
use super::status::note_backup;
use super::{permissions, wiping_vfs};

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("there is no database at {}; name it with --db or SAGA_DB", .0.display())]
    NoDatabase(PathBuf),
    #[error("{} already exists, and a backup never overwrites a file", .0.display())]
    Exists(PathBuf),
    #[error("no backup was made: {0}")]
    Unsound(#[from] UnusableDatabase),
    #[error("the backup failed: {0}")]
    Copy(#[from] sqlx::Error),
    #[error("the backup failed: {0}")]
    Write(#[from] io::Error),
}

/// Checks the database in full first, so that a damaged one never replaces good backups.
pub async fn back_up(database: &Path, target: &Path) -> Result<(), BackupError> {
    if !database.is_file() {
        return Err(BackupError::NoDatabase(database.to_owned()));
    }
    if target.exists() {
        return Err(BackupError::Exists(target.to_owned()));
    }
    // The copy takes its name only when whole, so that an interrupted run leaves no false backup.
    let partial = target.with_added_extension(format!("{}.partial", std::process::id()));
    let outcome = async {
        copy(database, &partial).await?.sync_all()?;
        Ok(fs::rename(&partial, target)?)
    };
    outcome.await.inspect_err(|_: &BackupError| _ = fs::remove_file(&partial))?;

    // The backup is good even if its user may only read the database, or an older release wrote that.
    if let Ok(mut connection) = wiping_vfs::options(database).connect().await {
        note_backup(&mut connection).await.ok();
        connection.close().await.ok();
    }
    Ok(())
}

impl Store {
    /// A backup that has no name any more, so it is gone once it is closed. Only one call may run at a time.
    pub async fn unnamed_backup(&self) -> Result<File, BackupError> {
        let database = self.writer.connect_options().get_filename().to_owned();
        let path = permissions::beside(&database, DOWNLOAD_SUFFIX)?;
        let outcome = copy(&database, &path).await.and_then(|_| Ok(File::open(&path)?));
        remove_download(&database);
        let file = outcome?;
        // A backup matters most when the database cannot be written.
        note_backup(&self.writer).await.ok();
        Ok(file)
    }
}

async fn copy(database: &Path, target: &Path) -> Result<File, BackupError> {
    check(database).await?;
    let mut connection = wiping_vfs::options(database).read_only(true).connect().await?;
    let file = permissions::create_private(target)?;
    let name = std::path::absolute(target)?;
    sqlx::query("VACUUM INTO ?").bind(name.to_string_lossy().as_ref()).execute(&mut connection).await?;
    connection.close().await?;
    let mut copy = wiping_vfs::options(target).connect().await?;
    mark_as_backup(&mut copy).await?;
    copy.close().await?;
    Ok(file)
}

const DOWNLOAD_SUFFIX: &str = "-download";

/// The start calls this too, for a copy that a crash left behind.
pub(super) fn remove_download(database: &Path) {
    permissions::beside(database, DOWNLOAD_SUFFIX).and_then(fs::remove_file).ok();
}
