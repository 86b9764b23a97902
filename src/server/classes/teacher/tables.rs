//! Marks and mistakes, as several of the teacher's pages show them.

use leptos::prelude::*;

use super::Context;
use super::frame::seat_name;
use crate::engine::notation::list;
use crate::engine::words::count;
use crate::server::classes::report::{Mistake, Report, Spread, Status, Total};
use crate::server::classes::view::{anchor, subheading};
use crate::server::store::classes::Marking;
use crate::site::Page;
use crate::teaching::sets::marking::marks;
use crate::ui::Erase;
use crate::ui::widgets::text::{bullets, group, optional, paragraph, plain, span};

pub const SIGNS: &str =
    "✓ is right first time, ↑ corrected, ½ partly right, ✗ wrong and ✎ written.";

/// How an answer fared, as a sign with its meaning.
pub fn sign(marking: &Marking) -> AnyView {
    let Marking { blanks, first_right, last_right, .. } = *marking;
    let (class, sign, meaning) = match () {
        () if marking.written.is_some() => ("sign", "✎", "written"),
        () if first_right == blanks => ("sign good", "✓", "right"),
        () if last_right == blanks => ("sign mended", "↑", "corrected"),
        () if last_right > 0 => ("sign mended", "½", "partly right"),
        () => ("sign bad", "✗", "wrong"),
    };
    view! { <span class=class role="img" aria-label=meaning>{sign}</span> }.erase()
}

pub fn status(status: Status) -> AnyView {
    let class = match status {
        Status::Missing => "badge bad",
        Status::Late => "badge late",
        Status::HandedIn | Status::ByCode => "badge good",
        Status::NotStarted | Status::Started => "badge",
    };
    span(class, status.words())
}

/// With a plus while a written answer has yet to be marked.
pub fn total(Total { earned, awaiting }: &Total) -> String {
    marks(earned) + if *awaiting > 0 { "+" } else { "" }
}

pub fn told(context: &Context<'_>, mistake: Mistake) -> AnyView {
    let lesson =
        |slug| anchor(context.visit.site.base.page(Page::Lesson(slug)), "hint", "Lesson on this");
    view! { <p><strong>{mistake.told}</strong>" "{mistake.lesson.map(lesson)}</p> }.erase()
}

/// The known mistakes in first answers, each with the pupils who made it.
pub fn mistakes(context: &Context<'_>, report: &Report) -> AnyView {
    let item = |(mistake, Spread { seats, questions }): (Mistake, Spread)| {
        let places = list(questions.iter().map(|&it| report.plan.questions[it].title.as_str()));
        let names = seats.iter().filter_map(|&it| context.seat(it)).map(seat_name).collect();
        let spread = paragraph("hint", format!("{} ({places}):", count(seats.len(), "pupil")));
        group("", vec![told(context, mistake), spread, bullets("names", names)])
    };
    let items: Vec<_> = report.mistakes().into_iter().map(item).collect();
    let none = items.is_empty().then(|| plain("No first answer matches a known misconception."));
    let caution =
        (items.len() > 1).then(|| paragraph("hint", "One wrong answer can fit several of these."));
    group(
        "stack",
        vec![subheading("Misconceptions"), optional(none.or(caution)), bullets("habits", items)],
    )
}
