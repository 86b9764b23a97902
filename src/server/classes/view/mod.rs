//! What the teacher's pages and the pupil's share.

pub mod forms;
pub mod pool;
pub mod question;
pub mod step;
pub mod votes;

use axum::response::{Html, IntoResponse, Response};
use leptos::prelude::*;

use super::ClassError;
use super::visit::Visit;
use crate::form::Fields;
use crate::server::store::classes::ClassId;
use crate::site::shell::Shell;
use crate::site::{self, Page, Site, assets};
use crate::ui::Erase;
use crate::ui::widgets::text::{group, link, optional, paragraph};

/// A page, with what `public/class-page.js` needs to keep it fresh.
#[derive(Default)]
pub struct Screen {
    pub title: String,
    pub class: &'static str,
    pub parts: Vec<AnyView>,
    /// What it shows. The script patches a page with the same name, and replaces any other.
    pub name: String,
    /// The address of its server-sent events.
    pub events: Option<String>,
    /// The least time between two fresh copies, in milliseconds.
    pub pace: Option<u32>,
    /// The class whose register names its seats.
    pub register: Option<ClassId>,
    /// The export that its script calls, like `tool_register`.
    pub tool: Option<&'static str>,
    /// The kinds of its figures.
    pub kinds: Vec<&'static str>,
    /// What a screen reader is told of the last action.
    pub said: String,
}

impl Screen {
    pub fn new(title: &str, class: &'static str, parts: Vec<AnyView>) -> Screen {
        Screen { title: title.to_owned(), class, parts, ..Screen::default() }
    }

    pub fn respond(self, visit: &Visit<'_>) -> Response {
        self.draw(visit.site, visit.page)
    }

    fn draw(self, site: &Site, page: Page<'_>) -> Response {
        let content = view! {
            <div id="class" class=format!("stack classroom {}", self.class) tabindex="-1"
                data-name=self.name data-events=self.events data-pace=self.pace
                data-register=self.register data-said=self.said
                data-tool=self.tool.and_then(|tool| assets::module_for(&[tool]))>
                {self.parts}
            </div>
            <div id="connection" class="notice" role="status"
                data-lost="The connection is lost. This page will catch up when it is back."
                data-unsent="You are offline. Type your answers: this device keeps them, and sends them when it can."></div>
            <p id="said" class="sr" role="status"></p>
        };
        let shell = site.shell(Some(page), &self.title, "Live lessons and homework for a class.");
        Html(site::render(Shell { kinds: self.kinds, ..shell }.around(content.erase())))
            .into_response()
    }
}

pub fn heading(text: impl Into<String>) -> AnyView {
    view! { <h1 dir="auto">{text.into()}</h1> }.erase()
}

pub fn subheading(text: impl Into<String>) -> AnyView {
    view! { <h2 dir="auto">{text.into()}</h2> }.erase()
}

pub fn anchor(href: String, class: &'static str, label: impl Into<String>) -> AnyView {
    view! { <a href=href class=class>{label.into()}</a> }.erase()
}

/// Only a reader without JavaScript needs it.
pub fn refresh_link(href: String) -> AnyView {
    anchor(href, "as-button refresh without-script", "Refresh")
}

pub fn problem(why: Option<&ClassError>) -> AnyView {
    optional(why.map(|why| view! { <p id="problem" class="problem" role="alert" data-lasting>{why.to_string()}</p> }.erase()))
}

/// A table that scrolls sideways on a narrow screen.
pub fn table(caption: &'static str, headings: Vec<AnyView>, rows: Vec<AnyView>) -> AnyView {
    let headings = headings.into_iter().map(|it| view! { <th scope="col">{it}</th> });
    view! {
        <div class="scrolling" role="region" aria-label=caption tabindex="0">
            <table class="data">
                <caption class="sr">{caption}</caption>
                <thead><tr>{headings.collect_view()}</tr></thead>
                <tbody>{rows}</tbody>
            </table>
        </div>
    }
    .erase()
}

/// Each cell has a class.
pub fn row(heading: AnyView, cells: Vec<(&'static str, AnyView)>) -> AnyView {
    let cell = |(class, content): (&'static str, AnyView)| view! { <td class=class>{content}</td> };
    view! { <tr><th scope="row">{heading}</th>{cells.into_iter().map(cell).collect_view()}</tr> }
        .erase()
}

/// The page for a request that is turned away. If it may work later, its form can be sent again.
pub fn refusal(site: &Site, page: Page<'_>, error: &ClassError, form: Option<&Fields>) -> Response {
    let again = form.filter(|_| error.may_pass());
    let again = again.map(|form| view! { <form method="post">{site::resend(form)}</form> }.erase());
    let (title, onward) = match (error, page.row().under) {
        (ClassError::Off, _) => ("Classes", link(site.base.page(Page::Builder), "Build a set")),
        (_, Some(_)) => ("That did not work", link(site.base.page(Page::Classes), "Your classes")),
        (_, None) => ("That did not work", link(site.base.page(Page::Join), "Join your class")),
    };
    let back = (form.is_some() && matches!(error, ClassError::Entry(_)))
        .then(|| paragraph("", "Go back to mend it."));
    let parts = vec![
        heading(title),
        problem(Some(error)),
        optional(back),
        optional(again),
        group("", vec![onward]),
    ];
    let screen = Screen::new(title, "narrow", parts).draw(site, page);
    // A teacher or a pupil may well open either, and should find the site in order.
    let is_front = form.is_none() && [Page::Classes, Page::Join].contains(&page);
    if *error == ClassError::Off && is_front { screen } else { error.with_body(screen) }
}
