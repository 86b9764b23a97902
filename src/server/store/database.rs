//! Connections and transactions. The file is made by the first write, and checked before it.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, Transaction, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use super::{Folder, StoreError};

/// A released migration never changes. Add another.
const MIGRATIONS: &[M<'_>] =
    &[M::up(include_str!("schema-1.sql")), M::up(include_str!("schema-2.sql"))];
const VERSION: i64 = MIGRATIONS.len() as i64;
const APPLICATION_ID: i64 = 0x544C_6162;
/// SQLite would take some files that are shorter than its smallest page for empty ones.
const SMALLEST_FILE: u64 = 512;

/// `FULL` syncs the log at each commit, and `secure_delete` wipes what is deleted.
const WRITER_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; \
                               PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; \
                               PRAGMA cache_size = -16000; PRAGMA temp_store = MEMORY;";

/// One writer and any number of readers, which never wait for it.
pub struct Store {
    path: PathBuf,
    readers: Mutex<Vec<Connection>>,
    writer: Mutex<Option<Connection>>,
    /// The file that the connections have open, which may have been moved since.
    opened: Mutex<Option<FileId>>,
}

impl Store {
    /// Touches nothing yet.
    pub fn new(folder: &Folder) -> Store {
        Store::at(folder.database())
    }

    pub(super) fn at(path: PathBuf) -> Store {
        let (readers, writer, opened) = Default::default();
        Store { path, readers, writer, opened }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Checks every page of the database, if there is one, and brings its format up to date.
    pub fn check(&self) -> Result<(), StoreError> {
        self.amend(|_| Ok(()))
    }

    /// Folds the write-ahead log into the file, unless another program has it open.
    pub fn close(&self) {
        self.follow_path();
        lock(&self.readers).clear();
        *lock(&self.writer) = None;
    }

    /// Runs `query` on one snapshot. With no database, the answer is the empty one.
    pub(super) fn read<T: Default>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        self.read_from_format(VERSION, query)
    }

    /// The same, where any format from `oldest` on will do. An older one is migrated first.
    pub(super) fn read_from_format<T: Default>(
        &self,
        oldest: i64,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        let Some(file) = self.follow_path() else { return Ok(T::default()) };
        let attempt = || {
            let idle = lock(&self.readers).pop();
            let mut connection = idle.map_or_else(|| self.connect(), Ok)?;
            let mut snapshot = connection.transaction()?;
            let format = match version(&snapshot) {
                Err(StoreError::Other(_)) if !self.beside("-wal").exists() => {
                    return Ok(query(&self.connect_read_only()?)?);
                }
                format => format?,
            };
            if format < oldest {
                drop(snapshot);
                // Waits for the writer, which may be making the tables at this moment.
                self.check()?;
                snapshot = connection.transaction()?;
            }
            let answer = query(&snapshot)?;
            drop(snapshot);
            set_tidy_on_close(&connection, true)?;
            if FileId::of(&self.path) == Some(file) {
                lock(&self.readers).push(connection);
            }
            Ok(answer)
        };
        attempt().inspect_err(|error| self.let_go(error))
    }

    /// Runs `change` in a transaction that is on the disk when this returns.
    pub(super) fn write<T>(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        self.with_writer(|connection| {
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            version(&transaction)?;
            let answer = change(&transaction)?;
            transaction.commit()?;
            Ok(answer)
        })
    }

    pub(super) fn with_writer<T>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let attempt = || {
            self.follow_path();
            let mut writer = lock(&self.writer);
            let connection = match &mut *writer {
                Some(connection) => connection,
                closed => {
                    let connection = closed.insert(self.connect_writer()?);
                    *lock(&self.opened) = FileId::of(&self.path);
                    connection
                }
            };
            let answer = work(connection)?;
            let is_in_place = *lock(&self.opened) == FileId::of(&self.path);
            if is_in_place { Ok(answer) } else { Err(StoreError::Moved) }
        };
        attempt().inspect_err(|error| self.let_go(error))
    }

    /// Lets go of a file that has been moved, deleted or replaced, where later writes would be lost.
    /// Returns the file that is at the path now.
    fn follow_path(&self) -> Option<FileId> {
        let file = FileId::of(&self.path);
        if *lock(&self.opened) != file {
            let mut writer = lock(&self.writer);
            if std::mem::replace(&mut *lock(&self.opened), file)
                .is_some_and(|old| Some(old) != file)
            {
                eprintln!(
                    "warning: {} was moved or replaced. The database is now the file with \
                     that name, and starts empty if there is none.",
                    self.path.display()
                );
                let mut open = std::mem::take(&mut *lock(&self.readers));
                open.extend(writer.take());
                // The log stays at this path, where it would spoil the next file. Its runs go to the old one.
                _ = open.last().map(|old| old.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)"));
            }
        }
        file
    }

    /// The file whose name is the database's and then `ending`.
    pub(super) fn beside(&self, ending: &str) -> PathBuf {
        let mut path = self.path.clone();
        path.as_mut_os_string().push(ending);
        path
    }

    /// Like [`Store::write`], for a change that is no reason to make a database.
    pub(super) fn amend<T: Default>(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        if self.path.exists() { self.write(change) } else { Ok(T::default()) }
    }

    fn connect(&self) -> Result<Connection, StoreError> {
        if self.path.metadata().is_ok_and(|file| (1..SMALLEST_FILE).contains(&file.len())) {
            return Err(StoreError::Damaged);
        }
        let flags = OpenFlags::default().difference(OpenFlags::SQLITE_OPEN_URI);
        let connection = Connection::open_with_flags(&self.path, flags)?;
        connection.set_prepared_statement_cache_capacity(64);
        set_tidy_on_close(&connection, false)?;
        Ok(connection)
    }

    /// For a folder in which SQLite cannot make its log. With no log there, nobody is writing.
    fn connect_read_only(&self) -> Result<Connection, StoreError> {
        let path = self.path.as_os_str().as_encoded_bytes();
        let escaped: String = path.iter().map(|byte| format!("%{byte:02x}")).collect();
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let mut connection =
            Connection::open_with_flags(format!("file:{escaped}?immutable=1"), flags)?;
        version(&connection.transaction()?)?;
        Ok(connection)
    }

    fn connect_writer(&self) -> Result<Connection, StoreError> {
        let mut connection = self.connect()?;
        version(&connection.transaction()?)?;
        check_pages(&connection)?;
        connection.execute_batch(WRITER_SETTINGS)?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut connection)?;
        set_tidy_on_close(&connection, true)?;
        Ok(connection)
    }

    /// Closes a file that may need mending, so that the next call looks at it afresh.
    fn let_go(&self, error: &StoreError) {
        if matches!(error, StoreError::Full | StoreError::Locked | StoreError::Moved) {
            return;
        }
        let mut open = std::mem::take(&mut *lock(&self.readers));
        open.extend(lock(&self.writer).take());
        for connection in open {
            _ = set_tidy_on_close(&connection, false);
        }
    }
}

/// A file's device and number, which follow it when it is renamed. Elsewhere an open file cannot move.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct FileId(u64, u64);

impl FileId {
    #[cfg(unix)]
    fn of(path: &Path) -> Option<FileId> {
        use std::os::unix::fs::MetadataExt;
        path.metadata().ok().map(|file| FileId(file.dev(), file.ino()))
    }

    #[cfg(not(unix))]
    fn of(path: &Path) -> Option<FileId> {
        path.exists().then(FileId::default)
    }
}

/// The format of a database that is Tilelab's and not too new. An empty one has format 0. It takes
/// a transaction, so that a migration cannot come between its queries.
fn version(connection: &Transaction<'_>) -> Result<i64, StoreError> {
    let number = |sql| connection.prepare_cached(sql)?.query_row([], |row| row.get::<_, i64>(0));
    match (number("PRAGMA user_version")?, number("PRAGMA application_id")?) {
        (version, _) if version > VERSION => Err(StoreError::Newer(version)),
        (version @ 1.., APPLICATION_ID) => Ok(version),
        (0, 0) if number("SELECT count(*) FROM sqlite_schema")? == 0 => Ok(0),
        _ => Err(StoreError::Damaged),
    }
}

pub(super) fn check_pages(connection: &Connection) -> Result<(), StoreError> {
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(StoreError::Damaged) }
}

/// The last connection to close folds the log into the file. A suspect file must be spared that.
fn set_tidy_on_close(connection: &Connection, is_tidy: bool) -> rusqlite::Result<bool> {
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !is_tidy)
}

/// A panic rolls its transaction back, so what the lock guards is still sound.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
