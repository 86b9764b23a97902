//! A pupil's answers to one variant.

use crate::engine::rules::Fraction;
use crate::form::{Fields, Model, Saved};
use crate::teaching::exercise::Attempt;
use crate::teaching::exercise::reading::Unread;
use crate::teaching::sets::hand_in::{HandIn, Tries, answers};
use crate::teaching::sets::marking::questions;
use crate::teaching::sets::{MarksFrom, Task, Variant};

pub struct Work {
    pub variant: Variant,
    /// One for each task.
    pub attempts: Vec<Attempt>,
    /// Likewise.
    pub records: Vec<Record>,
}

/// What has happened to a question, apart from what its attempt holds now.
#[derive(Clone, Debug, Default)]
pub struct Record {
    /// Each blank's first answer that was marked, as [`answers::write`] writes it.
    first: String,
    pub is_solution_open: bool,
    /// See [`Tries::saw_solution`].
    pub saw_solution: bool,
}

impl Record {
    /// The names of the fields that hold the record of the question in this place.
    fn fields(index: usize) -> [String; 3] {
        ["first", "solution", "seen"].map(|what| format!("{what}-q{}", index + 1))
    }
}

/// How far a question has got, which says nothing of whether it is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Untouched,
    Partial,
    Unreadable,
    Answered,
}

impl Work {
    /// Without `has_feedback` it takes only the typing from `saved`, and no check or hint.
    pub fn open(variant: Variant, saved: &Fields, has_feedback: bool) -> Work {
        let open = |(index, task)| {
            let mut attempt = answers::fresh(index, task);
            if has_feedback {
                attempt.restore(saved);
            } else {
                attempt.apply(&saved.named());
            }
            attempt
        };
        let record = |index| {
            let [first, solution, seen] = Record::fields(index);
            let first = saved.get(&first).filter(|_| has_feedback).unwrap_or("").to_owned();
            Record {
                first,
                is_solution_open: saved.is_on(&solution),
                saw_solution: saved.is_on(&seen),
            }
        };
        let attempts = variant.tasks.iter().enumerate().map(open).collect();
        let mut work =
            Work { attempts, records: (0..variant.tasks.len()).map(record).collect(), variant };
        work.note_checks();
        work
    }

    /// The work in a code for this variant. `checked` says which answers show their marks.
    pub fn from_hand_in(variant: Variant, hand_in: &HandIn, checked: &[bool]) -> Work {
        let open = |(index, task): (usize, &Task)| {
            let Tries { first, hints, saw_solution } = hand_in.tries[index].clone();
            let mut attempt = answers::read_unchecked(index, task, &hand_in.answers[index]);
            attempt.open_hints_up_to(hints);
            if checked.get(index) == Some(&true) {
                attempt.check();
            }
            (attempt, Record { first, is_solution_open: false, saw_solution })
        };
        let (attempts, records) = variant.tasks.iter().enumerate().map(open).unzip();
        let mut work = Work { variant, attempts, records };
        work.note_checks();
        work
    }

    /// Keeps the first answers. It must follow every check.
    pub fn note_checks(&mut self) {
        for (record, attempt) in self.records.iter_mut().zip(&self.attempts) {
            record.first = answers::with_marked(&record.first, attempt);
        }
    }

    /// The work goes back to the pupil, who has seen the solutions that are open.
    pub fn reopen(&mut self) {
        for record in &mut self.records {
            record.saw_solution |= std::mem::take(&mut record.is_solution_open);
        }
    }

    pub fn tries(&self) -> Vec<Tries> {
        let tries = |(record, attempt): (&Record, &Attempt)| Tries {
            first: match record.first == answers::with_marked("", attempt) {
                true => String::new(),
                false => record.first.clone(),
            },
            hints: attempt.open_hints().len(),
            saw_solution: record.saw_solution,
        };
        self.records.iter().zip(&self.attempts).map(tries).collect()
    }

    /// The attempt that earns a question's marks, once the work is handed in.
    pub fn counted(&self, index: usize, marks_from: MarksFrom) -> Attempt {
        match marks_from {
            MarksFrom::First => {
                answers::read(index, &self.variant.tasks[index], &self.records[index].first)
            }
            MarksFrom::Last => self.attempts[index].clone(),
        }
    }

    pub fn score(&self, index: usize, marks_from: MarksFrom) -> Fraction {
        self.variant.tasks[index].score(self.counted(index, marks_from).marks())
    }

    pub fn save(&self) -> Fields {
        let mut saved = Fields::default();
        self.attempts.iter().for_each(|attempt| saved.append(&attempt.save()));
        for (index, (record, tries)) in self.records.iter().zip(self.tries()).enumerate() {
            let [first, solution, seen] = Record::fields(index);
            if !tries.first.is_empty() {
                saved.push(&first, &tries.first);
            }
            saved.push_flag(&solution, record.is_solution_open);
            saved.push_flag(&seen, record.saw_solution);
        }
        saved
    }

    pub fn questions(&self) -> impl Iterator<Item = (&Task, &Attempt)> {
        self.variant.tasks.iter().zip(&self.attempts)
    }

    pub fn is_blank(&self) -> bool {
        self.attempts.iter().all(|attempt| attempt.sheet().is_blank())
            && self.records.iter().all(|record| record.first.is_empty())
    }

    pub fn total(&self, marks_from: MarksFrom) -> Fraction {
        let scores: Vec<_> =
            (0..self.attempts.len()).map(|it| self.score(it, marks_from)).collect();
        scores.iter().sum()
    }

    /// A sentence for each way in which questions are unfinished.
    pub fn unfinished(&self) -> Vec<String> {
        let all: Vec<_> = self.attempts.iter().map(Progress::of).collect();
        let sentence = |(progress, opening)| {
            let numbers = (1..).zip(&all).filter(|(_, it)| **it == progress);
            let numbers: Vec<usize> = numbers.map(|(number, _)| number).collect();
            (!numbers.is_empty()).then(|| format!("{opening} {}.", questions(&numbers)))
        };
        let openings = [
            (Progress::Untouched, "You have not answered"),
            (Progress::Partial, "You have answered only part of"),
            (Progress::Unreadable, "An answer cannot be read in"),
        ];
        openings.into_iter().filter_map(sentence).collect()
    }
}

impl Progress {
    pub fn of(attempt: &Attempt) -> Progress {
        let readings = attempt.readings();
        let faults = || readings.iter().filter_map(|reading| reading.as_ref().err());
        match faults().count() {
            0 => Progress::Answered,
            _ if faults().any(|why| *why != Unread::Untouched) => Progress::Unreadable,
            all if all == readings.len() => Progress::Untouched,
            _ => Progress::Partial,
        }
    }

    pub fn words(self) -> &'static str {
        ["Not answered.", "Partly answered.", "An answer cannot be read.", "Answered."]
            [self as usize]
    }
}

/// A sentence about each answer that cannot be read.
pub fn unreadable(attempt: &Attempt) -> Vec<String> {
    let blanks = &attempt.key().blanks;
    let faults = blanks.iter().zip(attempt.readings()).filter_map(|(blank, reading)| {
        let Err(Unread::Fault(why)) = reading else { return None };
        let place = format!("{} {}", blank.heading, blank.label);
        Some(if blanks.len() == 1 { why } else { format!("“{}”: {why}", place.trim()) })
    });
    faults.collect()
}
