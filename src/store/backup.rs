use std::path::{Path, PathBuf};
use std::{fs, io};

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};

use super::permissions;

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("there is no database at {}; name it with --db or SAGA_DB", .0.display())]
    NoDatabase(PathBuf),
    #[error("{} already exists, and a backup never overwrites a file", .0.display())]
    Exists(PathBuf),
    #[error("the backup failed: {0}")]
    Copy(#[from] sqlx::Error),
    #[error("the backup failed: {0}")]
    Write(#[from] io::Error),
}

/// Copies one consistent snapshot of the database, without stopping its writers.
pub async fn back_up(database: &Path, target: &Path) -> Result<(), BackupError> {
    if !database.is_file() {
        return Err(BackupError::NoDatabase(database.to_owned()));
    }
    if target.exists() {
        return Err(BackupError::Exists(target.to_owned()));
    }
    // The copy takes its name only when whole, so that an interrupted run leaves no false backup.
    let partial = target.with_added_extension(format!("{}.partial", std::process::id()));
    let outcome = copy(database, &partial, target).await;
    if outcome.is_err() {
        fs::remove_file(&partial).ok();
    }
    outcome
}

async fn copy(database: &Path, partial: &Path, target: &Path) -> Result<(), BackupError> {
    let mut connection = SqliteConnectOptions::new().filename(database).read_only(true).connect().await?;
    let file = permissions::create_private(partial)?;
    let name = std::path::absolute(partial)?;
    sqlx::query("VACUUM INTO ?").bind(name.to_string_lossy().as_ref()).execute(&mut connection).await?;
    connection.close().await?;
    file.sync_all()?;
    Ok(fs::rename(partial, target)?)
}
