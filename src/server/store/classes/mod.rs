//! Classes in the database: their seats, what they were set, and their answers.

mod activities;
mod answers;
mod class;
mod export;
mod seats;
mod works;

use rusqlite::{Connection, OptionalExtension, Params, Row};

pub use activities::{Activity, ActivityId, FeedbackTime, Homework, Live, Mode, Reveal};
pub use answers::{Answer, Draws, Marking, Slip};
pub use class::{Class, ClassId, Usage};
pub use seats::Seat;
pub use works::Work;

use super::{Store, StoreError};
use crate::form::wire::Wire;

/// The hash of a secret.
pub type Key = [u8; 32];
type Found<T> = Result<T, StoreError>;

/// The classes at one moment, or during one change.
#[derive(Clone, Copy)]
pub struct ClassDb<'a>(&'a Connection);

/// It returns whether to keep what it did.
pub type Change = Box<dyn FnOnce(ClassDb<'_>) -> bool + Send>;

impl Store {
    /// `None` if there is no database.
    pub fn read_classes<T>(&self, query: impl FnOnce(ClassDb<'_>) -> T) -> Found<Option<T>> {
        self.read(|db| Ok(Some(query(ClassDb(db)))))
    }

    /// Makes the changes with one wait for the disk. Each stands or falls by itself.
    pub fn change_classes(&self, changes: Vec<Change>) -> Found<()> {
        self.write(|db| {
            let run = |sql| db.prepare_cached(sql)?.execute([]);
            for change in changes {
                run("SAVEPOINT change")?;
                if !change(ClassDb(db)) {
                    run("ROLLBACK TO change")?;
                }
                run("RELEASE change")?;
            }
            Ok(())
        })
    }

    /// Deletes the classes that `choose` names, and returns them.
    pub fn delete_classes(
        &self,
        choose: impl FnOnce(ClassDb<'_>) -> Found<Vec<ClassId>>,
    ) -> Found<Vec<ClassId>> {
        let delete = |db: ClassDb<'_>| {
            let chosen = choose(db)?;
            chosen.iter().try_for_each(|id| db.run("DELETE FROM classes WHERE id = ?", [id]))?;
            Found::Ok(chosen)
        };
        let deleted = self.amend(|db| Ok(Some(delete(ClassDb(db)))))?.unwrap_or(Ok(Vec::new()))?;
        if !deleted.is_empty() {
            // The write-ahead log would hold their pages until it was next written over.
            self.with_writer(|db| Ok(db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?))?;
        }
        Ok(deleted)
    }
}

impl ClassDb<'_> {
    fn run(self, sql: &str, values: impl Params) -> Found<()> {
        self.0.prepare_cached(sql)?.execute(values)?;
        Ok(())
    }

    fn one<T>(
        self,
        sql: &str,
        values: impl Params,
        read: impl FnOnce(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Found<Option<T>> {
        Ok(self.0.prepare_cached(sql)?.query_row(values, read).optional()?)
    }

    fn all<T, All: FromIterator<T>>(
        self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Found<All> {
        let mut statement = self.0.prepare_cached(sql)?;
        Ok(statement.query_map(values, read)?.collect::<Result<_, _>>()?)
    }

    fn number(self, sql: &str, values: impl Params) -> Found<i64> {
        Ok(self.one(sql, values, |row| row.get::<_, Option<i64>>(0))?.flatten().unwrap_or(0))
    }
}

/// A column that holds a value as text.
fn wired<T: Wire + Default>(row: &Row<'_>, column: usize) -> rusqlite::Result<T> {
    Ok(T::read(row.get_ref(column)?.as_str()?).unwrap_or_default())
}
