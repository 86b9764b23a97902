//! Making one seat of two, for a pupil who joined twice or joined before there were slips.

use leptos::prelude::*;

use super::commands::{Command, change};
use super::frame::seat_label;
use super::{Context, Message};
use crate::server::classes::view::forms::{Sending, button, form, select};
use crate::server::classes::visit::{Teacher, Visit};
use crate::server::classes::{ClassError, Outcome};
use crate::server::store::classes::Seat;
use crate::ui::Erase;
use crate::ui::widgets::text::{disclosure, group, optional, paragraph};

const GONE: &str = "gone";
const KEPT: &str = "kept";

pub fn merge(visit: &Visit<'_>, teacher: &Teacher) -> Outcome<Message> {
    let chosen = visit.value(GONE).zip(visit.value(KEPT)).filter(|(gone, kept)| gone != kept);
    let (gone, kept) = chosen.ok_or(ClassError::entry("Choose two different seats to merge."))?;
    change(visit, teacher, move |db, class| {
        let seats = db.seat(class.id, gone)?.zip(db.seat(class.id, kept)?);
        match seats
            .map(|(gone, kept)| (gone.slip_issue, kept.slip_issue))
            .ok_or(ClassError::Gone)?
        {
            (1.., 0) => Err(ClassError::entry(
                "That would cancel the pupil’s only slip. Merge the two seats the other way round.",
            )),
            _ => Ok(db.merge_seats(class.id, gone, kept)?),
        }
    })?;
    Ok(Message::Merged(kept))
}

pub fn panel(context: &Context<'_>) -> AnyView {
    let merged = match context.message {
        Message::Merged(kept) => context.seat(kept),
        _ => None,
    };
    let merged = merged.map(|Seat { number, name, .. }| {
        let told = format!("Merged. The pupil has seat {number}, and now sees the name “{name}”.");
        view! { <p class="notice done" role="status" data-lasting>{told}</p> }.erase()
    });
    let without_slips = context.seats.iter().filter(|it| it.slip_issue == 0).count();
    let prompt = (1..context.seats.len()).contains(&without_slips).then(|| {
        paragraph("hint", "A pupil with no slip came by the join code. If your register has them too, merge their two seats.")
    });
    let menu = |name, label| {
        let option = |seat: &Seat| {
            view! { <option value=seat.number data-seat=seat.number>{seat_label(seat)}</option> }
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
    let fields = form(Sending::InPlace, context.secret(), parts);
    let folded = (context.seats.len() > 1).then(|| disclosure("One pupil has two seats", fields));
    group("stack", vec![optional(merged), optional(prompt), optional(folded)])
}
