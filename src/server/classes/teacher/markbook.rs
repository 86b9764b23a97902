//! The markbook: pupils by homework, what is missing, and what keeps going wrong.

use std::collections::BTreeMap;

use leptos::prelude::*;

use super::download::File;
use super::frame::seat_name;
use super::{Context, skills, tables};
use crate::engine::rules::Fraction;
use crate::server::classes::report::{Mistake, Report, Status, Total};
use crate::server::classes::view::{Screen, anchor, row, subheading, table};
use crate::server::classes::visit::{Visit, field};
use crate::server::classes::{Outcome, dates};
use crate::server::store::classes::{ClassDb, ClassId, Seat};
use crate::site::Page;
use crate::ui::Erase;
use crate::ui::widgets::text::{bullets, group, optional, paragraph, plain, span};

/// The most recurring mistakes that the class's page gives for one pupil.
const MOST_MISTAKES: usize = 2;

/// Of every lesson and homework, the oldest first.
pub fn reports(visit: &Visit<'_>, db: ClassDb<'_>, class: ClassId) -> Outcome<Vec<Report>> {
    db.activities(class)?.into_iter().map(|it| Report::load(visit, db, it)).collect()
}

pub fn screen(context: &Context<'_>) -> Outcome<Screen> {
    let all = reports(context.visit, context.db, context.teacher.class.id)?;
    let homework: Vec<_> = all.iter().filter(|it| it.activity.homework().is_some()).collect();
    let chosen = context.chosen_seat()?;
    let seats = chosen.map_or(&context.seats[..], std::slice::from_ref);
    let top = match chosen {
        Some(seat) => vec![view! { <h2>{seat_name(seat)}</h2> }.erase(), anchor(context.url(Page::ClassMarkbook, &[]), "", "The whole class")],
        None => vec![
            subheading("Marks"),
            view! { <a class="as-button" href=context.download_url(File::Marks) data-task="download-marks">"Download as CSV"</a> }.erase(),
        ],
    };
    let marks = match homework.is_empty() {
        true => group(
            "",
            vec![
                plain("There are no marks yet. "),
                anchor(context.url(Page::ClassHomework, &[]), "", "Assign homework"),
            ],
        ),
        false => marks_table(context, &homework, seats),
    };
    let parts = vec![
        group("tools heading-row", top),
        optional(context.seats.iter().any(|it| it.slip_issue > 0).then(|| {
            let label = "To see names on this device, open your saved register.";
            group(
                "with-script no-names",
                vec![anchor(context.url(Page::ClassSeats, &[]), "hint", label)],
            )
        })),
        marks,
        optional(chosen.is_none().then(|| to_do(context, &homework))),
        skills::over_time(context, &all, chosen.map(|it| it.number)),
        recurring(context, &all, seats, chosen.is_some()),
    ];
    Ok(context.framed(Page::ClassMarkbook, parts))
}

fn report_url(context: &Context<'_>, report: &Report, seat: Option<u32>) -> String {
    let fields = [Some((field::ACTIVITY, report.activity.id)), seat.map(|it| (field::SEAT, it))];
    context.url(Page::ClassReport, &Vec::from_iter(fields.into_iter().flatten()))
}

fn marks_table(context: &Context<'_>, homework: &[&Report], seats: &[Seat]) -> AnyView {
    let now = context.visit.now;
    let heading = |report: &&Report| {
        let due = report
            .activity
            .homework()
            .map(|it| dates::day(it.due_at, &it.zone))
            .unwrap_or_default();
        let link = anchor(report_url(context, report, None), "", report.activity.title.as_str());
        group("", vec![link, span("hint", format!(" {due}, out of {}", report.plan.marks()))])
    };
    let pupil = |seat: &Seat| {
        let cell = |report: &&Report| {
            let status = report.status(seat.number, now);
            let total = status.is_in().then(|| {
                anchor(
                    report_url(context, report, Some(seat.number)),
                    "total",
                    tables::total(&report.total(seat.number)),
                )
            });
            let badge = match status {
                Status::HandedIn => None,
                Status::Started => Some(anchor(
                    report_url(context, report, Some(seat.number)),
                    "badge",
                    status.words(),
                )),
                _ => Some(tables::status(status)),
            };
            ("", (total, " ", badge).erase())
        };
        let href = context.url(Page::ClassMarkbook, &[(field::SEAT, seat.number)]);
        row(
            view! { <a href=href>{seat_name(seat)}</a> }.erase(),
            homework.iter().map(cell).collect(),
        )
    };
    let mean = |report: &&Report| {
        let handed = context.seats.iter().filter(|it| report.status(it.number, now).is_in());
        let totals = Vec::from_iter(handed.map(|it| report.total(it.number)));
        let sum: Fraction = totals.iter().map(|it| &it.earned).sum();
        let awaiting = totals.iter().map(|it| it.awaiting).sum();
        let mean = sum.checked_div(&(totals.len() as u64).into());
        (
            "",
            plain(
                mean.map(|earned| tables::total(&Total { earned, awaiting })).unwrap_or_default(),
            ),
        )
    };
    let mut rows: Vec<_> = seats.iter().map(pupil).collect();
    rows.push(row(plain("Class mean"), homework.iter().map(mean).collect()));
    let headings = [plain("Pupil")].into_iter().chain(homework.iter().map(heading)).collect();
    let key = paragraph("hint", "Open a mark to read that pupil’s answers.");
    group(
        "stack",
        vec![key, group("markbook", vec![table("Marks by pupil and homework", headings, rows)])],
    )
}

/// Written answers to mark, and who has not handed in. The latest homework comes first.
fn to_do(context: &Context<'_>, homework: &[&Report]) -> AnyView {
    let (mut marking, mut missing) = (Vec::new(), Vec::new());
    for report in homework.iter().rev() {
        let (url, title) = (report_url(context, report, None), &report.activity.title);
        let awaiting = report.awaiting();
        marking.extend(
            (awaiting > 0).then(|| {
                anchor(format!("{url}#written"), "", format!("{title}: {awaiting} to mark"))
            }),
        );
        let owing =
            context.seats.iter().filter(|it| !report.status(it.number, context.visit.now).is_in());
        let (names, due) = (Vec::from_iter(owing.map(seat_name)), report.activity.homework());
        if let Some(due) = due.filter(|_| !names.is_empty()) {
            let when = span("hint", format!(" Due {}", dates::moment(due.due_at, &due.zone)));
            missing.push(group(
                "",
                vec![anchor(url, "", title.as_str()), when, bullets("names", names)],
            ));
        }
    }
    let section = |title, items: Vec<AnyView>| {
        optional(
            (!items.is_empty())
                .then(|| group("stack", vec![subheading(title), bullets("habits", items)])),
        )
    };
    group("stack", vec![section("Written answers", marking), section("Not handed in", missing)])
}

/// For the whole class, a mistake counts once it is in two first answers.
fn recurring(context: &Context<'_>, all: &[Report], seats: &[Seat], is_in_full: bool) -> AnyView {
    let mut counts = BTreeMap::<u32, BTreeMap<Mistake, usize>>::new();
    for (seat, _, mistake) in all.iter().flat_map(Report::slips) {
        *counts.entry(seat).or_default().entry(mistake).or_default() += 1;
    }
    let pupil = |seat: &Seat| {
        let mut own = Vec::from_iter(counts.remove(&seat.number)?);
        own.retain(|(_, times)| is_in_full || *times > 1);
        own.sort_by_key(|(_, times)| std::cmp::Reverse(*times));
        own.truncate(if is_in_full { usize::MAX } else { MOST_MISTAKES });
        let line = |(mistake, times)| {
            group(
                "tallied",
                vec![span("badge", format!("{times}×")), tables::told(context, mistake)],
            )
        };
        let lines = Vec::from_iter(own.into_iter().map(line));
        (!lines.is_empty()).then(|| {
            group("", vec![optional((!is_in_full).then(|| seat_name(seat))), group("stack", lines)])
        })
    };
    let items: Vec<_> = seats.iter().filter_map(pupil).collect();
    let note = match items.is_empty() {
        true => "None so far.",
        false => {
            "These come from first answers, live and at home. A careless error can give the same answer."
        }
    };
    let title = if is_in_full { "Mistakes" } else { "Recurring mistakes" };
    group("stack", vec![subheading(title), paragraph("hint", note), bullets("habits", items)])
}
