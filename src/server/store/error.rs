//! Why the database could not be used. No message holds a path, so a guest may read any of them.

use rusqlite::{ErrorCode, ffi};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("the server's disk is full")]
    Full,
    #[error("the database is damaged, or is not Tilelab's")]
    Damaged,
    #[error("the database is from a newer Tilelab (format {0})")]
    Newer(i64),
    #[error("another program has locked the database")]
    Locked,
    #[error("the database was moved while it was being written")]
    Moved,
    #[error("the database cannot be used: {0}")]
    Other(String),
}

impl StoreError {
    /// What the operator can do about it.
    pub fn remedy(&self) -> &'static str {
        match self {
            StoreError::Full => "Free some space",
            StoreError::Damaged => {
                "It is left as it is. Restore a backup, or move it away to start afresh"
            }
            StoreError::Newer(_) => "It is left as it is. Upgrade Tilelab, or restore a backup",
            StoreError::Locked => "Close that program",
            StoreError::Moved => "Later changes go to the file that is there now",
            StoreError::Other(_) => "Check the disk, and who may write to the folder",
        }
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        let Some(failure) = error.sqlite_error() else {
            return StoreError::Other(error.to_string());
        };
        match failure.code {
            ErrorCode::DiskFull => StoreError::Full,
            // The index of the write-ahead log is the first file that needs room.
            _ if failure.extended_code == ffi::SQLITE_IOERR_SHMSIZE => StoreError::Full,
            ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase => StoreError::Damaged,
            ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked => StoreError::Locked,
            // SQLite's own message would name the file.
            ErrorCode::CannotOpen => StoreError::Other("it cannot be opened".to_owned()),
            _ => StoreError::Other(error.to_string()),
        }
    }
}

impl From<rusqlite_migration::Error> for StoreError {
    fn from(error: rusqlite_migration::Error) -> StoreError {
        match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => StoreError::Other(other.to_string()),
        }
    }
}
