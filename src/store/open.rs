//! Opening the database: inspect it without writing, then migrate.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use sqlx::migrate::{MigrateError, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::connections::Store;
use super::permissions;

static MIGRATOR: Migrator = sqlx::migrate!();

const READERS: u32 = 4;
const LOCK_WAIT: Duration = Duration::from_secs(2);
const CONNECTION_WAIT: Duration = Duration::from_secs(3);

#[derive(Debug, thiserror::Error)]
#[error("cannot use the database {}: {cause}", path.display())]
pub struct OpenError {
    path: PathBuf,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error("it comes from a newer release of Sudoku Saga. Run that release, or restore an older backup")]
    Newer,
    #[error("it belongs to another program")]
    Foreign,
    #[error("it is corrupt or is no SQLite database ({0}). Restore a backup")]
    Corrupt(String),
    #[error("{0}")]
    Unusable(String),
    #[error("a migration failed: {0}")]
    Migration(#[from] MigrateError),
}

impl From<sqlx::Error> for Cause {
    fn from(error: sqlx::Error) -> Self {
        const CORRUPT: &str = "11";
        const NOT_A_DATABASE: &str = "26";
        match error.as_database_error() {
            Some(cause) if matches!(cause.code().as_deref(), Some(CORRUPT | NOT_A_DATABASE)) => {
                Self::Corrupt(cause.message().to_owned())
            }
            Some(cause) => Self::Unusable(cause.message().to_owned()),
            None => Self::Unusable(error.to_string()),
        }
    }
}

impl Store {
    /// Creates or migrates the file. One that cannot be used is left as it was.
    pub async fn open(path: &Path) -> Result<Self, OpenError> {
        connect(path).await.map_err(|cause| OpenError { path: path.to_owned(), cause })
    }
}

async fn connect(path: &Path) -> Result<Store, Cause> {
    let options = SqliteConnectOptions::new().filename(path).busy_timeout(LOCK_WAIT).disable_statement_logging();
    if path.exists() {
        let mut connection = options.clone().read_only(true).connect().await?;
        let outcome = inspect(&mut connection).await;
        connection.close().await?;
        outcome?;
        if let Err(error) = permissions::close_to_others(path) {
            tracing::warn!("other users can read the database, and that cannot be changed: {error}");
        }
    } else {
        permissions::create_private(path).map_err(|error| Cause::Unusable(error.to_string()))?;
    }

    let pool = |size| {
        SqlitePoolOptions::new().max_connections(size).acquire_timeout(CONNECTION_WAIT).test_before_acquire(false)
    };
    // With a write-ahead log, NORMAL hands each commit to the operating system before it returns.
    let writing = options
        .clone()
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Normal)
        // A deleted class must not linger in the file's free pages.
        .pragma("secure_delete", "ON");
    let writer = pool(1).connect_with(writing).await?;
    MIGRATOR.run(&writer).await?;
    let reader = pool(READERS).connect_with(options.read_only(true)).await?;
    Ok(Store { reader, writer, name_deleted: Arc::default() })
}

async fn inspect(connection: &mut SqliteConnection) -> Result<(), Cause> {
    let health: String = sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut *connection).await?;
    if health != "ok" {
        return Err(Cause::Corrupt(health.lines().last().unwrap_or_default().to_owned()));
    }
    let tables: Vec<String> =
        sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'").fetch_all(&mut *connection).await?;
    if !tables.iter().any(|table| table == "_sqlx_migrations") {
        return if tables.is_empty() { Ok(()) } else { Err(Cause::Foreign) };
    }
    let applied: Vec<i64> = sqlx::query_scalar("SELECT version FROM _sqlx_migrations").fetch_all(connection).await?;
    if applied.into_iter().all(|version| MIGRATOR.version_exists(version)) { Ok(()) } else { Err(Cause::Newer) }
}
