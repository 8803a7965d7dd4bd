//! A failed query, and whether trying again can help.

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(#[from] sqlx::Error);

/// A temporary cause of failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outage {
    /// No connection came free in time.
    Busy,
    /// Another program holds the lock.
    Locked,
    /// The disk is full or cannot be written.
    Disk,
}

impl Error {
    pub fn outage(&self) -> Option<Outage> {
        const BUSY: i32 = 5;
        const LOCKED: i32 = 6;
        const IO_ERROR: i32 = 10;
        const FULL: i32 = 13;
        const CANNOT_OPEN: i32 = 14;
        match &self.0 {
            sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed => Some(Outage::Busy),
            // The low byte of an extended result code is the primary code.
            sqlx::Error::Database(cause) => match cause.code()?.parse::<i32>().ok()? & 0xff {
                BUSY | LOCKED => Some(Outage::Locked),
                FULL | IO_ERROR | CANNOT_OPEN => Some(Outage::Disk),
                _ => None,
            },
            _ => None,
        }
    }
}
