//! A failed query, and whether trying again can help.

use std::sync::Arc;

pub type Result<T> = std::result::Result<T, Error>;

/// All the saves of a group may get the same one.
#[derive(Clone, Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(Arc<sqlx::Error>);

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Self(Arc::new(error))
    }
}

/// A temporary cause of failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outage {
    /// No connection came free in time, or too many saves are waiting.
    Busy,
    /// Another program holds the lock.
    Locked,
    /// The disk is full or cannot be written.
    Disk,
}

/// Why the database takes nothing new.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRoom {
    Ceiling,
    Disk,
}

impl NoRoom {
    /// The error that the writer's triggers raise.
    pub(super) const fn message(self) -> &'static str {
        match self {
            Self::Ceiling => "the database has reached its ceiling; see --db-megabytes",
            Self::Disk => "the database has reached the size that its disk has room for",
        }
    }
}

impl Error {
    /// Unlike an outage, this refuses some writes and lets others pass.
    pub fn no_room(&self) -> Option<NoRoom> {
        let message = self.0.as_database_error()?.message();
        [NoRoom::Ceiling, NoRoom::Disk].into_iter().find(|limit| limit.message() == message)
    }

    pub fn busy() -> Self {
        sqlx::Error::PoolTimedOut.into()
    }

    pub fn outage(&self) -> Option<Outage> {
        const BUSY: i32 = 5;
        const LOCKED: i32 = 6;
        const READ_ONLY: i32 = 8;
        const IO_ERROR: i32 = 10;
        const FULL: i32 = 13;
        const CANNOT_OPEN: i32 = 14;
        match &*self.0 {
            sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed => Some(Outage::Busy),
            // The low byte of an extended result code is the primary code.
            sqlx::Error::Database(cause) => match cause.code()?.parse::<i32>().ok()? & 0xff {
                BUSY | LOCKED => Some(Outage::Locked),
                FULL | READ_ONLY | IO_ERROR | CANNOT_OPEN => Some(Outage::Disk),
                _ => None,
            },
            _ => None,
        }
    }
}
