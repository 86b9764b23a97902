//! A pupil's pages: the live lesson, the list of homework, and one homework.

mod change;
mod ending;
mod home;
pub mod join;
mod page;
mod pool;
mod questions;
pub mod sitting;

use axum::response::{IntoResponse, Response};

use self::change::{CHANGE, Change, Effect, PupilCommand};
use self::sitting::Sitting;
use super::updates::Audience;
use super::view::step;
use super::visit::{Pupil, Role, Visit, field, redirect};
use super::{ClassError, Classes, Outcome};
use crate::form::Fields;
use crate::form::wire::Wire;
use crate::server::store::classes::{ActivityId, ClassDb};
use crate::site::Page;

/// The field of an address that carries a notice to the page after a form.
const NOTICE: &str = "notice";
const MAX_CHANGE_ID_CHARS: usize = 24;

pub fn respond(visit: &Visit<'_>) -> Outcome<Response> {
    let pupil = visit.pupil()?;
    let Some(form) = visit.form else {
        let notice = visit.query.get(NOTICE).and_then(Wire::read);
        return show(visit, &pupil, Effect { notice, ..Effect::default() });
    };
    let command = visit.command().unwrap_or(PupilCommand::Save);
    if command == PupilCommand::Leave {
        let cookie = visit.cookie(Role::Pupil, pupil.class.id, None);
        return Ok((cookie, redirect(&visit.site.base.page(Page::Join))).into_response());
    }
    let id = visit.value(field::ACTIVITY).ok_or(ClassError::Gone)?;
    let sitting = visit.classes.read(|db| load(visit, db, &pupil, id))?;
    let change = Change {
        id: visit.text(CHANGE).matches(char::is_alphanumeric).take(MAX_CHANGE_ID_CHARS).collect(),
        command,
        step: visit.value(field::STEP).unwrap_or(0),
        edits: change::edits(form),
        now: visit.now,
    };
    let figures = step::submit_figures(&sitting.plan, change.step, form);
    let effect = write(visit, &pupil, sitting, change)?;
    if form.get(CHANGE).is_some() {
        return show(visit, &pupil, effect);
    }
    let mut url = own_url(visit, &pupil);
    url.extend(effect.notice.map(|it| format!("&{}", Fields::one(NOTICE, &it.write()))));
    Ok(redirect(&(url + &figures.unwrap_or(format!("#{}", effect.anchor)))))
}

/// The page's address, without the state of figures or a notice.
fn own_url(visit: &Visit<'_>, pupil: &Pupil) -> String {
    let activity = visit.query.get(field::ACTIVITY).and_then(ActivityId::read);
    let more = Vec::from_iter(activity.map(|id| (field::ACTIVITY, id)));
    visit.url(visit.page, pupil.class.id, &more)
}

fn load(visit: &Visit<'_>, db: ClassDb<'_>, pupil: &Pupil, id: ActivityId) -> Outcome<Sitting> {
    let activity = db.activity(pupil.class.id, id)?.ok_or(ClassError::Gone)?;
    Sitting::load(visit, db, activity, pupil.seat.number)
}

/// The work is read again inside the transaction, where nothing else can change it.
fn write(
    visit: &Visit<'_>,
    pupil: &Pupil,
    mut sitting: Sitting,
    change: Change,
) -> Outcome<Effect> {
    let (class, options) = (pupil.class.id, visit.classes.options);
    let effect = visit.classes.writer.write(move |db| {
        db.seat(class, sitting.seat)?.ok_or(ClassError::NotSeated)?;
        Classes::check_room(db, class, options)?;
        sitting.activity = db.activity(class, sitting.activity.id)?.ok_or(ClassError::Gone)?;
        if let Some(work) = db.work(&sitting.activity, sitting.seat)? {
            (sitting.work, sitting.is_begun) = (work, true);
        }
        sitting.answers = db.answers(&sitting.activity, sitting.seat)?;
        change.apply(db, sitting)
    })?;
    if effect.is_news {
        visit.classes.updates.tell(class, Audience::Teacher);
    } else if effect.has_moved {
        visit.classes.updates.tell_minor(class, Audience::Teacher);
    }
    Ok(effect)
}

fn show(visit: &Visit<'_>, pupil: &Pupil, effect: Effect) -> Outcome<Response> {
    let class = pupil.class.id;
    let (screen, newcomer) = visit.classes.read(|db| {
        let activity = match (visit.page, visit.query.get(field::ACTIVITY)) {
            (Page::Seat, _) => db.running_activity(class)?,
            (_, None) => None,
            (_, Some(id)) => {
                let found = db.activity(class, ActivityId::read(id).ok_or(ClassError::Gone)?)?;
                Some(found.filter(|it| it.homework().is_some()).ok_or(ClassError::Gone)?)
            }
        };
        let Some(activity) = activity else { return Ok((home::screen(visit, db, pupil)?, None)) };
        let sitting = Sitting::load(visit, db, activity, pupil.seat.number)?;
        let screen = page::screen(visit, db, pupil, &sitting, effect)?;
        Ok((screen, Some(sitting).filter(|it| !it.is_begun && it.activity.live().is_some())))
    })?;
    // The teacher sees who has arrived. A class with no room left can still be read.
    if let Some(sitting) = newcomer {
        let (id, edits, command) = (String::new(), Fields::default(), PupilCommand::Save);
        _ = write(visit, pupil, sitting, Change { id, command, step: 0, edits, now: visit.now });
    }
    Ok(screen.respond(visit))
}
