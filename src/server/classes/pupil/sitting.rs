//! One seat's work on one activity, and what the pupil may see and do at this moment.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::server::classes::Outcome;
use crate::server::classes::answer::OpenAnswer;
use crate::server::classes::plan::{Plan, Tasks};
use crate::server::classes::view::question::Question;
use crate::server::classes::visit::Visit;
use crate::server::store::classes::{Activity, Answer, ClassDb, FeedbackTime, Mode, Reveal, Work};

pub struct Sitting {
    pub activity: Activity,
    pub seat: u32,
    pub plan: Arc<Plan>,
    pub tasks: Tasks,
    pub work: Work,
    /// Whether the work is in the database yet.
    pub is_begun: bool,
    pub answers: BTreeMap<usize, Answer>,
}

/// Only `Checking`, `Revealed` and `Returned` show anything of the key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// The answer is saved, and marked out of sight.
    Saving,
    /// The same, but it is sent once and then stands.
    Voting,
    /// Marks and hints come at once.
    Checking,
    /// The teacher is showing the answer.
    Revealed,
    /// It is handed in, and feedback is not yet due.
    Sealed,
    Returned,
}

impl Sitting {
    pub fn load(
        visit: &Visit<'_>,
        db: ClassDb<'_>,
        activity: Activity,
        seat: u32,
    ) -> Outcome<Sitting> {
        let plans = &visit.classes.plans;
        let plan = plans.plan(visit.site, db, &activity)?;
        let stored = db.work(&activity, seat)?;
        let fresh = Work { variant: plan.variant_for(&activity, seat), ..Work::default() };
        let (is_begun, work) = (stored.is_some(), stored.unwrap_or(fresh));
        let tasks = plans.tasks(&plan, &activity, work.variant)?;
        let answers = db.answers(&activity, seat)?;
        Ok(Sitting { activity, seat, plan, tasks, work, is_begun, answers })
    }

    /// The step that the pupil is on.
    pub fn step(&self) -> u32 {
        step_of(&self.activity, &self.work).min(self.plan.last_step())
    }

    /// Homework from a set is one page, so that it can be finished with no network.
    pub fn is_one_page(&self) -> bool {
        self.activity.homework().is_some() && self.plan.set.is_some()
    }

    pub fn access(&self, question: usize, now: i64) -> Access {
        let asked = &self.plan.questions[question];
        match &self.activity.mode {
            Mode::Live(live) if live.step == asked.step && live.reveal == Reveal::Answer => {
                Access::Revealed
            }
            Mode::Live(live) if live.is_held || asked.is_written => Access::Voting,
            Mode::Live(_) if self.plan.gives_feedback_at_once() => Access::Checking,
            Mode::Live(_) => Access::Voting,
            Mode::Homework(_) if self.is_returned(now) => Access::Returned,
            Mode::Homework(_) if self.work.handed_at.is_some() => Access::Sealed,
            Mode::Homework(it) if it.feedback == FeedbackTime::AtOnce && !asked.is_written => {
                Access::Checking
            }
            Mode::Homework(_) => Access::Saving,
        }
    }

    pub fn is_returned(&self, now: i64) -> bool {
        let is_due = self
            .activity
            .homework()
            .is_some_and(|it| it.feedback != FeedbackTime::AfterDue || now > it.due_at);
        is_due && self.work.handed_at.is_some()
    }

    /// Homework from a set keeps its solutions until it is handed in.
    pub fn offers_solutions(&self) -> bool {
        !self.is_one_page()
    }

    pub fn answer(&self, question: usize) -> OpenAnswer<'_> {
        OpenAnswer::open(question, &self.tasks[question], self.answers.get(&question))
    }

    pub fn question(&self, index: usize) -> Question<'_> {
        Question { plan: &self.plan, index, task: &self.tasks[index] }
    }
}

pub fn step_of(activity: &Activity, work: &Work) -> u32 {
    match activity.live() {
        Some(live) if live.is_held => live.step,
        live => work.step.unwrap_or(live.map_or(0, |it| it.released_step)),
    }
}
