//! Copies the database to a file, and back.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};

use super::database::check_pages;
use super::{Store, StoreError};
use crate::site::draft_file::DraftFile;

/// What a database holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contents {
    pub runs: i64,
    pub classes: i64,
}

pub struct Restored {
    pub contents: Contents,
    /// Where the database from before is now, if there was one.
    pub earlier: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("it exists already, and a backup never replaces a file")]
    Exists,
    #[error("nothing has been stored yet, so there is no database to copy")]
    Nothing,
    #[error("{0}")]
    Target(String),
    /// The file to restore from.
    #[error("{0}")]
    Unsound(StoreError),
    #[error(transparent)]
    Source(#[from] StoreError),
}

impl From<io::Error> for BackupError {
    fn from(cause: io::Error) -> BackupError {
        match cause.kind() {
            ErrorKind::AlreadyExists => BackupError::Exists,
            _ => BackupError::Target(cause.to_string()),
        }
    }
}

impl Store {
    /// Copies one snapshot to a new file, while others read and write.
    pub fn back_up(&self, to: &Path) -> Result<Contents, BackupError> {
        if to.exists() {
            return Err(BackupError::Exists);
        }
        let draft = DraftFile::private_beside(to)?;
        let copied = self.copy_to(draft.path())?;
        let contents = copied.ok_or(BackupError::Nothing)??;
        draft.publish(to)?;
        Ok(contents)
    }

    /// The file stays in its format, so that a backup is never changed by being read.
    fn copy_to(&self, to: &Path) -> Result<Option<Result<Contents, BackupError>>, StoreError> {
        self.read_from_format(1, |db| Ok(Some(copy(db, to))))
    }

    /// Puts a backup in the database's place, also while a server uses it. What was there is kept.
    pub fn restore(&self, from: &Path) -> Result<Restored, BackupError> {
        let draft = DraftFile::private_beside(self.path())?;
        let copied = Store::at(from.to_owned()).copy_to(draft.path());
        let contents = copied.map_err(BackupError::Unsound)?.ok_or(BackupError::Nothing)?;
        let contents = contents.map_err(|error| match error {
            BackupError::Source(error) => BackupError::Unsound(error),
            other => other,
        })?;
        // A running server's writer expects the latest format.
        let migrated = Store::at(draft.path().to_owned());
        migrated.check().map_err(BackupError::Unsound)?;
        migrated.close();
        let mut names = (1..).map(|number| self.beside(&format!(".before-restore-{number}")));
        let aside = names.find(|name| !name.exists()).unwrap_or_default();
        match self.back_up(&aside) {
            Ok(_) => {
                take_folders_owner(&aside)?;
                // Through SQLite, so that the file keeps its owner and a server sees the change whole.
                let backup = Connection::open(draft.path()).map_err(StoreError::from)?;
                self.with_writer(|db| match Backup::new(&backup, db)?.step(-1)? {
                    StepResult::Done => Ok(()),
                    _ => Err(StoreError::Locked),
                })?;
            }
            Err(
                BackupError::Nothing
                | BackupError::Source(StoreError::Damaged | StoreError::Newer(_)),
            ) => {
                for ending in ["", "-wal", "-shm"].into_iter().filter(|it| self.beside(it).exists())
                {
                    fs::rename(self.beside(ending), Store::at(aside.clone()).beside(ending))?;
                }
                take_folders_owner(draft.path())?;
                draft.publish(self.path())?;
            }
            Err(error) => return Err(error),
        }
        Ok(Restored { contents, earlier: Some(aside).filter(|aside| aside.exists()) })
    }
}

/// A file that root makes would otherwise be closed to the service.
fn take_folders_owner(file: &Path) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, chown};
        let folder = file.with_file_name(".").metadata()?;
        if file.metadata()?.uid() == 0 {
            chown(file, Some(folder.uid()), Some(folder.gid()))?;
        }
    }
    Ok(())
}

fn copy(db: &Connection, to: &Path) -> Result<Contents, BackupError> {
    // A copy of a damaged file would pass for a backup until the day it was needed.
    check_pages(db)?;
    let write = || {
        let mut copy = Connection::open(to)?;
        let outcome = Backup::new(db, &mut copy)?.step(-1)?;
        let count = |table: &str| match copy.table_exists(None, table)? {
            true => copy.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)),
            false => Ok(0),
        };
        let contents = Contents { runs: count("runs")?, classes: count("classes")? };
        Ok::<_, rusqlite::Error>((outcome == StepResult::Done).then_some(contents))
    };
    let contents = write().map_err(|cause| BackupError::Target(cause.to_string()))?;
    Ok(contents.ok_or(StoreError::Locked)?)
}
