//! How far each seat has got with an activity.

use std::collections::BTreeMap;

use rusqlite::{Row, params};

use super::{Activity, ClassDb, Found};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    pub variant: u32,
    /// `None` until the pupil has moved by themselves.
    pub step: Option<u32>,
    /// The ids of the last few changes, between spaces.
    pub recent_changes: String,
    pub handed_at: Option<i64>,
    /// Whether the teacher added it from a hand-in code, which does not say when it was made.
    pub is_by_code: bool,
}

macro_rules! select {
    ($rest:literal) => {
        concat!(
            "SELECT seat, variant, step, recent_changes, handed_at, is_by_code FROM works
             WHERE activity = ? ",
            $rest
        )
    };
}

fn read(row: &Row<'_>) -> rusqlite::Result<(u32, Work)> {
    let (seat, variant, step, recent_changes, handed_at, is_by_code) = row.try_into()?;
    Ok((seat, Work { variant, step, recent_changes, handed_at, is_by_code }))
}

impl ClassDb<'_> {
    /// By seat.
    pub fn works(self, activity: &Activity) -> Found<BTreeMap<u32, Work>> {
        self.all(select!(""), [activity.id], read)
    }

    pub fn work(self, activity: &Activity, seat: u32) -> Found<Option<Work>> {
        Ok(self.one(select!("AND seat = ?"), [activity.id, seat], read)?.map(|(_, work)| work))
    }

    pub fn put_work(self, activity: &Activity, seat: u32, work: &Work) -> Found<()> {
        let Work { variant, step, recent_changes, handed_at, is_by_code } = work;
        self.run(
            "INSERT INTO works VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE
             SET variant = ?3, step = ?4, recent_changes = ?5, handed_at = ?6, is_by_code = ?7",
            params![activity.id, seat, variant, step, recent_changes, handed_at, is_by_code],
        )
    }

    /// Its answers go with it.
    pub fn delete_work(self, activity: &Activity, seat: u32) -> Found<()> {
        self.run("DELETE FROM works WHERE activity = ? AND seat = ?", [activity.id, seat])
    }

    /// Whether it is handed in, and how many answers and predictions it has.
    pub(super) fn progress(self, activity: &Activity, seat: u32) -> Found<Option<(bool, u32)>> {
        self.one(
            "SELECT handed_at IS NOT NULL,
                (SELECT count(*) FROM answers WHERE activity = ?1 AND seat = ?2 AND NOT is_blank)
                + (SELECT count(*) FROM draws WHERE activity = ?1 AND seat = ?2)
             FROM works WHERE activity = ?1 AND seat = ?2",
            [activity.id, seat],
            |row| row.try_into(),
        )
    }

    /// It replaces whatever `to` had done.
    pub(super) fn move_work(self, activity: &Activity, from: u32, to: u32) -> Found<()> {
        let Some(work) = self.work(activity, from)? else { return Ok(()) };
        self.delete_work(activity, to)?;
        self.put_work(activity, to, &work)?;
        let values = [to, activity.id, from];
        self.run("UPDATE answers SET seat = ? WHERE activity = ? AND seat = ?", values)?;
        self.run("UPDATE draws SET seat = ? WHERE activity = ? AND seat = ?", values)?;
        self.delete_work(activity, from)
    }

    pub fn forget_own_steps(self, activity: &Activity) -> Found<()> {
        self.run("UPDATE works SET step = NULL WHERE activity = ?", [activity.id])
    }
}
