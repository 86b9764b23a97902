//! One pupil's answer to one question, from its stored form and back.

use super::{ClassError, Outcome};
use crate::form::wire::Wire;
use crate::form::{Fields, Model, Saved, Verdict};
use crate::server::store::classes::{Answer, Marking, Slip};
use crate::teaching::exercise::{self, Attempt, Expects};
use crate::teaching::sets::Task;
use crate::teaching::sets::hand_in::{HandIn, Tries, answers};

/// What one answer may take to store. A written one of 2,000 characters fits in any script.
const MAX_BYTES: usize = 32_000;
const FIRST: &str = "first";
const SENT: &str = "sent";
const SOLUTION: &str = "solution";
const CURSOR: &str = "cursor";

pub struct OpenAnswer<'a> {
    index: usize,
    task: &'a Task,
    pub attempt: Attempt,
    /// Each blank's first answer, as [`answers::write`] writes it.
    first: String,
    /// Whether it has been checked, sent or handed in.
    pub is_sent: bool,
    pub saw_solution: bool,
}

impl<'a> OpenAnswer<'a> {
    pub fn open(index: usize, task: &'a Task, stored: Option<&Answer>) -> OpenAnswer<'a> {
        let saved = stored.map(|it| Fields::parse(&it.typed)).unwrap_or_default();
        let mut attempt = answers::fresh(index, task);
        attempt.restore(&saved);
        *attempt.moved_cursor() = saved.get(CURSOR).and_then(Wire::read);
        let first = saved.get(FIRST).unwrap_or_default().to_owned();
        let (is_sent, saw_solution) = (saved.is_on(SENT), saved.is_on(SOLUTION));
        OpenAnswer { index, task, attempt, first, is_sent, saw_solution }
    }

    pub fn from_code(index: usize, task: &'a Task, code: &HandIn) -> OpenAnswer<'a> {
        let Tries { first, hints, saw_solution } = code.tries[index].clone();
        let mut attempt = answers::read_unchecked(index, task, &code.answers[index]);
        attempt.open_hints_up_to(hints);
        let first = answers::write(&answers::read_unchecked(index, task, &first));
        OpenAnswer { index, task, attempt, first, is_sent: false, saw_solution }
    }

    /// Takes those of `edits` that are for its own controls. Returns whether any changed it.
    pub fn edit(&mut self, edits: &Fields) -> bool {
        let mut is_changed = false;
        for control in answers::control_names(&self.attempt) {
            let typed = edits.get(&control.write());
            if let Some(typed) =
                typed.filter(|it| self.attempt.value(&control).as_deref() != Some(it))
            {
                self.attempt.set(&control, typed);
                is_changed = true;
            }
        }
        is_changed
    }

    /// Keeps the first answers. It must follow every check.
    pub fn note_check(&mut self) {
        self.first = answers::with_marked(&self.first, &self.attempt);
        self.is_sent |= !self.first.is_empty();
    }

    /// Makes it final, with no feedback, so that a blank which cannot be marked counts too.
    pub fn send(&mut self) {
        self.attempt.check();
        self.is_sent |= !self.attempt.sheet().is_blank();
        if !self.task.key.is_written() {
            self.first = self.first_so_far();
        }
    }

    fn first_so_far(&self) -> String {
        answers::completed(&self.first, &self.attempt, &|_| true)
    }

    pub fn first_attempt(&self) -> Attempt {
        answers::read(self.index, self.task, &self.first_so_far())
    }

    pub fn marked(&self) -> Attempt {
        answers::read(self.index, self.task, &answers::write(&self.attempt))
    }

    /// What was typed, with no mark, hint or standing for a view to show.
    pub fn unmarked(&self) -> Attempt {
        let mut bare = answers::fresh(self.index, self.task);
        bare.apply(&self.attempt.save().named());
        if self.attempt.marks().is_empty() {
            *bare.moved_cursor() = self.attempt.cursor();
        }
        bare
    }

    pub fn tries(&self) -> Tries {
        let hints = self.attempt.open_hints().len();
        Tries { first: self.first.clone(), hints, saw_solution: self.saw_solution }
    }

    /// What the teacher did with `earlier` stands only while its words are the same.
    pub fn close(mut self, earlier: Option<&Answer>) -> Outcome<Answer> {
        let mut saved = self.attempt.save();
        let cursor = self.attempt.moved_cursor().write();
        for (name, value) in [(FIRST, &self.first), (CURSOR, &cursor)] {
            if !value.is_empty() {
                saved.push(name, value);
            }
        }
        saved.push_flag(SENT, self.is_sent);
        saved.push_flag(SOLUTION, self.saw_solution);
        let (typed, mut marking) = (saved.to_string(), self.marking());
        if typed.len() > MAX_BYTES {
            return Err(ClassError::entry(format!(
                "The answer to question {} is over {} kB. Shorten it.",
                self.index + 1,
                MAX_BYTES / 1000
            )));
        }
        if let Some(earlier) = earlier.filter(|it| it.marking.written == marking.written) {
            (marking.awarded, marking.is_picked) =
                (earlier.marking.awarded, earlier.marking.is_picked);
        }
        Ok(Answer { typed, marking })
    }

    fn marking(&self) -> Marking {
        let (first, last, key) = (self.first_attempt(), self.marked(), &self.task.key);
        let right = |it: &Attempt| it.marks().iter().filter(|it| it.earns()).count() as u32;
        let rules = first.marks().iter().flat_map(|it| &it.rules).map(|&rule| Slip::Rule(rule));
        let wrong = first.reading(0).ok().filter(|_| right(&first) == 0);
        let own = wrong.into_iter().flat_map(|it| key.blanks[0].own_traps(&it)).map(Slip::Own);
        let mut slips: Vec<_> = rules.chain(own).collect();
        slips.sort();
        slips.dedup();
        let concluding = key.blanks.last().zip(first.marks().last());
        let vote = concluding.and_then(|(blank, marked)| match marked.answer.as_ref()? {
            exercise::Answer::Text(_) => None,
            // 0.333 and 1/3 are one vote. A change of one tile has many right answers.
            _ if marked.mark.verdict == Verdict::Right
                && !matches!(blank.expects, Expects::Change { .. }) =>
            {
                Some(blank.describe(&blank.right))
            }
            given => Some(blank.describe(given)),
        });
        Marking {
            is_sent: self.is_sent,
            is_blank: self.attempt.sheet().is_blank() && self.first.is_empty(),
            blanks: key.blanks.len() as u32,
            first_right: right(&first),
            last_right: right(&last),
            had_help: self.saw_solution || !self.attempt.open_hints().is_empty(),
            slips,
            vote: vote.unwrap_or_default(),
            written: match last.reading(0) {
                Ok(exercise::Answer::Text(words)) => Some(words),
                _ => None,
            },
            ..Marking::default()
        }
    }
}
