//! Seats: all that the server knows of a pupil.

use rusqlite::{Row, params};

use super::{ClassDb, ClassId, Found, Key};
use crate::server::store::names;

#[derive(Clone, Debug)]
pub struct Seat {
    pub class: ClassId,
    /// Counted from 1.
    pub number: u32,
    pub name: String,
    /// How many slips it has had. Only the last works.
    pub slip_issue: u32,
}

impl Seat {
    fn read(row: &Row<'_>) -> rusqlite::Result<Seat> {
        let (class, number, name, slip_issue) = row.try_into()?;
        Ok(Seat { class, number, name, slip_issue })
    }
}

impl ClassDb<'_> {
    pub fn seats(self, class: ClassId) -> Found<Vec<Seat>> {
        let sql =
            "SELECT class, number, name, slip_issue FROM seats WHERE class = ? ORDER BY number";
        self.all(sql, [class], Seat::read)
    }

    pub fn seat(self, class: ClassId, number: u32) -> Found<Option<Seat>> {
        let sql =
            "SELECT class, number, name, slip_issue FROM seats WHERE class = ? AND number = ?";
        self.one(sql, [class, number], Seat::read)
    }

    /// The seat whose slip or device has this key.
    pub fn seat_with_key(self, key: Key) -> Found<Option<Seat>> {
        let sql = "SELECT class, number, name, slip_issue FROM seats
            WHERE slip_key = ?1 OR device_key = ?1";
        self.one(sql, [key], Seat::read)
    }

    fn free_name(self, class: ClassId) -> Found<String> {
        let taken: Vec<String> =
            self.all("SELECT name FROM seats WHERE class = ?", [class], |row| row.get(0))?;
        Ok(names::for_seat(&taken))
    }

    pub fn add_seat(self, class: ClassId, number: u32, device_key: Option<Key>) -> Found<()> {
        self.run(
            "INSERT INTO seats (class, number, name, device_key) VALUES (?, ?, ?, ?)",
            params![class, number, self.free_name(class)?, device_key],
        )
    }

    /// A second slip means that the first is in the wrong hands, so it signs out every device.
    pub fn issue_slip(self, class: ClassId, number: u32, issue: u32, key: Key) -> Found<()> {
        self.run(
            "UPDATE seats SET slip_issue = ?3, slip_key = ?4,
                device_key = CASE WHEN ?3 = 1 THEN device_key END
             WHERE class = ?1 AND number = ?2",
            params![class, number, issue, key],
        )
    }

    pub fn rename_seat(self, class: ClassId, number: u32) -> Found<()> {
        let sql = "UPDATE seats SET name = ? WHERE class = ? AND number = ?";
        self.run(sql, params![self.free_name(class)?, class, number])
    }

    /// Removes the seat `gone`. Its device now opens `kept`, which takes its work wherever that is
    /// further on than its own.
    pub fn merge_seats(self, class: ClassId, gone: u32, kept: u32) -> Found<()> {
        for activity in self.activities(class)? {
            if self.progress(&activity, gone)? > self.progress(&activity, kept)? {
                self.move_work(&activity, gone, kept)?;
            }
        }
        let sql = "SELECT device_key FROM seats WHERE class = ? AND number = ?";
        let device: Option<Key> = self.one(sql, [class, gone], |row| row.get(0))?.flatten();
        self.remove_seat(class, gone)?;
        self.run(
            "UPDATE seats SET device_key = coalesce(?, device_key) WHERE class = ? AND number = ?",
            params![device, class, kept],
        )
    }

    /// Its work goes with it.
    pub fn remove_seat(self, class: ClassId, number: u32) -> Found<()> {
        self.run(
            "DELETE FROM works WHERE seat = ?2
                AND activity IN (SELECT id FROM activities WHERE class = ?1)",
            [class, number],
        )?;
        self.run("DELETE FROM seats WHERE class = ? AND number = ?", [class, number])
    }
}
