//! A page's long work, as messages: a [`Job`] goes in and a [`Report`] comes out.
//!
//! The server runs jobs on a blocking thread and the browser in a worker. Both call [`run`].

pub mod ahead;
pub mod draws;
pub mod perfect;
pub mod race;
#[cfg(test)]
mod tests;
pub mod words;
#[cfg(feature = "worker")]
mod worker;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::coach::review::{CoachedSpan, Part};
use super::coach::{Advice, AdviceQuestion};
use crate::engine::odds::Budget;
use crate::engine::simulation::coach::Work;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    Odds(ahead::AheadQuestion),
    Node(ahead::Node),
    Perfect(perfect::Perfect),
    Draws(draws::Draws),
    Race(race::Race),
    /// The coach's first answer, which comes at once.
    Glance(AdviceQuestion),
    Advice(AdviceQuestion),
    Review(Part),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Report {
    Odds(ahead::AheadAnswer),
    Node(ahead::Working),
    Perfect(perfect::TrueValues),
    Draws(draws::DrawTally),
    Race(race::RaceResults),
    Advice(Advice),
    Review(Vec<CoachedSpan>),
    /// Why there is no result.
    Stopped(String),
}

/// How much work a job may do. There is no clock, so the same job always gives the same report.
#[derive(Clone, Copy, Debug)]
pub struct JobLimits {
    pub look_ahead: Budget,
    /// In the rough nanoseconds of [`Simulation::move_cost`](crate::engine::simulation::Simulation::move_cost).
    pub race: u64,
    pub advice: Work,
}

impl JobLimits {
    /// A few tenths of a second, since a whole class shares the server.
    #[cfg(feature = "ssr")]
    pub const SERVER: JobLimits = JobLimits {
        look_ahead: Budget(Budget::DEFAULT.0 / 10),
        race: 300_000_000,
        advice: Work(AdviceQuestion::FULL.0 / 10),
    };

    /// WebAssembly is slower than native code. A race can be cancelled, so it needs no limit.
    #[cfg(any(feature = "worker", test))]
    pub const BROWSER: JobLimits = JobLimits {
        look_ahead: Budget(Budget::DEFAULT.0 / 3),
        race: u64::MAX,
        advice: AdviceQuestion::FULL,
    };
}

/// Told now and then how many hundredths of the job, or of its budget, are done.
pub type OnProgress = Rc<dyn Fn(u8)>;

pub fn run(job: &Job, limits: JobLimits, progress: OnProgress) -> Report {
    match job {
        Job::Odds(question) => question.answer(limits.look_ahead, progress).map(Report::Odds),
        Job::Node(node) => node.work_out(limits.look_ahead, progress).map(Report::Node),
        Job::Perfect(perfect) => perfect.solve().map(Report::Perfect),
        Job::Draws(draws) => Ok(Report::Draws(draws.tally())),
        Job::Race(race) => race.run(limits.race, &progress).map(Report::Race),
        Job::Glance(question) => Ok(Report::Advice(question.answer(AdviceQuestion::GLANCE))),
        Job::Advice(question) => Ok(Report::Advice(question.answer(limits.advice))),
        Job::Review(part) => Ok(Report::Review(part.judge())),
    }
    .unwrap_or_else(Report::Stopped)
}

impl Report {
    /// Whether larger limits could give more.
    pub fn is_cut_short(&self) -> bool {
        match self {
            Report::Odds(answer) => answer.is_cut_short,
            Report::Race(results) => results.is_cut_short,
            Report::Advice(advice) => {
                matches!(advice, Advice::Opinion { is_full_budget: false, .. })
            }
            Report::Stopped(_) => true,
            Report::Review(_) | Report::Node(_) | Report::Perfect(_) | Report::Draws(_) => false,
        }
    }
}

fn hundredths(done: u64, all: u64) -> u8 {
    (done.saturating_mul(100) / all.max(1)).min(100) as u8
}
