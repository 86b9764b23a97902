//! A pupil's list of homework, and the top of each of their pages.

use leptos::prelude::*;

use super::change::PupilCommand;
use super::own_url;
use crate::server::classes::report::Status;
use crate::server::classes::view::forms::{Sending, form};
use crate::server::classes::view::{Screen, anchor, heading, refresh_link, subheading};
use crate::server::classes::visit::{Pupil, Visit, field};
use crate::server::classes::{Outcome, dates};
use crate::server::store::classes::ClassDb;
use crate::site::Page;
use crate::ui::Erase;
use crate::ui::widgets::buttons::{Button, guarded};
use crate::ui::widgets::text::{bullets, group, optional, paragraph, span};

/// Who the pupil is, and the way to their other page.
pub fn top(visit: &Visit<'_>, pupil: &Pupil, to_homework: Option<&'static str>) -> AnyView {
    let link =
        to_homework.map(|it| anchor(visit.url(Page::SeatHomework, pupil.class.id, &[]), "", it));
    // The script sends what has been waiting for a network from whichever page is open.
    let outbox = format!("{}-{}", pupil.class.id, pupil.seat.number);
    view! {
        <div id="whose" class="whose" data-outbox=outbox data-token=pupil.secret.form_token()>
            {span("seat-name", format!("You are {}", pupil.seat.name))}{optional(link)}
        </div>
    }
    .erase()
}

pub fn leaving(pupil: &Pupil) -> AnyView {
    let warning = match pupil.seat.slip_issue {
        0 => {
            "You have no slip, so you cannot come back to this seat’s work. Joining again gives you a new seat."
        }
        _ => "Your work is kept. The code on your slip brings you back.",
    };
    let leave = Button::sending(&PupilCommand::Leave, "Sign out of this seat");
    form(
        Sending::Plain,
        Some(&pupil.secret),
        vec![guarded("Not you, or on a shared device?", warning, leave)],
    )
}

pub fn screen(visit: &Visit<'_>, db: ClassDb<'_>, pupil: &Pupil) -> Outcome<Screen> {
    let (class, mut cards, mut running) = (pupil.class.id, Vec::new(), None);
    for activity in db.activities(class)? {
        let Some(homework) = activity.homework() else {
            running = running.or(activity.live().filter(|it| it.is_running).map(|_| activity));
            continue;
        };
        let status =
            Status::of(&activity, db.work(&activity, pupil.seat.number)?.as_ref(), visit.now);
        let url = visit.url(Page::SeatHomework, class, &[(field::ACTIVITY, activity.id)]);
        let (badge, words) = match status {
            Status::Missing => ("badge bad", status.words()),
            Status::Late => ("badge good", "Handed in late"),
            _ if status.is_in() => ("badge good", Status::HandedIn.words()),
            _ => ("badge", status.words()),
        };
        let card = vec![
            anchor(url, "", activity.title.as_str()),
            span(badge, words),
            span("hint", format!("Due {}", dates::moment(homework.due_at, &homework.zone))),
        ];
        // What is to do comes first, the soonest at the top, and then what is done, the latest first.
        let order =
            if status.is_in() { (true, -homework.due_at) } else { (false, homework.due_at) };
        cards.push((order, group("card", card)));
    }
    cards.sort_by_key(|(order, _)| *order);
    let live = match running {
        Some(it) => anchor(
            visit.url(Page::Seat, class, &[]),
            "as-button",
            format!("Join the live lesson: {}", it.title),
        ),
        None => paragraph(
            "notice done",
            "You are in. No lesson is running now. When your teacher starts one, it appears here.",
        ),
    };
    let homework = (!cards.is_empty()).then(|| {
        group(
            "stack",
            vec![
                subheading("Homework"),
                bullets("cards", cards.into_iter().map(|it| it.1).collect()),
            ],
        )
    });
    let parts = vec![
        top(visit, pupil, None),
        heading(pupil.class.title.as_str()),
        live,
        refresh_link(visit.url(Page::Seat, class, &[])),
        optional(homework),
        leaving(pupil),
    ];
    Ok(Screen {
        name: own_url(visit, pupil),
        events: Some(visit.url(Page::SeatEvents, class, &[])),
        ..Screen::new(&pupil.class.title, "seated", parts)
    })
}
