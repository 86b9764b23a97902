//! The teacher's pages of one class.

mod choosing;
mod codes;
mod commands;
pub mod download;
mod frame;
pub mod front;
mod homework;
mod live;
mod live_commands;
mod markbook;
mod merging;
mod projector;
mod report;
mod seats;
mod settings;
mod skills;
mod stage;
mod tables;

use axum::response::Response;

use super::secrets::Secret;
use super::view::Screen;
use super::visit::{Teacher, Visit, field};
use super::{ClassError, Outcome};
use crate::server::store::classes::{Activity, ClassDb, Seat};
use crate::site::Page;

type Draw = fn(&Context<'_>) -> Outcome<Screen>;

pub const PAGES: [(Page<'static>, Draw); 8] = [
    (Page::ClassLive, live::screen),
    (Page::ClassProjector, projector::screen),
    (Page::ClassHomework, homework::screen),
    (Page::ClassReport, report::screen),
    (Page::ClassMarkbook, markbook::screen),
    (Page::ClassSeats, seats::screen),
    (Page::ClassSlips, seats::slips),
    (Page::ClassSettings, settings::screen),
];

/// What each of the teacher's pages is drawn from.
pub struct Context<'a> {
    visit: &'a Visit<'a>,
    teacher: &'a Teacher,
    db: ClassDb<'a>,
    seats: Vec<Seat>,
    message: Message,
}

/// What a page says of the form that it answers.
#[derive(Default)]
enum Message {
    #[default]
    None,
    Problem(ClassError),
    Codes(codes::Added),
    /// The seat that stays.
    Merged(u32),
}

pub fn respond(visit: &Visit<'_>) -> Outcome<Response> {
    let teacher = match visit.teacher() {
        Err(ClassError::NotTeacher) => return settings::finish_replacing_link(visit),
        found => found?,
    };
    let message = match visit.form.map(|_| commands::run(visit, &teacher)) {
        None => Message::None,
        Some(Ok(commands::Done::Respond(response))) => return Ok(response),
        Some(Ok(commands::Done::Show(message))) => message,
        Some(Err(
            error @ (ClassError::Entry(_) | ClassError::NoSeatFree | ClassError::TooManyActivities),
        )) => Message::Problem(error),
        Some(Err(error)) => return Err(error),
    };
    let status =
        if let Message::Problem(error) = &message { error.status() } else { Default::default() };
    let (_, draw) = PAGES.iter().find(|(page, _)| *page == visit.page).ok_or(ClassError::Gone)?;
    let screen = visit.classes.read(|db| {
        draw(&Context { visit, teacher: &teacher, db, seats: db.seats(teacher.class.id)?, message })
    })?;
    let mut response = screen.respond(visit);
    *response.status_mut() = status;
    Ok(response)
}

impl Context<'_> {
    fn url(&self, page: Page<'_>, more: &[(&str, u32)]) -> String {
        self.visit.url(page, self.teacher.class.id, more)
    }

    fn secret(&self) -> Option<&Secret> {
        Some(&self.teacher.secret)
    }

    fn problem(&self) -> Option<&ClassError> {
        if let Message::Problem(error) = &self.message { Some(error) } else { None }
    }

    fn seat(&self, number: u32) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.number == number)
    }

    /// The seat in the address, if it names one.
    fn chosen_seat(&self) -> Outcome<Option<&Seat>> {
        let seat =
            |text: &str| text.parse().ok().and_then(|it| self.seat(it)).ok_or(ClassError::Gone);
        self.visit.query.get(field::SEAT).map(seat).transpose()
    }

    fn chosen_activity(&self) -> Outcome<Activity> {
        let id = self.visit.value(field::ACTIVITY).ok_or(ClassError::Gone)?;
        self.db.activity(self.teacher.class.id, id)?.ok_or(ClassError::Gone)
    }
}
