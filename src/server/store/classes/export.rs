//! All that is stored about a class, but for the hashes of its secrets, as JSON.

use rusqlite::Row;
use rusqlite::types::ValueRef;
use serde_json::{Map, Value, json};

use super::{ClassDb, ClassId, Found};

const VERSION: u32 = 1;

const CLASS: &str = "SELECT id, title, zone, is_locked, made_at, used_at, keep_days
    FROM classes WHERE id = ?";
const LISTS: [(&str, &str); 5] = [
    ("seats", "SELECT number, name, slip_issue FROM seats WHERE class = ? ORDER BY number"),
    (
        "activities",
        "SELECT id, title, made_at, due_at, zone, feedback, is_running, text AS material
         FROM activities JOIN materials ON activity = id WHERE class = ? ORDER BY id",
    ),
    (
        "works",
        "SELECT activity, seat, variant, works.step, handed_at, is_by_code
         FROM activities JOIN works ON activity = id WHERE class = ? ORDER BY 1, 2",
    ),
    (
        "answers",
        "SELECT activity, seat, question, typed, written, is_sent, blanks, first_right, last_right,
            had_help, slips, vote, awarded, is_picked
         FROM activities JOIN answers ON activity = id WHERE class = ? ORDER BY 1, 2, 3",
    ),
    (
        "draws",
        "SELECT activity, draws.step, seat, prediction, outcomes
         FROM activities JOIN draws ON activity = id WHERE class = ? ORDER BY 1, 2, 3",
    ),
];

/// Each column under its name.
fn object(row: &Row<'_>) -> rusqlite::Result<Value> {
    let field = |(index, name): (usize, &str)| {
        let value = match row.get_ref(index)? {
            ValueRef::Integer(flag) if name.starts_with("is_") || name.starts_with("had_") => {
                json!(flag != 0)
            }
            ValueRef::Integer(number) => json!(number),
            text => json!(text.as_str_or_null()?),
        };
        Ok((name.to_owned(), value))
    };
    let fields = row.as_ref().column_names().enumerate().map(field);
    fields.collect::<rusqlite::Result<Map<_, _>>>().map(Value::Object)
}

impl ClassDb<'_> {
    pub fn export(self, class: ClassId) -> Found<Value> {
        let own = self.one(CLASS, [class], object)?;
        let mut all = json!({ "format": "tilelab-class", "version": VERSION, "class": own });
        for (name, sql) in LISTS {
            all[name] = self.all(sql, [class], object)?;
        }
        Ok(all)
    }
}
