//! The coach's part of a review, and trying its mistakes again.

use super::{COACH, Viewer};
use crate::engine::notation::list;
use crate::engine::rules::Direction;
use crate::form::wire::Wire;
use crate::form::{Fields, Reply};
use crate::teaching::coach::review::{CoachReview, Mistake};
use crate::teaching::effort::{self, Effort};
use crate::teaching::jobs::{Job, Report};

/// The reader is back at one of the mistakes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Retry {
    /// Counted from 0. It is past the last once they have finished.
    pub index: usize,
    /// How many of the earlier ones they mended by themselves.
    pub mended: usize,
    pub tried: Option<Direction>,
    pub has_given_up: bool,
}

impl Retry {
    pub fn save(self, saved: &mut Fields) {
        saved.push("retry", &self.index.write());
        saved.push("mended", &self.mended.write());
        saved.push("tried", &self.tried.write());
        saved.push_flag("shown", self.has_given_up);
    }

    pub fn restore(saved: &Fields) -> Option<Retry> {
        let (index, tried) =
            (usize::read(saved.get("retry")?)?, saved.get("tried").and_then(Direction::read));
        let mended = saved.get("mended").and_then(usize::read).unwrap_or(0).min(index);
        Some(Retry { index, mended, tried, has_given_up: saved.is_on("shown") })
    }

    /// The move that settles it: the reader's own if that is good, or the coach's once they give up.
    pub fn answer(self, mistake: &Mistake) -> Option<Direction> {
        let found = self.tried.filter(|&way| mistake.is_mended_by(way));
        found.or(mistake.best().iter().next().filter(|_| self.has_given_up))
    }

    pub fn status(self, mistake: &Mistake) -> String {
        let (played, best) = (mistake.turn.played, list(mistake.best().iter()));
        match self.tried {
            Some(way) if mistake.best().contains(way) => {
                format!("Yes. The coach would play {way} too.")
            }
            Some(way) if mistake.is_mended_by(way) => {
                format!("Yes, {way} is far better. The coach’s first choice is {best}.")
            }
            _ if self.has_given_up => format!("The coach’s choice is {best}."),
            None => format!("You played {played}. Find a better move."),
            Some(way) if way == played => format!("{way} is what you played. Try another move."),
            Some(way) if mistake.shortfalls[way].is_none() => {
                format!("{way} is blocked. Try another move.")
            }
            Some(way) => format!("The coach finds a move much better than {way}. Try again."),
        }
    }
}

impl Viewer {
    /// As far as it has got, if the review is open.
    pub(super) fn coached(&self) -> Option<&CoachReview> {
        let game = self.game.as_ref().filter(|_| self.is_reviewing && effort::ask(Effort::Long))?;
        Some(game.coached.get_or_init(|| CoachReview::new(&game.timeline)))
    }

    pub(super) fn due_part(&self) -> Option<Job> {
        self.coached().filter(|_| self.coach_fault.is_none())?.next_part().map(Job::Review)
    }

    /// Returns whether the report held what the review was waiting for.
    fn file(&mut self, job: &Job, report: &Report) -> bool {
        let is_due = self.due_part().as_ref() == Some(job);
        let review = self.game.as_mut().and_then(|game| game.coached.get_mut()).filter(|_| is_due);
        let (Some(review), Report::Review(spans)) = (review, report) else { return false };
        review.spans.extend_from_slice(spans);
        !spans.is_empty()
    }

    /// Stores the server's reports, and returns them. What it had no room for is left to a browser.
    pub(super) fn store_reports(
        &mut self,
        report_on: &mut dyn FnMut(&Job) -> Option<Report>,
    ) -> Vec<Report> {
        let mut reports = Vec::new();
        while let Some(job) = self.due_part()
            && let Some(report) = report_on(&job)
            && self.file(&job, &report)
        {
            reports.push(report);
        }
        reports
    }

    pub(super) fn retried(&self) -> Option<(Retry, &Mistake)> {
        let (retry, review) = (self.retry?, self.coached().filter(|it| it.is_done())?);
        Some((retry, review.mistakes().get(retry.index)?))
    }

    /// How the reader did, once they have been through every mistake.
    pub(super) fn retry_result(&self) -> Option<String> {
        let count = self.coached().filter(|it| it.is_done())?.mistakes().len();
        let Retry { mended, .. } = self.retry.filter(|it| it.index == count && count > 0)?;
        Some(format!("That was the last. You found a better move for {mended} of {count}."))
    }

    /// The button says whether the last was mended, since a form arrives without the review.
    pub(super) fn go_to_mistake(&mut self, index: usize, was_mended: bool) -> Reply {
        let earlier = self.retry.filter(|it| it.index < index).map_or(0, |it| it.mended);
        let mended = (earlier + usize::from(was_mended)).min(index);
        self.set_retry(Some(Retry { index, mended, ..Retry::default() }))
    }

    pub(super) fn set_retry(&mut self, retry: Option<Retry>) -> Reply {
        let is_elsewhere = retry.map(|it| it.index) != self.retry.map(|it| it.index);
        self.retry = retry;
        let said = self.retried().map(|(retry, mistake)| retry.status(mistake));
        let reply = Reply::saying(said.or(self.retry_result()).unwrap_or_default());
        if is_elsewhere { Reply { is_new_start: true, ..reply.going_to(COACH) } } else { reply }
    }
}

#[cfg(feature = "hydrate")]
impl crate::ui::browser::jobs::NeedsJobs for Viewer {
    fn due_job(&self) -> Option<Job> {
        self.due_part()
    }

    fn file_report(&mut self, job: Job, report: Report) -> String {
        self.file(&job, &report);
        if let Report::Stopped(why) = report {
            self.coach_fault = Some(why.clone());
            return why;
        }
        let is_done = self.coached().is_some_and(CoachReview::is_done);
        if is_done { "The coach has been through the game." } else { "" }.to_owned()
    }
}
