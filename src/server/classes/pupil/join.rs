//! `/join`: a pupil enters the class's code, or the one on their slip.

use axum::response::{IntoResponse, Response};
use leptos::prelude::*;

use crate::server::classes::secrets::{Code, Secret};
use crate::server::classes::updates::Audience;
use crate::server::classes::view::forms::{Sending, form, hidden};
use crate::server::classes::view::{Screen, anchor, heading, problem, subheading};
use crate::server::classes::visit::{Pupil, Role, Visit, field, redirect};
use crate::server::classes::{ClassError, MAX_SEATS, Outcome};
use crate::server::store::classes::ClassId;
use crate::site::Page;
use crate::ui::Erase;
use crate::ui::widgets::controls::labelled;
use crate::ui::widgets::text::{bullets, group, optional, paragraph};

/// Room for the address in a QR code.
const MAX_CHARS: usize = 300;
/// Set once the pupil has been told that a slip takes the place of their seat.
const WARNED: &str = "warned";

pub fn respond(visit: &Visit<'_>) -> Outcome<Response> {
    let seats = visit.secrets(Role::Pupil).map(|(_, secret)| visit.pupil_with(secret));
    let seats: Vec<Pupil> = seats.filter_map(Result::transpose).collect::<Outcome<_>>()?;
    match visit.form.map(|_| enter(visit, &seats)) {
        None => Ok(page(visit, &seats, None)),
        Some(Ok((class, secret))) => {
            let cookie = visit.cookie(Role::Pupil, class, Some(&secret));
            Ok((cookie, redirect(&visit.url(Page::Seat, class, &[]))).into_response())
        }
        Some(Err(error @ ClassError::Store(_))) => Err(error),
        Some(Err(error)) => Ok(error.with_body(page(visit, &seats, Some(&error)))),
    }
}

/// A browser that has a seat in the class already goes back to it.
fn enter(visit: &Visit<'_>, seats: &[Pupil]) -> Outcome<(ClassId, Secret)> {
    let classes = visit.classes;
    let code = match Code::read(visit.text(field::CODE))? {
        // There are too many of these to guess, so a flood of guesses cannot shut a pupil out.
        Code::Slip(code) => {
            let pupil = visit.pupil_with(code)?.ok_or(ClassError::WrongCode)?;
            let is_stranded = |it: &&Pupil| {
                it.class.id == pupil.class.id
                    && it.seat.slip_issue == 0
                    && visit.text(WARNED).is_empty()
            };
            if let Some(Pupil { seat, .. }) = seats.iter().find(is_stranded) {
                return Err(ClassError::SeatWouldBeLost(seat.name.to_string()));
            }
            return Ok((pupil.class.id, pupil.secret));
        }
        Code::Join(code) => code,
    };
    let look_up = || classes.find(|db| Ok(db.class_to_join(code.key())?));
    let id = classes.guesses.attempt(visit.address(), look_up)?.id;
    if let Some(known) = seats.iter().find(|it| it.class.id == id) {
        return Ok((id, known.secret.clone()));
    }
    let (secret, options) = (visit.new_secret(&format!("seat {id}")), classes.options);
    let key = secret.key();
    classes.writer.write(move |db| {
        let mut class = db.class(id)?.ok_or(ClassError::WrongCode)?;
        if db.seat_with_key(key)?.is_some() {
            return Ok(());
        } else if class.is_locked {
            return Err(ClassError::Locked);
        } else if db.usage(id)?.seats >= MAX_SEATS {
            return Err(ClassError::NoSeatFree);
        }
        options.check_server_room(db)?;
        class.last_seat += 1;
        db.add_seat(id, class.last_seat, Some(key))?;
        Ok(db.put_class(&class)?)
    })?;
    classes.updates.tell(id, Audience::Teacher);
    Ok((id, secret))
}

fn page(visit: &Visit<'_>, seats: &[Pupil], error: Option<&ClassError>) -> Response {
    let typed: String = visit.text(field::CODE).chars().take(MAX_CHARS).collect();
    let input = view! {
        <input id="code" name=field::CODE value=typed required autofocus maxlength=MAX_CHARS.to_string()
            autocapitalize="characters" spellcheck="false" enterkeyhint="go"
            aria-invalid=error.map(|_| "true") aria-describedby=error.map(|_| "problem") />
    };
    let entry = vec![
        labelled("code".to_owned(), "The code on the board, or on your slip", input.erase()),
        problem(error),
        optional(
            matches!(error, Some(ClassError::SeatWouldBeLost(_))).then(|| hidden(WARNED, "on")),
        ),
        view! { <button class="primary" data-once>"Join"</button> }.erase(),
    ];
    let seat = |Pupil { class, seat, .. }: &Pupil| {
        let label = format!("{}, as {}", class.title, seat.name);
        anchor(visit.url(Page::Seat, class.id, &[]), "", label)
    };
    let known = (!seats.is_empty()).then(|| {
        group(
            "stack",
            vec![subheading("Or go back to"), bullets("cards", seats.iter().map(seat).collect())],
        )
    });
    let parts = vec![
        heading("Join your class"),
        form(Sending::Plain, None, entry),
        paragraph("hint", "You need no account, and you give no name."),
        optional(known),
    ];
    Screen::new("Join your class", "narrow joining", parts).respond(visit)
}
