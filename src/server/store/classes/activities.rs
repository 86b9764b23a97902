//! What a class has been set: live lessons and homework.

use rusqlite::{Row, params};

use super::{ClassDb, ClassId, Found, wired};
use crate::form::names;
use crate::form::wire::Wire;

pub type ActivityId = u32;

#[derive(Clone, Debug)]
pub struct Activity {
    pub id: ActivityId,
    pub title: String,
    /// Tells its material from any other.
    pub digest: String,
    pub made_at: i64,
    pub mode: Mode,
}

#[derive(Clone, Debug)]
pub enum Mode {
    Live(Live),
    Homework(Homework),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Live {
    pub is_running: bool,
    /// Whether pupils see the teacher's step, and not one of their own.
    pub is_held: bool,
    pub is_paused: bool,
    /// The teacher's, counted from 0.
    pub step: u32,
    /// Where pupils go on from at their own pace.
    pub released_step: u32,
    pub reveal: Reveal,
}

#[derive(Clone, Debug)]
pub struct Homework {
    pub due_at: i64,
    /// The name of the teacher's time zone.
    pub zone: String,
    pub feedback: FeedbackTime,
}

names! {
    /// How much the class is shown of the teacher's step.
    #[derive(Copy, Default, PartialOrd, Ord)]
    pub enum Reveal {
        #[default]
        Nothing = "nothing",
        Results = "results",
        Answer = "answer",
    }
}

names! {
    /// When a pupil sees their marks.
    #[derive(Copy, Default)]
    pub enum FeedbackTime {
        AtOnce = "at-once",
        AfterHandIn = "after-hand-in",
        #[default]
        AfterDue = "after-due",
    }
}

macro_rules! select {
    ($rest:literal) => {
        concat!(
            "SELECT id, title, digest, made_at, due_at, zone, feedback, is_running, is_held,
                is_paused, step, released_step, reveal FROM activities WHERE class = ? ",
            $rest
        )
    };
}

impl Activity {
    fn read(row: &Row<'_>) -> rusqlite::Result<Activity> {
        let mode = match row.get(4)? {
            Some(due_at) => {
                Mode::Homework(Homework { due_at, zone: row.get(5)?, feedback: wired(row, 6)? })
            }
            None => Mode::Live(Live {
                is_running: row.get(7)?,
                is_held: row.get(8)?,
                is_paused: row.get(9)?,
                step: row.get(10)?,
                released_step: row.get(11)?,
                reveal: wired(row, 12)?,
            }),
        };
        let (id, title, digest, made_at) = (row.get(0)?, row.get(1)?, row.get(2)?, row.get(3)?);
        Ok(Activity { id, title, digest, made_at, mode })
    }

    pub fn live(&self) -> Option<Live> {
        if let Mode::Live(live) = self.mode { Some(live) } else { None }
    }

    pub fn homework(&self) -> Option<&Homework> {
        if let Mode::Homework(homework) = &self.mode { Some(homework) } else { None }
    }
}

impl ClassDb<'_> {
    /// The oldest comes first.
    pub fn activities(self, class: ClassId) -> Found<Vec<Activity>> {
        self.all(select!("ORDER BY id"), [class], Activity::read)
    }

    /// Every other call takes an activity that came from here, so none reaches another class's.
    pub fn activity(self, class: ClassId, id: ActivityId) -> Found<Option<Activity>> {
        self.one(select!("AND id = ?"), [class, id], Activity::read)
    }

    pub fn running_activity(self, class: ClassId) -> Found<Option<Activity>> {
        self.one(select!("AND is_running = 1"), [class], Activity::read)
    }

    pub fn material(self, activity: &Activity) -> Found<String> {
        let sql = "SELECT text FROM materials WHERE activity = ?";
        Ok(self.one(sql, [activity.id], |row| row.get(0))?.unwrap_or_default())
    }

    /// Its own id is ignored.
    pub fn add_activity(self, class: ClassId, new: &Activity, material: &str) -> Found<()> {
        self.run(
            "INSERT INTO activities (class, title, digest, made_at, bytes)
             VALUES (?, ?, ?, ?, octet_length(?))",
            params![class, new.title, new.digest, new.made_at, material],
        )?;
        let id = self.0.last_insert_rowid() as ActivityId;
        self.run("INSERT INTO materials VALUES (?, ?)", params![id, material])?;
        self.set_mode(&Activity { id, ..new.clone() }, &new.mode)
    }

    pub fn set_mode(self, activity: &Activity, mode: &Mode) -> Found<()> {
        match mode {
            Mode::Homework(Homework { due_at, zone, feedback }) => self.run(
                "UPDATE activities SET due_at = ?, zone = ?, feedback = ? WHERE id = ?",
                params![due_at, zone, feedback.write(), activity.id],
            ),
            Mode::Live(live) => self.run(
                "UPDATE activities SET is_running = ?, is_held = ?, is_paused = ?, step = ?,
                    released_step = ?, reveal = ? WHERE id = ?",
                params![
                    live.is_running,
                    live.is_held,
                    live.is_paused,
                    live.step,
                    live.released_step,
                    live.reveal.write(),
                    activity.id,
                ],
            ),
        }
    }

    pub fn delete_activity(self, activity: &Activity) -> Found<()> {
        self.run("DELETE FROM activities WHERE id = ?", [activity.id])
    }
}
