//! Answers with their marks, and pupils' draws in pooled experiments.

use std::collections::BTreeMap;

use rusqlite::{Row, params};

use super::{Activity, ClassDb, Found, wired};
use crate::form::names;
use crate::form::wire::Wire;
use crate::teaching::exercise::Misconception;

/// What a row counts for, besides its text.
const ROW_BYTES: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    /// What the pupil has typed and opened, as fields.
    pub typed: String,
    pub marking: Marking,
}

/// What the teacher's pages need of an answer. It is stored, so that they deal and mark nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marking {
    /// Whether the pupil has checked it, sent it or handed it in.
    pub is_sent: bool,
    pub is_blank: bool,
    pub blanks: u32,
    /// How many blanks earned their share, in the first answer and in the last.
    pub first_right: u32,
    pub last_right: u32,
    /// Whether a hint or the solution was opened.
    pub had_help: bool,
    /// The known mistakes that give the first answer.
    pub slips: Vec<Slip>,
    /// The first answer to the last blank, in the engine's words. It is never the pupil's text.
    pub vote: String,
    /// The teacher's marks for a written answer.
    pub awarded: Option<u32>,
    /// Whether the teacher has put a written answer on the projector.
    pub is_picked: bool,
    pub written: Option<String>,
}

names! {
    #[derive(Copy, PartialOrd, Ord)]
    pub enum Slip {
        /// The index of one of the teacher's own wrong answers.
        Own(usize) = "own",
        ..Rule(Misconception),
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draws {
    /// Per cent.
    pub prediction: u32,
    /// The index of each trial's outcome.
    pub outcomes: Vec<usize>,
}

macro_rules! select {
    ($more:literal, $rest:literal) => {
        concat!(
            "SELECT is_sent, is_blank, blanks, first_right, last_right, had_help, slips, vote,
                awarded, is_picked, written, question, ",
            $more,
            " FROM answers WHERE activity = ? ",
            $rest
        )
    };
}

impl Marking {
    fn read(row: &Row<'_>) -> rusqlite::Result<Marking> {
        Ok(Marking {
            is_sent: row.get(0)?,
            is_blank: row.get(1)?,
            blanks: row.get(2)?,
            first_right: row.get(3)?,
            last_right: row.get(4)?,
            had_help: row.get(5)?,
            slips: wired(row, 6)?,
            vote: row.get(7)?,
            awarded: row.get(8)?,
            is_picked: row.get(9)?,
            written: row.get(10)?,
        })
    }
}

fn question(row: &Row<'_>) -> rusqlite::Result<usize> {
    Ok(row.get::<_, u32>(11)? as usize)
}

impl ClassDb<'_> {
    /// By seat and question.
    pub fn markings(self, activity: &Activity) -> Found<BTreeMap<(u32, usize), Marking>> {
        self.all(select!("seat", ""), [activity.id], |row| {
            Ok(((row.get(12)?, question(row)?), Marking::read(row)?))
        })
    }

    /// One seat's, by question.
    pub fn answers(self, activity: &Activity, seat: u32) -> Found<BTreeMap<usize, Answer>> {
        self.all(select!("typed", "AND seat = ?"), [activity.id, seat], |row| {
            Ok((question(row)?, Answer { typed: row.get(12)?, marking: Marking::read(row)? }))
        })
    }

    pub fn put_answer(
        self,
        activity: &Activity,
        seat: u32,
        question: usize,
        Answer { typed, marking }: &Answer,
    ) -> Found<()> {
        let written = marking.written.as_ref().map_or(0, String::len);
        self.run(
            "INSERT INTO answers
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16)
             ON CONFLICT DO UPDATE SET is_sent = ?4, is_blank = ?5, blanks = ?6, first_right = ?7,
                last_right = ?8, had_help = ?9, slips = ?10, vote = ?11, awarded = ?12,
                is_picked = ?13, written = ?14, typed = ?15, bytes = ?16",
            params![
                activity.id,
                seat,
                question as u32,
                marking.is_sent,
                marking.is_blank,
                marking.blanks,
                marking.first_right,
                marking.last_right,
                marking.had_help,
                marking.slips.write(),
                marking.vote,
                marking.awarded,
                marking.is_picked,
                marking.written,
                typed,
                (ROW_BYTES + typed.len() + written + marking.vote.len()) as u32,
            ],
        )
    }

    /// By seat.
    pub fn draws(self, activity: &Activity, step: u32) -> Found<BTreeMap<u32, Draws>> {
        self.all(
            "SELECT seat, prediction, outcomes FROM draws WHERE activity = ? AND step = ?",
            [activity.id, step],
            |row| Ok((row.get(0)?, Draws { prediction: row.get(1)?, outcomes: wired(row, 2)? })),
        )
    }

    pub fn put_draws(self, activity: &Activity, step: u32, seat: u32, draws: &Draws) -> Found<()> {
        self.run(
            "INSERT OR REPLACE INTO draws VALUES (?, ?, ?, ?, ?)",
            params![activity.id, step, seat, draws.prediction, draws.outcomes.write()],
        )
    }
}
