//! The Homework tab: what has been assigned, and assigning more.

use leptos::prelude::*;

use super::commands::{Command, DATE, FEEDBACK, TIME, ZONE};
use super::{Context, choosing};
use crate::form::wire::Wire;
use crate::server::classes::view::forms::{Sending, button, choices, form, input, select};
use crate::server::classes::view::{Screen, anchor, subheading};
use crate::server::classes::visit::field;
use crate::server::classes::{Outcome, dates};
use crate::server::store::classes::FeedbackTime;
use crate::site::Page;
use crate::ui::widgets::controls::options;
use crate::ui::widgets::text::{bullets, group, optional, paragraph, span};

const WEEK: i64 = 7 * 86_400;

pub fn screen(context: &Context<'_>) -> Outcome<Screen> {
    let mut cards = Vec::new();
    for activity in context.db.activities(context.teacher.class.id)?.into_iter().rev() {
        let Some(homework) = activity.homework() else { continue };
        let handed =
            context.db.works(&activity)?.values().filter(|it| it.handed_at.is_some()).count();
        let url = context.url(Page::ClassReport, &[(field::ACTIVITY, activity.id)]);
        let card = vec![
            anchor(url, "", activity.title.as_str()),
            span("badge", format!("{handed} of {} handed in", context.seats.len())),
            span("hint", format!("Due {}", dates::moment(homework.due_at, &homework.zone))),
        ];
        cards.push(group("card", card));
    }
    let without_slip =
        context.seats.is_empty() || context.seats.iter().any(|it| it.slip_issue == 0);
    let slips = without_slip.then(|| {
        let why = paragraph(
            "",
            "To work at home, a pupil needs a slip, or the device that they joined on.",
        );
        group("notice", vec![why, anchor(context.url(Page::ClassSeats, &[]), "", "Make slips")])
    });
    let assigned = vec![
        subheading("Assigned"),
        optional(cards.is_empty().then(|| paragraph("hint", "Nothing yet."))),
        bullets("cards", cards),
        optional(slips),
    ];
    let halves = vec![
        group("stack", assigned),
        group("stack", vec![subheading("Assign homework"), assigning(context)]),
    ];
    Ok(context.framed(Page::ClassHomework, vec![group("two-columns", halves)]))
}

/// The date and the time, as they were typed, or else those of `due_at`.
pub fn due_fields(
    context: &Context<'_>,
    due_at: i64,
    zone: &str,
    usual_time: Option<&str>,
) -> Vec<AnyView> {
    let typed = |name| context.visit.form.and_then(|form| form.get(name));
    let [date, time] = ["%F", "%H:%M"].map(|format| dates::written(due_at, zone, format));
    vec![
        input(DATE, "Due date", "date", typed(DATE).unwrap_or(&date), 0),
        input(TIME, "Time", "time", typed(TIME).or(usual_time).unwrap_or(&time), 0),
    ]
}

fn assigning(context: &Context<'_>) -> AnyView {
    let visit = context.visit;
    let zone =
        Some(visit.text(ZONE)).filter(|it| !it.is_empty()).unwrap_or(&context.teacher.class.zone);
    let zones = dates::zones().iter().map(|name| (name.clone(), name.replace('_', " ")));
    let zones = choices([(String::new(), "Choose…".to_owned())].into_iter().chain(zones), zone);
    let mut due = due_fields(context, visit.now + WEEK, zone, Some("23:59"));
    due.push(select(ZONE, "Time zone", zones));
    let [at_once, handed_in, past_due] =
        [FeedbackTime::AtOnce, FeedbackTime::AfterHandIn, FeedbackTime::AfterDue]
            .map(|it| it.write());
    let times = options(&[
        ("", "As they go, or as your own set says"),
        (&at_once, "As they go"),
        (&handed_in, "Once they hand in"),
        (&past_due, "After the due date"),
    ]);
    let parts = vec![
        choosing::fields(context, false),
        group("tools ends", due),
        group(
            "for-sets",
            vec![select(FEEDBACK, "Pupils see their marks", choices(times, visit.text(FEEDBACK)))],
        ),
        group("tools", vec![button(&Command::Assign, "Assign", "primary")]),
    ];
    form(Sending::WithFile, context.secret(), parts)
}
