//! The Live tab: starting a lesson, and then who is where and what they have answered.

use leptos::prelude::*;

use super::commands::Command;
use super::frame::seat_name;
use super::live_commands::LiveCommand;
use super::stage::Stage;
use super::{Context, choosing, tables};
use crate::server::classes::Outcome;
use crate::server::classes::dates;
use crate::server::classes::plan::Step;
use crate::server::classes::pupil::sitting::step_of;
use crate::server::classes::view::forms::{Sending, button, form};
use crate::server::classes::view::{Screen, anchor, row, subheading, table};
use crate::server::classes::visit::field;
use crate::server::store::classes::{Marking, Reveal, Seat};
use crate::site::Page;
use crate::ui::Erase;
use crate::ui::widgets::buttons::{Button, guarded};
use crate::ui::widgets::text::{bullets, disclosure, group, optional, paragraph, plain, span};

pub fn screen(context: &Context<'_>) -> Outcome<Screen> {
    let (name, parts) = match Stage::load(context)? {
        Some(stage) => (stage.report.activity.id.to_string(), running(context, &stage)),
        None => (String::new(), idle(context)?),
    };
    Ok(Screen { name, ..context.framed(Page::ClassLive, parts) })
}

fn projector_link(context: &Context<'_>) -> AnyView {
    let href = context.url(Page::ClassProjector, &[]);
    view! { <a class="as-button" href=href target="_blank">"Open the projector"</a> }.erase()
}

fn starting(context: &Context<'_>) -> AnyView {
    let start = group("tools", vec![button(&Command::Start, "Start", "primary")]);
    form(Sending::WithFile, context.secret(), vec![choosing::fields(context, true), start])
}

fn idle(context: &Context<'_>) -> Outcome<Vec<AnyView>> {
    let (class, mut earlier) = (&context.teacher.class, Vec::new());
    for activity in
        context.db.activities(class.id)?.into_iter().rev().filter(|it| it.live().is_some())
    {
        let link = anchor(
            context.url(Page::ClassReport, &[(field::ACTIVITY, activity.id)]),
            "",
            activity.title,
        );
        earlier.push(group(
            "card",
            vec![link, span("hint", dates::day(activity.made_at, &class.zone))],
        ));
    }
    let joining = vec![
        subheading("Pupils join"),
        context.invitation(),
        group("tools", vec![projector_link(context), context.refresh_link()]),
        bullets("names", context.seats.iter().map(seat_name).collect()),
    ];
    let beginning = vec![
        subheading("Start a lesson"),
        starting(context),
        optional((!earlier.is_empty()).then(|| {
            group("stack", vec![subheading("Earlier lessons"), bullets("cards", earlier)])
        })),
    ];
    Ok(vec![group("two-columns", vec![group("stack", joining), group("stack", beginning)])])
}

fn running(context: &Context<'_>, stage: &Stage) -> Vec<AnyView> {
    let Stage { report, live, .. } = stage;
    let pace = match (live.is_paused, live.is_held) {
        (true, _) => "Pupils are paused.",
        (_, true) => "Pupils are held to your step.",
        _ => "Pupils go at their own pace.",
    };
    let top = vec![
        subheading(report.activity.title.as_str()),
        projector_link(context),
        context.refresh_link(),
    ];
    let projected = match live.reveal {
        Reveal::Nothing => "Only you see this. The projector waits until you show it.",
        Reveal::Results => "The projector shows these results, but not the answer.",
        Reveal::Answer => "The projector and the pupils have the answer.",
    };
    let results = vec![
        paragraph("total", stage.turnout()),
        optional(
            stage
                .is_asking()
                .then(|| stage.results(true, &|question| written(context, stage, question))),
        ),
        optional(stage.is_asking().then(|| paragraph("hint", projected))),
        tables::mistakes(context, report),
    ];
    let end = Button::sending(&LiveCommand::End, "Yes, end it");
    let parts = vec![
        stage.hidden_fields(),
        group("tools heading-row", top),
        stage.controls(),
        paragraph("hint", format!("{}. {pace}", stage.place())),
        group(
            "two-columns",
            vec![group("preview", vec![stage.content(None)]), group("stack", results)],
        ),
        whereabouts(context, stage),
        guarded(
            "End the lesson",
            "Pupils can answer no more. You keep the results, and can start another.",
            end,
        ),
    ];
    // It is long, so a page that is made at every answer has it only when it is wanted.
    let is_wanted = !choosing::carried(context.visit).is_empty() || context.problem().is_some();
    let other = is_wanted.then(|| {
        group(
            "stack notice",
            vec![paragraph("", "Starting this ends the lesson below."), starting(context)],
        )
    });
    vec![optional(other), form(Sending::InPlace, context.secret(), parts)]
}

fn written(context: &Context<'_>, stage: &Stage, question: usize) -> AnyView {
    let answer = |(seat, marking): (u32, &Marking)| {
        let (command, label) = match marking.is_picked {
            true => (LiveCommand::Unpick(seat), "Take off the projector"),
            false => (LiveCommand::Pick(seat), "Put on the projector"),
        };
        let pick = Button::sending(&command, label).class("quiet").once().view();
        let words = view! { <p class="written-answer" dir="auto">{marking.written.clone()?}</p> };
        Some(group("card", vec![seat_name(context.seat(seat)?), pick, words.erase()]))
    };
    bullets("cards", stage.report.sent(question).filter_map(answer).collect())
}

/// A row for each pupil who is here, and a column for each step.
fn whereabouts(context: &Context<'_>, stage: &Stage) -> AnyView {
    let (report, plan) = (&stage.report, &stage.report.plan);
    let asked = Vec::from_iter((0..=plan.last_step()).map(|step| plan.questions_in(step).next()));
    let heading = |(step, question): (u32, &Option<usize>)| {
        let label = match (question, &plan.steps[step as usize]) {
            (Some(question), _) => plan.questions[*question].label.as_str(),
            (_, Step::Pool { .. }) => "E",
            _ => "·",
        };
        let button = Button::sending(&LiveCommand::Step(step), label)
            .spoken(format!("{label}: go to step {}", step + 1));
        button.pressed(step == stage.live.step).view()
    };
    let (here, absent): (Vec<&Seat>, Vec<&Seat>) =
        context.seats.iter().partition(|it| report.works.contains_key(&it.number));
    let pupil = |seat: &&Seat| {
        let at = step_of(&report.activity, &report.works[&seat.number]);
        let cell = |(step, question): (u32, &Option<usize>)| {
            let sign =
                question.and_then(|it| report.marking(seat.number, it)).filter(|it| it.is_sent);
            match (sign.map(tables::sign), step == at) {
                (sign, true) => ("at-step", (sign, span("sr", " is here")).erase()),
                (sign, false) => ("", optional(sign)),
            }
        };
        row(seat_name(seat), (0..).zip(&asked).map(cell).collect())
    };
    let headings = [plain("Pupil")].into_iter().chain((0..).zip(&asked).map(heading)).collect();
    let parts = vec![
        subheading("Who is where"),
        table("Each pupil’s step and answers", headings, here.iter().map(pupil).collect()),
        paragraph(
            "hint",
            format!(
                "A frame marks each pupil’s step. {} P is a prediction, E an experiment, C the challenge and · a step with no question.",
                tables::SIGNS
            ),
        ),
        optional((!absent.is_empty()).then(|| {
            disclosure(
                format!("Not here: {}", absent.len()),
                bullets("names", absent.into_iter().map(seat_name).collect()),
            )
        })),
    ];
    group("stack whereabouts", parts)
}
