//! The coach's hint for the board as it stands. A ranked run has none.

use super::Play;
use crate::engine::analysis::Analysis;
use crate::form::Reply;
use crate::teaching::coach::reasons::{self, Standing};
use crate::teaching::coach::{Advice, AdviceQuestion};
use crate::teaching::jobs::{Job, Report};

impl Play {
    pub(super) fn can_hint(&self) -> bool {
        self.ranked.is_none() && !self.has_ended()
    }

    pub(super) fn ask_for_hint(&mut self) -> Reply {
        if !self.can_hint() {
            return Reply::saying(if self.has_ended() {
                "The game has ended."
            } else {
                "A ranked run has no hints."
            });
        }
        self.hinted = Some(self.run.game().board());
        Reply::saying(self.hint().unwrap_or_default())
    }

    /// A hint goes as soon as its board does.
    pub(super) fn hint_question(&self) -> Option<AdviceQuestion> {
        let game = self.run.game();
        let board = self.hinted.filter(|&board| board == game.board() && self.can_hint())?;
        Some(AdviceQuestion { board, rules: game.rules() })
    }

    pub(super) fn advice(&self) -> Option<&Advice> {
        match self.hints.advice(self.hint_question()?)? {
            Report::Advice(advice) => Some(advice),
            _ => None,
        }
    }

    /// The hint in words, once there is one.
    pub(super) fn hint(&self) -> Option<String> {
        let question = self.hint_question()?;
        if let Report::Stopped(why) = self.hints.advice(question)? {
            return Some(why.clone());
        }
        let (advice, analysis) = (self.advice()?, Analysis::new(question.board, question.rules));
        Some(format!(
            "{} {}",
            advice.verdict(),
            reasons::told(&analysis, advice.best().iter().next()?, Standing::Best)
        ))
    }

    fn hint_jobs(&self) -> impl Iterator<Item = Job> + use<> {
        self.hint_question().into_iter().flat_map(|it| [Job::Glance(it), Job::Advice(it)])
    }

    pub(super) fn due_hint(&self) -> Option<Job> {
        self.hint_jobs().find(|job| self.hints.is_due(job))
    }

    /// Stores the server's reports, and returns them.
    pub(super) fn store_reports(
        &mut self,
        report_on: &mut dyn FnMut(&Job) -> Option<Report>,
    ) -> Vec<Report> {
        let jobs = self.hint_jobs();
        let store = |job| {
            let report = report_on(&job)?;
            self.hints.store(job, report.clone(), true);
            Some(report)
        };
        jobs.map_while(store).collect()
    }
}

#[cfg(feature = "hydrate")]
impl crate::ui::browser::jobs::NeedsJobs for Play {
    fn due_job(&self) -> Option<Job> {
        self.due_hint()
    }

    fn file_report(&mut self, job: Job, report: Report) -> String {
        let before = self.hint();
        self.hints.store(job, report, false);
        self.hint().filter(|hint| Some(hint) != before.as_ref()).unwrap_or_default()
    }
}
