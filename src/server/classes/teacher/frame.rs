//! What stands around each of the teacher's pages, and the small parts that they share.

use leptos::prelude::*;

use super::Context;
use super::commands::Command;
use super::download;
use super::front::KEY;
use super::settings::NEW_LINK;
use crate::form::Fields;
use crate::server::classes::secrets::Secret;
use crate::server::classes::view::forms::{Sending, button, form, script_button};
use crate::server::classes::view::{Screen, anchor, heading, problem, refresh_link};
use crate::server::classes::visit::{Teacher, Visit, field};
use crate::server::store::classes::Seat;
use crate::site::Page;
use crate::ui::Erase;
use crate::ui::widgets::qr::Qr;
use crate::ui::widgets::text::{disclosure, group, optional, paragraph, span};

const TABS: [(Page<'static>, &str); 5] = [
    (Page::ClassLive, "Live"),
    (Page::ClassHomework, "Homework"),
    (Page::ClassMarkbook, "Markbook"),
    (Page::ClassSeats, "Pupils"),
    (Page::ClassSettings, "Settings"),
];
/// A page that adds up much work is made again no more often, in milliseconds.
const SLOW_PACE: u32 = 2_000;

/// A seat by its generated name. The script puts the register's in its place.
pub fn seat_name(seat: &Seat) -> AnyView {
    view! { <bdi data-seat=seat.number>{seat_label(seat)}</bdi> }.erase()
}

pub fn seat_label(seat: &Seat) -> String {
    format!("{} ({})", seat.name, seat.number)
}

pub fn secret_link(visit: &Visit<'_>, teacher: &Teacher) -> String {
    let links = visit.links();
    links.origin.clone() + &links.with(Page::OpenClass, &Fields::one(KEY, teacher.secret.as_str()))
}

impl Context<'_> {
    /// A page under `tab`, which keeps itself up to date.
    pub(super) fn framed(&self, tab: Page<'_>, content: Vec<AnyView>) -> Screen {
        let class = &self.teacher.class;
        let link = |(page, label): (Page<'_>, &'static str)| {
            view! { <a href=self.url(page, &[]) aria-current=(page == tab).then_some("page")>{label}</a> }
        };
        let code = match class.is_locked {
            true => span("badge", "Locked"),
            false => span("badge", format!("Code {}", self.teacher.join_code().grouped())),
        };
        let top = vec![
            heading(class.title.as_str()),
            code,
            anchor(self.visit.site.base.page(Page::Classes), "other", "All classes"),
        ];
        let parts = vec![
            group("class-top", top),
            view! { <nav class="class-tabs" aria-label="This class">{TABS.map(link)}</nav> }
                .erase(),
            optional(
                (!class.is_link_saved && tab != Page::ClassSettings).then(|| self.urge_to_save()),
            ),
            problem(self.problem()),
            group("stack class-content", content),
        ];
        let label = TABS.iter().find(|(page, _)| *page == tab).map_or("", |(_, label)| label);
        let pace = (self.visit.page != Page::ClassLive).then_some(SLOW_PACE);
        Screen { pace, ..self.fresh(&format!("{label}: {}", class.title), "teaching", parts) }
    }

    pub(super) fn fresh(&self, title: &str, class: &'static str, parts: Vec<AnyView>) -> Screen {
        Screen {
            events: Some(self.url(Page::TeacherEvents, &[])),
            register: Some(self.teacher.class.id),
            tool: Some("tool_register"),
            ..Screen::new(title, class, parts)
        }
    }

    pub(super) fn refresh_link(&self) -> AnyView {
        refresh_link(self.url(self.visit.page, &[]))
    }

    fn urge_to_save(&self) -> AnyView {
        let replaced = self
            .visit
            .query
            .get(NEW_LINK)
            .map(|_| paragraph("", "The old link has stopped working. This is a new one."));
        let parts = vec![
            optional(replaced),
            view! { <p><strong>"Save your teacher’s link."</strong>" It is the only key to this class, and nobody can send it to you again."</p> }.erase(),
            self.ways_to_save(Some(button(&Command::LinkSaved, "I have saved it", ""))),
        ];
        group("notice", vec![form(Sending::InPlace, self.secret(), parts)])
    }

    /// The link itself is folded away, because this screen may be on a projector.
    pub(super) fn ways_to_save(&self, more: Option<AnyView>) -> AnyView {
        let link = view! { <p id="secret-link" class="copyable" tabindex="0">{secret_link(self.visit, self.teacher)}</p> };
        let ways = vec![
            anchor(self.download_url(download::File::Link), "as-button", "Download it"),
            script_button("copy secret-link", "Copy it", ""),
            optional(more),
            disclosure("Show it", link.erase()),
        ];
        group("tools saving", ways)
    }

    /// `/join`, as a pupil would type it.
    pub(super) fn join_address(&self) -> String {
        let links = self.visit.links();
        let host = links.origin.split_once("://").map_or("", |(_, host)| host);
        format!("{host}{}", links.page(Page::Join))
    }

    pub(super) fn qr(&self, code: &Secret) -> AnyView {
        let links = self.visit.links();
        let url = links.origin.clone()
            + &links.with(Page::Join, &Fields::one(field::CODE, code.as_str()));
        optional(Qr::new(&url).map(|it| it.view("A QR code that fills in the code")))
    }

    /// The address, the code and its QR code.
    pub(super) fn invitation(&self) -> AnyView {
        if self.teacher.class.is_locked {
            return paragraph(
                "notice",
                "The class is locked. Only a slip, or a device that has joined, opens it.",
            );
        }
        let code = self.teacher.join_code();
        let local = self.visit.links().is_local().then(|| {
            paragraph("hint", "This address works only on this computer. Open the class at one that pupils can reach.")
        });
        let has_slips = self.seats.iter().any(|seat| seat.slip_issue > 0);
        let words = view! {
            <div>
                <p>"Go to "<strong>{self.join_address()}</strong>" and enter"</p>
                <p class="join-code">{code.grouped()}</p>
                {has_slips.then(|| view! { <p>"If you have a slip, enter its code instead."</p> })}
                <p>{format!("Pupils in the class: {}", self.seats.len())}</p>
                {local}
            </div>
        };
        group("invitation", vec![words.erase(), self.qr(&code)])
    }
}
