//! A class's own row.

use rusqlite::{Row, params};

use super::{ClassDb, Found, Key};

pub type ClassId = u32;

const DAY: i64 = 86_400;

#[derive(Clone, Debug, Default)]
pub struct Class {
    pub id: ClassId,
    pub teacher_key: Key,
    pub sealed_seed: [u8; 32],
    pub join_key: Key,
    pub join_issue: u32,
    pub title: String,
    /// That of its last homework, or empty.
    pub zone: String,
    pub is_locked: bool,
    pub is_link_saved: bool,
    pub last_seat: u32,
    pub last_form: String,
    pub made_at: i64,
    pub used_at: i64,
    /// How long it is kept without use.
    pub keep_days: u32,
}

/// How large a class is.
#[derive(Clone, Copy, Debug)]
pub struct Usage {
    pub seats: u32,
    pub activities: u32,
    pub bytes: i64,
}

macro_rules! select {
    ($rest:literal) => {
        concat!(
            "SELECT id, teacher_key, sealed_seed, join_key, join_issue, title, zone, is_locked,
                is_link_saved, last_seat, last_form, made_at, used_at, keep_days FROM classes ",
            $rest
        )
    };
}

impl Class {
    fn read(row: &Row<'_>) -> rusqlite::Result<Class> {
        Ok(Class {
            id: row.get(0)?,
            teacher_key: row.get(1)?,
            sealed_seed: row.get(2)?,
            join_key: row.get(3)?,
            join_issue: row.get(4)?,
            title: row.get(5)?,
            zone: row.get(6)?,
            is_locked: row.get(7)?,
            is_link_saved: row.get(8)?,
            last_seat: row.get(9)?,
            last_form: row.get(10)?,
            made_at: row.get(11)?,
            used_at: row.get(12)?,
            keep_days: row.get(13)?,
        })
    }

    /// When it will be deleted, unless it is used first.
    pub fn expires_at(&self) -> i64 {
        self.used_at + i64::from(self.keep_days) * DAY
    }
}

impl ClassDb<'_> {
    pub fn class(self, id: ClassId) -> Found<Option<Class>> {
        self.one(select!("WHERE id = ?"), [id], Class::read)
    }

    pub fn class_of_teacher(self, key: Key) -> Found<Option<Class>> {
        self.one(select!("WHERE teacher_key = ?"), [key], Class::read)
    }

    pub fn class_to_join(self, key: Key) -> Found<Option<Class>> {
        self.one(select!("WHERE join_key = ?"), [key], Class::read)
    }

    /// The last to be used comes first.
    pub fn classes(self) -> Found<Vec<Class>> {
        self.all(select!("ORDER BY used_at DESC, id"), [], Class::read)
    }

    pub fn count_classes(self) -> Found<i64> {
        self.number("SELECT count(*) FROM classes", [])
    }

    /// Adds it, or changes the class with its id.
    pub fn put_class(self, class: &Class) -> Found<()> {
        self.run(
            "INSERT INTO classes VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14)
             ON CONFLICT (id) DO UPDATE SET teacher_key = ?2, sealed_seed = ?3, join_key = ?4,
                join_issue = ?5, title = ?6, zone = ?7, is_locked = ?8, is_link_saved = ?9,
                last_seat = ?10, last_form = ?11, used_at = ?13, keep_days = ?14",
            params![
                class.id,
                class.teacher_key,
                class.sealed_seed,
                class.join_key,
                class.join_issue,
                class.title,
                class.zone,
                class.is_locked,
                class.is_link_saved,
                class.last_seat,
                class.last_form,
                class.made_at,
                class.used_at,
                class.keep_days,
            ],
        )
    }

    pub fn note_use(self, id: ClassId, now: i64) -> Found<()> {
        self.run("UPDATE classes SET used_at = ? WHERE id = ?", params![now, id])
    }

    pub fn keep_all_for(self, days: u32) -> Found<()> {
        self.run("UPDATE classes SET keep_days = ?1 WHERE keep_days <> ?1", [days])
    }

    /// The classes that have gone unused for `days`, or else for their own time.
    pub fn unused_classes(self, now: i64, days: Option<u32>) -> Found<Vec<ClassId>> {
        self.all(
            "SELECT id FROM classes WHERE used_at + coalesce(?, keep_days) * ? <= ? ORDER BY id",
            params![days, DAY, now],
            |row| row.get(0),
        )
    }

    pub fn usage(self, id: ClassId) -> Found<Usage> {
        let usage = self.one(
            "SELECT (SELECT count(*) FROM seats WHERE class = ?1), count(*), coalesce(sum(bytes), 0)
             FROM activities WHERE class = ?1",
            [id],
            |row| Ok(Usage { seats: row.get(0)?, activities: row.get(1)?, bytes: row.get(2)? }),
        )?;
        Ok(usage.unwrap_or(Usage { seats: 0, activities: 0, bytes: 0 }))
    }

    /// The part of the whole file that is in use.
    pub fn database_bytes(self) -> Found<i64> {
        let pragma = |sql| self.number(sql, []);
        let pages = pragma("PRAGMA page_count")? - pragma("PRAGMA freelist_count")?;
        Ok(pages * pragma("PRAGMA page_size")?)
    }
}
