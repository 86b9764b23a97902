//! One activity: the class's marks and mistakes, or one seat's answers.

mod gradebook;
mod written;

use leptos::prelude::*;

pub use self::written::award;
use super::commands::{Command, change_activity};
use super::frame::seat_name;
use super::{Context, codes, homework, tables};
use crate::engine::words::count;
use crate::server::classes::answer::OpenAnswer;
use crate::server::classes::plan::Step;
use crate::server::classes::pupil::sitting::Sitting;
use crate::server::classes::report::Report;
use crate::server::classes::view::forms::{Sending, button, form};
use crate::server::classes::view::{Screen, anchor, pool, row, subheading, table};
use crate::server::classes::visit::{Teacher, Visit, field};
use crate::server::classes::{ClassError, Outcome, dates};
use crate::server::store::classes::{Class, Homework, Seat, Work};
use crate::site::Page;
use crate::teaching::sets::marking::marks;
use crate::ui::Erase;
use crate::ui::widgets::buttons::{Button, guarded};
use crate::ui::widgets::text::{disclosure, group, nothing, optional, paragraph, plain, span};

pub fn screen(context: &Context<'_>) -> Outcome<Screen> {
    let report = Report::load(context.visit, context.db, context.chosen_activity()?)?;
    let tab =
        if report.activity.homework().is_some() { Page::ClassHomework } else { Page::ClassLive };
    let parts = match context.chosen_seat()? {
        Some(seat) => one_seat(context, &report, seat)?,
        None => whole_class(context, &report)?,
    };
    Ok(context.framed(tab, parts))
}

fn whole_class(context: &Context<'_>, report: &Report) -> Outcome<Vec<AnyView>> {
    let (activity, plan) = (&report.activity, &report.plan);
    let facts = match activity.homework() {
        Some(it) => format!(
            "Due {}. {}.",
            dates::moment(it.due_at, &it.zone),
            count(plan.marks() as usize, "mark")
        ),
        None => {
            format!("Run live on {}.", dates::day(activity.made_at, &context.teacher.class.zone))
        }
    };
    let mut parts =
        vec![subheading(activity.title.as_str()), paragraph("hint", facts), codes::result(context)];
    if !plan.questions.is_empty() {
        parts.extend([marks_table(context, report), tables::mistakes(context, report)]);
        parts.push(written::section(context, report)?);
    }
    for (step, content) in (0..).zip(&plan.steps) {
        if let Step::Pool { question, pool } = content {
            parts.extend([
                subheading(question.as_str()),
                pool::results(pool, &context.db.draws(activity, step)?, true),
            ]);
        }
    }
    if let Some(homework) = activity.homework() {
        parts.extend([
            gradebook::fold(context, report),
            codes::fold(context),
            moving_due(context, homework),
        ]);
    }
    let delete = Button::sending(&Command::DeleteActivity, "Yes, delete it");
    let deleting = guarded("Delete this, with its answers", "That cannot be undone.", delete);
    parts.push(form(Sending::Plain, context.secret(), vec![deleting]));
    Ok(parts)
}

fn moving_due(context: &Context<'_>, homework: &Homework) -> AnyView {
    let mut fields = homework::due_fields(context, homework.due_at, &homework.zone, None);
    fields.push(button(&Command::MoveDue, "Move it", ""));
    disclosure(
        "Move the due date",
        form(Sending::InPlace, context.secret(), vec![group("tools ends", fields)]),
    )
}

fn marks_table(context: &Context<'_>, report: &Report) -> AnyView {
    let (plan, is_homework) = (&report.plan, report.activity.homework().is_some());
    let out_of = |label: &str, marks: u32| {
        (plain(label), (marks > 0).then(|| span("hint", format!(" of {marks}")))).erase()
    };
    let mut headings = vec![plain("Pupil"), out_of("Total", plan.marks())];
    headings.extend(is_homework.then(|| plain("Status")));
    headings.extend(plan.questions.iter().map(|it| out_of(&it.label, it.marks)));
    let pupil = |seat: &Seat| {
        let (number, status) = (seat.number, report.status(seat.number, context.visit.now));
        let cell = |question| {
            let Some(marking) = report.marking(number, question) else { return ("", nothing()) };
            let earned =
                plan.earned(question, Some(marking)).filter(|_| plan.questions[question].marks > 0);
            let help = marking
                .had_help
                .then(|| view! { <abbr title="Opened a hint or the answer">"H"</abbr> });
            (
                "",
                (tables::sign(marking), earned.map(|it| format!(" {} ", marks(&it))), help).erase(),
            )
        };
        let total =
            report.works.contains_key(&number).then(|| plain(tables::total(&report.total(number))));
        let mut cells =
            vec![(if status.is_in() || !is_homework { "total" } else { "hint" }, optional(total))];
        cells.extend(is_homework.then(|| ("", tables::status(status))));
        cells.extend((0..plan.questions.len()).map(cell));
        let href = context.url(
            Page::ClassReport,
            &[(field::ACTIVITY, report.activity.id), (field::SEAT, number)],
        );
        row(view! { <a href=href>{seat_name(seat)}</a> }.erase(), cells)
    };
    let seats =
        context.seats.iter().filter(|it| is_homework || report.works.contains_key(&it.number));
    let key = format!(
        "{} H is a hint or an opened answer. + means that a written answer is still to mark.",
        tables::SIGNS
    );
    group(
        "stack",
        vec![
            paragraph("hint", "Open a name to read that pupil’s answers."),
            table("Marks by pupil and question", headings, seats.map(pupil).collect()),
            paragraph("hint", key),
        ],
    )
}

fn one_seat(context: &Context<'_>, report: &Report, seat: &Seat) -> Outcome<Vec<AnyView>> {
    let activity = &report.activity;
    let sitting = Sitting::load(context.visit, context.db, activity.clone(), seat.number)?;
    let question = |index| {
        let answer: OpenAnswer<'_> = sitting.answer(index);
        sitting.question(index).returned(&answer, report.marking(seat.number, index))
    };
    let total = format!(
        "{} of {}",
        tables::total(&report.total(seat.number)),
        count(report.plan.marks() as usize, "mark")
    );
    let when = sitting
        .work
        .handed_at
        .zip(activity.homework())
        .map(|(at, it)| span("hint", dates::moment(at, &it.zone)));
    let facts = vec![
        span("total", total),
        optional(
            activity
                .homework()
                .map(|_| tables::status(report.status(seat.number, context.visit.now))),
        ),
        optional(when),
        span("hint", format!("Variant {}", sitting.work.variant)),
    ];
    let hand_back = sitting.work.handed_at.map(|_| {
        let confirm = Button::sending(&Command::HandBack(seat.number), "Hand it back");
        let warning =
            "They can then change it and hand in again. After the due date, that counts as late. They may have seen the solutions.";
        form(
            Sending::InPlace,
            context.secret(),
            vec![guarded("Hand it back to the pupil", warning, confirm)],
        )
    });
    let back = context.url(Page::ClassReport, &[(field::ACTIVITY, activity.id)]);
    Ok(vec![
        group("", vec![anchor(back, "", format!("← {}", activity.title))]),
        view! { <h2>{seat_name(seat)}</h2> }.erase(),
        group("tools", facts),
        optional(hand_back),
        group("stack questions script", (0..sitting.tasks.len()).map(question).collect()),
    ])
}

pub fn hand_back(visit: &Visit<'_>, teacher: &Teacher, seat: u32) -> Outcome<Class> {
    change_activity(visit, teacher, move |db, activity| {
        let work = db.work(&activity, seat)?.ok_or(ClassError::Gone)?;
        Ok(db.put_work(&activity, seat, &Work { handed_at: None, is_by_code: false, ..work })?)
    })
}
