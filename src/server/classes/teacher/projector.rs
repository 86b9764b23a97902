//! The projector. It names no pupil, and shows results only as far as the teacher has revealed them.

use leptos::prelude::*;

use super::Context;
use super::stage::Stage;
use crate::form::STATE;
use crate::server::classes::Outcome;
use crate::server::classes::view::forms::{Sending, form, hidden};
use crate::server::classes::view::{Screen, anchor, heading, step};
use crate::server::store::classes::{Marking, Reveal};
use crate::site::Page;
use crate::ui::Erase;
use crate::ui::widgets::text::{bullets, group, nothing, optional, paragraph, span};

/// Nobody reads a count that changes more often, in milliseconds.
const PACE: u32 = 700;

pub fn screen(context: &Context<'_>) -> Outcome<Screen> {
    let ways_out =
        || vec![context.refresh_link(), anchor(context.url(Page::ClassLive, &[]), "", "Leave")];
    let projected = |parts| Screen {
        register: None,
        tool: None,
        pace: Some(PACE),
        ..context.fresh("Projector", "projected", parts)
    };
    let Some(stage) = Stage::load(context)? else {
        let title = heading(context.teacher.class.title.as_str());
        return Ok(projected(vec![title, context.invitation(), group("tools bottom", ways_out())]));
    };
    let (plan, at) = (&stage.report.plan, stage.live.step);
    let joining = (!context.teacher.class.is_locked).then(|| {
        view! { <span class="joining">{context.join_address()}" "<strong>{context.teacher.join_code().grouped()}</strong></span> }.erase()
    });
    let figures = step::figure_state(plan, at, &context.visit.query);
    let paused = stage.live.is_paused.then(|| span("badge late", "Paused"));
    let top = vec![
        heading(plan.title.as_str()),
        span("", stage.place()),
        optional(paused),
        optional(joining),
    ];
    let scene = match stage.is_asking() {
        true => group("two-columns", vec![stage.content(Some(&figures)), revealed(&stage)]),
        false => group("one-column", vec![stage.content(Some(&figures))]),
    };
    let parts = vec![
        stage.hidden_fields(),
        hidden(STATE, &figures),
        group("top", top),
        scene,
        group("tools bottom", [stage.controls()].into_iter().chain(ways_out()).collect()),
    ];
    Ok(Screen {
        name: format!("{} {at}", stage.report.activity.id),
        kinds: step::figure_kinds(plan, at),
        ..projected(vec![form(Sending::InPlace, context.secret(), parts)])
    })
}

fn revealed(stage: &Stage) -> AnyView {
    let picked = |question| {
        let words = |(_, marking): (u32, &Marking)| {
            let words = marking.written.clone().filter(|_| marking.is_picked)?;
            Some(view! { <p class="written-answer" dir="auto">{words}</p> }.erase())
        };
        bullets("cards", stage.report.sent(question).filter_map(words).collect())
    };
    let is_written =
        stage.questions().all(|it| it.task.key.is_written()) && stage.questions().next().is_some();
    let results = match stage.live.reveal {
        // Picking a written answer is itself the choice to show it.
        Reveal::Nothing if !is_written => nothing(),
        reveal => stage.results(reveal == Reveal::Answer, &picked),
    };
    let worked = stage.questions().filter(|_| stage.live.reveal == Reveal::Answer);
    let mut parts = vec![paragraph("turnout", stage.turnout()), results];
    parts.extend(worked.map(|it| group("explained", vec![it.solution()])));
    group("stack shown", parts)
}
