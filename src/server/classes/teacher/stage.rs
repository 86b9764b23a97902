//! The teacher's step of a live lesson, as the teacher's page and the projector both draw it.

use std::collections::BTreeMap;

use leptos::prelude::*;

use super::Context;
use super::live_commands::LiveCommand;
use crate::form::wire::Wire;
use crate::form::{COMMAND, Fields};
use crate::server::classes::Outcome;
use crate::server::classes::plan::{Step, Tasks};
use crate::server::classes::report::Report;
use crate::server::classes::view::forms::hidden;
use crate::server::classes::view::question::Question;
use crate::server::classes::view::{pool, step, votes};
use crate::server::classes::visit::field;
use crate::server::store::classes::{Draws, Live, Reveal};
use crate::ui::Erase;
use crate::ui::widgets::text::{group, optional};

pub struct Stage {
    pub report: Report,
    pub live: Live,
    tasks: Tasks,
    /// By seat, if the step is a pooled experiment.
    pub draws: BTreeMap<u32, Draws>,
}

/// A button whose command changes with the state. Its id stays, and so does the focus on it.
fn control(
    id: &'static str,
    command: LiveCommand,
    label: &'static str,
    class: &'static str,
    keys: Option<&'static str>,
    is_idle: bool,
) -> AnyView {
    view! {
        <button id=id name=COMMAND value=command.write() class=class aria-keyshortcuts=keys
            aria-disabled=is_idle.then_some("true") data-once>{label}</button>
    }
    .erase()
}

impl Stage {
    pub fn load(context: &Context<'_>) -> Outcome<Option<Stage>> {
        let (db, visit) = (context.db, context.visit);
        let Some(activity) = db.running_activity(context.teacher.class.id)? else {
            return Ok(None);
        };
        let live = activity.live().unwrap_or_default();
        let report = Report::load(visit, db, activity)?;
        let tasks = visit.classes.plans.tasks(&report.plan, &report.activity, 1)?;
        let draws = db.draws(&report.activity, live.step)?;
        Ok(Some(Stage { report, live, tasks, draws }))
    }

    pub fn questions(&self) -> impl Iterator<Item = Question<'_>> {
        self.report.plan.questions_in(self.live.step).map(|index| self.question(index))
    }

    fn question(&self, index: usize) -> Question<'_> {
        Question { plan: &self.report.plan, index, task: &self.tasks[index] }
    }

    /// Whether the step has anything to reveal.
    pub fn is_asking(&self) -> bool {
        self.questions().next().is_some() || self.report.plan.pool_in(self.live.step).is_some()
    }

    pub fn place(&self) -> String {
        format!("Step {} of {}", self.live.step + 1, self.report.plan.steps.len())
    }

    /// How many of those present have done the step.
    pub fn turnout(&self) -> String {
        let here = self.report.works.len();
        match (self.report.plan.pool_in(self.live.step), self.questions().next()) {
            (Some(pool), _) => {
                let done =
                    self.draws.values().filter(|it| it.outcomes.len() == pool.trials).count();
                format!("{} of {here} have predicted, and {done} have finished.", self.draws.len())
            }
            (_, Some(question)) => {
                format!("{} of {here} have answered.", self.report.sent(question.index).count())
            }
            _ => format!("Pupils here: {here}."),
        }
    }

    /// What the pupils have in front of them. With no `figures`, each is only named.
    pub fn content(&self, figures: Option<&Fields>) -> AnyView {
        match self.report.plan.steps.get(self.live.step as usize) {
            Some(Step::Pool { question, pool }) => pool::setting(question, pool),
            _ => step::content(&self.report.plan, self.live.step, figures, &mut |it| {
                self.question(it).still()
            }),
        }
    }

    /// The bars of a vote, or the charts of an experiment. `written` draws a written question.
    pub fn results(&self, shows_answer: bool, written: &dyn Fn(usize) -> AnyView) -> AnyView {
        if let Some(pool) = self.report.plan.pool_in(self.live.step) {
            return pool::results(pool, &self.draws, shows_answer);
        }
        let of_question = |Question { index, task, .. }| match task.key.is_written() {
            true => written(index),
            false => {
                let sent: Vec<_> = self.report.sent(index).map(|(_, marking)| marking).collect();
                votes::votes(&task.key, &sent, shows_answer)
            }
        };
        group("stack", self.questions().map(of_question).collect())
    }

    /// What says which state the buttons were pressed in.
    pub fn hidden_fields(&self) -> AnyView {
        (hidden(field::ACTIVITY, self.report.activity.id), hidden(field::STEP, self.live.step))
            .erase()
    }

    pub fn controls(&self) -> AnyView {
        let Live { step, reveal, is_held, is_paused, .. } = self.live;
        let last = self.report.plan.last_step();
        let (next_reveal, label) = match reveal {
            Reveal::Nothing => (Reveal::Results, "Show the results"),
            Reveal::Results => (Reveal::Answer, "Show the answer"),
            Reveal::Answer => (Reveal::Nothing, "Hide the answer"),
        };
        let is_revealing = self.is_asking() && reveal != Reveal::Answer;
        let primary_if = |is_so| if is_so { "primary" } else { "" };
        let stepping = vec![
            control(
                "back",
                LiveCommand::Step(step.saturating_sub(1)),
                "Back",
                "",
                Some("ArrowLeft PageUp"),
                step == 0,
            ),
            control(
                "next",
                LiveCommand::Step(last.min(step + 1)),
                "Next",
                primary_if(!is_revealing && step < last),
                Some("ArrowRight PageDown"),
                step == last,
            ),
            optional(self.is_asking().then(|| {
                control(
                    "reveal",
                    LiveCommand::Show(next_reveal),
                    label,
                    primary_if(is_revealing),
                    is_revealing.then_some("ArrowDown"),
                    false,
                )
            })),
        ];
        let pacing = vec![
            match is_held {
                true => {
                    control("pace", LiveCommand::Release, "Let them go on", "", None, last == 0)
                }
                false => {
                    control("pace", LiveCommand::Hold, "Hold them to this step", "", None, false)
                }
            },
            match is_paused {
                true => control("pausing", LiveCommand::Resume, "Resume", "primary", None, false),
                false => control("pausing", LiveCommand::Pause, "Pause", "", None, false),
            },
        ];
        group("controls", vec![group("tools", stepping), group("tools", pacing)])
    }
}
