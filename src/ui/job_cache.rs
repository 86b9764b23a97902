//! Keeps the latest report of each kind of job, and what is being worked on.

use std::mem::discriminant;

use crate::teaching::coach::AdviceQuestion;
use crate::teaching::jobs::{Job, Report};

#[derive(Clone, Debug, Default)]
pub struct JobCache {
    entries: Vec<Entry>,
    /// The job under way, and how many hundredths of it are done.
    running: Option<(Job, u8)>,
    cancelled: Option<Job>,
}

#[derive(Clone, Debug)]
struct Entry {
    job: Job,
    report: Report,
    /// The server cut it short, so the browser should try with its larger limits.
    is_provisional: bool,
}

/// Where a job stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Done,
    Waiting,
    Running(u8),
    Cancelled,
}

impl JobCache {
    /// The last job of the same kind as `job`, and its report. It may be out of date.
    pub fn latest(&self, job: &Job) -> Option<(&Job, &Report)> {
        self.entry_like(job).map(|entry| (&entry.job, &entry.report))
    }

    pub fn report(&self, job: &Job) -> Option<&Report> {
        self.latest(job).filter(|(done, _)| *done == job).map(|(_, report)| report)
    }

    pub fn activity(&self, job: &Job) -> Activity {
        match &self.running {
            _ if self.cancelled.as_ref() == Some(job) => Activity::Cancelled,
            Some((running, done)) if running == job => Activity::Running(*done),
            _ if self.report(job).is_some() => Activity::Done,
            _ => Activity::Waiting,
        }
    }

    /// Whether `job` has no report yet, or only one that the browser could improve on.
    pub fn is_due(&self, job: &Job) -> bool {
        let is_settled =
            self.entry_like(job).is_some_and(|entry| entry.job == *job && !entry.is_provisional);
        !is_settled && self.cancelled.as_ref() != Some(job)
    }

    /// The coach's best answer so far.
    pub fn advice(&self, question: AdviceQuestion) -> Option<&Report> {
        self.report(&Job::Advice(question))
            .filter(|it| matches!(it, Report::Advice(_)))
            .or_else(|| self.report(&Job::Glance(question)))
    }

    pub fn store(&mut self, job: Job, report: Report, is_from_server: bool) {
        let is_glance = matches!((&job, &report), (Job::Glance(_), Report::Advice(_)));
        self.running = None;
        self.entries.retain(|entry| discriminant(&entry.job) != discriminant(&job));
        self.entries.push(Entry {
            is_provisional: is_from_server && report.is_cut_short() && !is_glance,
            job,
            report,
        });
    }

    #[cfg(any(feature = "hydrate", test))]
    pub fn note_progress(&mut self, job: Job, done: u8) {
        self.running = Some((job, done));
    }

    pub fn cancel(&mut self) {
        self.cancelled = self.running.take().map(|(job, _)| job);
    }

    pub fn resume(&mut self) {
        self.cancelled = None;
    }

    fn entry_like(&self, job: &Job) -> Option<&Entry> {
        self.entries.iter().find(|entry| discriminant(&entry.job) == discriminant(job))
    }
}
