//! The course page: one Continue button, the path with its ticks, the skills, and moving progress.

use leptos::prelude::*;

use super::{ADDED, CourseCommand, CourseControl, CoursePage, Entry};
use crate::features::Page;
use crate::form::Fields;
use crate::teaching::exercise::Kind;
use crate::ui::progress::{LessonRecord, Persistence, RIGHT_FOR_MASTERY, Transfer, view::controls};
use crate::ui::widgets::buttons::{Button, copyable};
use crate::ui::widgets::text::{
    bullets, disclosure, group, landmark, link, optional, paragraph, span,
};
use crate::ui::{Erase, Ui};

pub fn course_page(ui: Ui<'_, CoursePage>, page: &CoursePage) -> AnyView {
    let offline = (!page.links.is_exported).then(|| {
        group("needs-server", vec![link(page.links.page(Page::Offline), "Use the lessons offline")])
    });
    let more = vec![
        link(page.links.page(Page::Puzzles), "Today’s puzzle"),
        link(page.links.page(Page::Glossary), "Glossary"),
        link(page.links.page(Page::WholeCourse), "The whole course on one page, to print"),
        optional(offline),
    ];
    view! {
        <article class="course">
            <h1>"Lessons"</h1>
            <div id="arrival" tabindex="-1" class="stack">{arrival(ui, page)}{resume(page)}</div>
            {paths(page)}
            {skills(page)}
            {progress(ui, page)}
            {group("aside", more)}
        </article>
    }
    .erase()
}

/// Progress that has come by a link or a file.
fn arrival(ui: Ui<'_, CoursePage>, page: &CoursePage) -> AnyView {
    let offer = |Transfer { progress, lessons, .. }: &Transfer| {
        let finished = lessons.iter().filter(|record| record.is_finished()).count();
        let mastered = progress.rows().iter().filter(|tally| tally.is_mastered()).count();
        let holds = format!(
            "This link holds progress. Lessons finished: {finished}. Skills mastered: {mastered}."
        );
        let replies = match page.kept.persistence {
            persistence if persistence.can_keep() => vec![
                Button::new(ui, CourseCommand::Take, "Keep it on this device").once().view(),
                Button::new(ui, CourseCommand::Leave, "It is not mine").once().view(),
            ],
            persistence => vec![paragraph("hint", persistence.note())],
        };
        group("offer", vec![paragraph("", holds), group("tools", replies)])
    };
    optional(match &page.outcome {
        Some(Ok(())) if page.kept.persistence == Persistence::Unavailable => {
            Some(paragraph("problem", Persistence::Unavailable.note()))
        }
        Some(Ok(())) => Some(paragraph("notice done", ADDED)),
        Some(Err(why)) => Some(paragraph("problem", why.clone())),
        None => page.offered.as_ref().map(offer),
    })
}

fn resume(page: &CoursePage) -> AnyView {
    let (to, action, name) = match page.next_lesson() {
        Some(entry) if page.kept.lessons.is_empty() => {
            (Page::Lesson(&entry.slug), "Start", &*entry.title)
        }
        Some(entry) => (Page::Lesson(&entry.slug), "Continue", &*entry.title),
        None => (Page::Practice, "Practise", "You have finished every lesson."),
    };
    view! { <p class="resume"><a href=page.links.page(to)><strong>{action}</strong>" "<span>{name.to_owned()}</span></a></p> }
        .erase()
}

/// The core path, the extensions, and then any lessons of the teacher's own.
fn paths(page: &CoursePage) -> Vec<AnyView> {
    let mut number = 0;
    let path = |entries: &[Entry]| {
        let title = match (entries[0].is_extension, number) {
            (true, _) => "Extensions",
            (false, 0) => "The core path",
            (false, _) => "More lessons",
        };
        let first = number + 1;
        number += entries.len();
        let stops = entries.iter().zip(first..).map(|(entry, number)| stop(page, entry, number));
        view! { <h2>{title}</h2><ol class="path" start=first>{stops.collect::<Vec<_>>()}</ol> }
            .erase()
    };
    page.outline.chunk_by(|one, next| one.is_extension == next.is_extension).map(path).collect()
}

fn stop(page: &CoursePage, entry: &Entry, number: usize) -> AnyView {
    let (class, facts) = match page.record(entry) {
        None => ("", format!("About {} minutes.", entry.minutes)),
        Some(LessonRecord { step, steps, .. }) if step < steps => {
            ("begun", format!("You are at step {step} of {steps}."))
        }
        Some(LessonRecord { questions: 0, .. }) => ("finished", "Finished.".to_owned()),
        Some(LessonRecord { right, questions, .. }) => {
            ("finished", format!("Finished, with {right} of {questions} right."))
        }
    };
    let is_next = page.next_lesson() == Some(entry);
    view! {
        <li class=class data-number=number aria-current=is_next.then_some("step")>
            <a href=page.links.page(Page::Lesson(&entry.slug))>{entry.title.clone()}</a>
            {paragraph("", entry.summary.clone())}
            {paragraph("facts", facts)}
        </li>
    }
    .erase()
}

fn skills(page: &CoursePage) -> AnyView {
    let skill = |kind: Kind| {
        let tally = page.kept.progress.of(kind);
        let state = match tally.right.min(RIGHT_FOR_MASTERY - 1) {
            _ if tally.is_mastered() => span("mastered", "Mastered"),
            right => span("hint", format!("{right} of {RIGHT_FOR_MASTERY}")),
        };
        let href = page.links.with(Page::Practice, &Fields::one("skill", kind.name()));
        group("skill", vec![link(href, kind.title()), state])
    };
    let rule = format!(
        "To master a skill, get {RIGHT_FOR_MASTERY} practice questions right at the first try, \
         including your latest."
    );
    let parts = vec![paragraph("hint", rule), bullets("", Kind::all().map(skill).collect())];
    landmark("skills", "skills", "Skills", parts)
}

fn progress(ui: Ui<'_, CoursePage>, page: &CoursePage) -> AnyView {
    let moving = page.kept.persistence.can_keep().then(|| {
        let send = (!page.kept.is_empty()).then(|| send(ui, page));
        let open =
            ui.field(CourseControl::File).file("Open a progress file from another device", false);
        disclosure("Move to another device", group("stack", vec![optional(send), open]))
    });
    let parts = vec![controls(ui.piece(), &page.kept), optional(moving)];
    landmark("progress", "stack progress", "Your progress", parts)
}

/// The progress goes after the `#`, which no server sees.
fn send(ui: Ui<'_, CoursePage>, page: &CoursePage) -> AnyView {
    let link = page.links.absolute(Page::Lessons).map(|address| {
        let link = format!("{address}#{}", page.kept.to_transfer().to_fields());
        copyable(ui, "progress-link", link, "Copy my progress link")
    });
    let download =
        Button::new(ui, CourseCommand::Download, "Save my progress as a file").once().view();
    group("stack", vec![optional(link), group("tools", vec![download])])
}
