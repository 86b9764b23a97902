//! Making one seat of two, for a pupil who joined twice or joined before there were slips.

use leptos::prelude::*;

use super::Context;
use super::commands::{Command, change};
use crate::server::classes::view::forms::{Sending, button, form, select};
use crate::server::classes::visit::{Teacher, Visit};
use crate::server::classes::{ClassError, Outcome};
use crate::server::store::classes::{Class, Seat};
use crate::ui::Erase;
use crate::ui::widgets::text::{disclosure, group, nothing, paragraph};

const GONE: &str = "gone";
const KEPT: &str = "kept";

pub fn merge(visit: &Visit<'_>, teacher: &Teacher) -> Outcome<Class> {
    let chosen = visit.value(GONE).zip(visit.value(KEPT)).filter(|(gone, kept)| gone != kept);
    let (gone, kept) = chosen.ok_or(ClassError::entry("Choose two different seats to merge."))?;
    change(visit, teacher, move |db, class| {
        db.seat(class.id, gone)?.and(db.seat(class.id, kept)?).ok_or(ClassError::Gone)?;
        Ok(db.merge_seats(class.id, gone, kept)?)
    })
}

pub fn panel(context: &Context<'_>) -> AnyView {
    if context.seats.len() < 2 {
        return nothing();
    }
    let menu = |name, label| {
        let option = |Seat { number, name, .. }: &Seat| {
            view! { <option value=*number data-seat=*number>{format!("{name} ({number})")}</option> }
        };
        let seats = context.seats.iter().map(option).collect_view();
        select(name, label, (view! { <option value="">"Choose…"</option> }, seats).erase())
    };
    let parts = vec![
        group("tools ends", vec![menu(GONE, "Move the work of"), menu(KEPT, "To the seat of")]),
        paragraph(
            "hint",
            "The first seat goes, with any slip. Where both began the same work, only the one that got further is kept.",
        ),
        group("tools", vec![button(&Command::Merge, "Merge them", "")]),
    ];
    let parts = vec![
        paragraph(
            "notice namesakes",
            "Two seats have the same name. If that is one pupil, merge them.",
        ),
        disclosure("One pupil has two seats", form(Sending::InPlace, context.secret(), parts)),
    ];
    group("stack", parts)
}
