//! The Pupils tab: seats, the register that names them in the browser, and their slips.

use leptos::prelude::*;

use super::Context;
use super::commands::{Command, change};
use super::frame::seat_name;
use crate::server::classes::secrets::Seed;
use crate::server::classes::view::forms::{Sending, button, form, input, script_button, text_area};
use crate::server::classes::view::{Screen, anchor, heading, subheading};
use crate::server::classes::visit::{Teacher, Visit};
use crate::server::classes::{ClassError, MAX_SEATS, Outcome};
use crate::server::store::classes::{Class, ClassDb, Seat};
use crate::site::Page;
use crate::ui::Erase;
use crate::ui::widgets::buttons::{Button, guarded};
use crate::ui::widgets::controls::labelled;
use crate::ui::widgets::text::{bullets, group, optional, paragraph, span};

const COUNT: &str = "count";
/// The first and the last seat whose slips are shown.
const FROM: &str = "from";
const TO: &str = "to";

fn issue_slip(db: ClassDb<'_>, seed: Seed, seat: &Seat) -> Outcome<()> {
    let issue = seat.slip_issue + 1;
    Ok(db.issue_slip(seat.class, seat.number, issue, seed.slip_code(seat.number, issue).key())?)
}

/// Adds seats with slips, and gives the address of those. The script reads their numbers from it.
pub fn add(visit: &Visit<'_>, teacher: &Teacher) -> Outcome<String> {
    let count = visit.value::<u32>(COUNT).filter(|it| (1..=MAX_SEATS).contains(it));
    let count =
        count.ok_or_else(|| ClassError::entry(format!("Ask for 1 to {MAX_SEATS} seats.")))?;
    let (seed, options) = (teacher.seed(), visit.classes.options);
    let class = change(visit, teacher, move |db, class| {
        if db.usage(class.id)?.seats + count > MAX_SEATS {
            return Err(ClassError::NoSeatFree);
        }
        options.check_server_room(db)?;
        for _ in 0..count {
            class.last_seat += 1;
            db.add_seat(class.id, class.last_seat, None)?;
            issue_slip(db, seed, &db.seat(class.id, class.last_seat)?.ok_or(ClassError::Gone)?)?;
        }
        Ok(())
    })?;
    Ok(visit.url(
        Page::ClassSlips,
        class.id,
        &[(FROM, class.last_seat + 1 - count), (TO, class.last_seat)],
    ))
}

/// A new slip for `only` that seat, or else one for each seat that has none. Gives their address.
pub fn issue_slips(visit: &Visit<'_>, teacher: &Teacher, only: Option<u32>) -> Outcome<String> {
    let seed = teacher.seed();
    let class = change(visit, teacher, move |db, class| {
        let is_due = |seat: &&Seat| only.map_or(seat.slip_issue == 0, |it| it == seat.number);
        db.seats(class.id)?.iter().filter(is_due).try_for_each(|seat| issue_slip(db, seed, seat))
    })?;
    let range = only.map(|seat| vec![(FROM, seat), (TO, seat)]);
    Ok(visit.url(Page::ClassSlips, class.id, &range.unwrap_or_default()))
}

pub fn remove_those_without_slips(visit: &Visit<'_>, teacher: &Teacher) -> Outcome<Class> {
    change(visit, teacher, |db, class| {
        let mut unslipped = db.seats(class.id)?.into_iter().filter(|it| it.slip_issue == 0);
        Ok(unslipped.try_for_each(|seat| db.remove_seat(class.id, seat.number))?)
    })
}

pub fn screen(context: &Context<'_>) -> Outcome<Screen> {
    let locking = match context.teacher.class.is_locked {
        true => button(&Command::Unlock, "Unlock the class", ""),
        false => button(&Command::Lock, "Lock the class", ""),
    };
    let new_code = Button::sending(&Command::NewJoinCode, "Yes, change it");
    let clearing = context.seats.iter().any(|it| it.slip_issue == 0).then(|| {
        let confirm = Button::sending(&Command::RemoveUnslipped, "Yes, remove them");
        guarded("Remove every seat with no slip", "Their work is deleted too.", confirm)
    });
    let access = vec![
        group(
            "tools",
            vec![locking, span("hint", "A locked class takes no new pupils. Slips still work.")],
        ),
        guarded(
            "Change the join code",
            "The old code stops working. Pupils who have joined stay in.",
            new_code,
        ),
        optional(clearing),
    ];
    let printing = form(
        Sending::Plain,
        context.secret(),
        vec![button(&Command::AllSlips, "Print everyone’s slip", "")],
    );
    let seats = vec![
        group(
            "tools heading-row",
            vec![
                subheading(format!("Seats: {}", context.seats.len())),
                optional((!context.seats.is_empty()).then_some(printing)),
            ],
        ),
        bullets("seat-list", context.seats.iter().map(|it| seat(context, it)).collect()),
        super::merging::panel(context),
        form(Sending::InPlace, context.secret(), access),
    ];
    let halves = vec![group("stack", register(context)), group("stack", seats)];
    Ok(context.framed(Page::ClassSeats, vec![group("two-columns", halves)]))
}

fn register(context: &Context<'_>) -> Vec<AnyView> {
    let pasting = view! {
        <div id="register" class="stack with-script" data-own>
            {text_area("register-text", None, "Paste the register: a name a line, or columns from a spreadsheet", "")}
            <div class="field"><label for="register-file">"Or open a CSV file, or a register that you saved"</label><input id="register-file" type="file" accept=".csv,.txt,.tsv" /></div>
            <div id="register-result" class="stack" role="status"></div>
            <div class="tools">
                {script_button("add-pupils", "Make seats and slips", "primary")}
                {script_button("save-register", "Save the register", "")}
            </div>
            <p class="hint">"Names stay in this browser, and the server learns only how many. Save the register to use it on another device."</p>
        </div>
    };
    let typed = Some(context.visit.text(COUNT)).filter(|it| !it.is_empty()).unwrap_or("30");
    let numbered =
        vec![input(COUNT, "How many", "", typed, 4), button(&Command::AddSeats, "Make seats", "")];
    vec![
        subheading("Add pupils"),
        paragraph(
            "",
            "Each pupil gets a slip with a code of their own, which works on any device.",
        ),
        pasting.erase(),
        paragraph(
            "hint without-script",
            "A register needs JavaScript, which keeps its names off the server. Write the names on the slips instead.",
        ),
        view! {
            <details open=context.problem().is_some()>
                <summary>"Make seats without names"</summary>
                {form(Sending::Plain, context.secret(), vec![group("tools ends", numbered)])}
            </details>
        }
        .erase(),
    ]
}

fn seat(context: &Context<'_>, seat: &Seat) -> AnyView {
    let (number, id) = (seat.number, format!("name-{}", seat.number));
    let name =
        view! { <input id=id.clone() data-names=number maxlength="100" autocomplete="off" /> };
    let ids = view! { <input id=format!("ids-{number}") data-ids=number maxlength="300" autocomplete="off" /> };
    let naming = group(
        "tools with-script",
        vec![
            labelled(id, "Name in your register", name.erase()),
            labelled(format!("ids-{number}"), "Email or ID, for a gradebook", ids.erase()),
        ],
    );
    let slip = match seat.slip_issue {
        0 => group("tools", vec![button(&Command::NewSlip(number), "Make a slip", "")]),
        _ => group(
            "stack",
            vec![
                anchor(
                    context.url(Page::ClassSlips, &[(FROM, number), (TO, number)]),
                    "",
                    "Show the slip",
                ),
                guarded(
                    "Reissue the slip",
                    "The old code stops working on every device. The work stays.",
                    Button::sending(&Command::NewSlip(number), "Yes, reissue it"),
                ),
            ],
        ),
    };
    let changes = vec![
        group(
            "tools",
            vec![
                span("hint", format!("Seat {number}. The pupil sees “{}”.", seat.name)),
                button(&Command::Rename(number), "Change the made-up name", "quiet"),
            ],
        ),
        guarded(
            "Remove this seat",
            "Its work is deleted, and its code stops working.",
            Button::sending(&Command::Remove(number), "Yes, remove it"),
        ),
    ];
    view! {
        <details id=format!("seat-{number}")>
            <summary>{seat_name(seat)}{(seat.slip_issue == 0).then(|| span("badge", "No slip"))}</summary>
            <div class="stack">
                {naming}
                {form(Sending::Plain, context.secret(), vec![slip])}
                {form(Sending::InPlace, context.secret(), changes)}
            </div>
        </details>
    }
    .erase()
}

pub fn slips(context: &Context<'_>) -> Outcome<Screen> {
    let (class, seed) = (&context.teacher.class, context.teacher.seed());
    let range =
        context.visit.value(FROM).unwrap_or(0)..=context.visit.value(TO).unwrap_or(u32::MAX);
    let address = context.join_address();
    let slip = |seat: &Seat| {
        let code = seed.slip_code(seat.number, seat.slip_issue);
        let words = view! {
            <div>
                <p class="owner" data-seat=seat.number>"Name: ______________"</p>
                <p class="hint" dir="auto">{format!("{}, seat {}: {}", class.title, seat.number, seat.name)}</p>
                <p>"Go to "<strong>{address.clone()}</strong></p>
                <p class="slip-code">{code.grouped()}</p>
                <p class="hint">"Keep this code to yourself."</p>
            </div>
        };
        group("slip", vec![words.erase(), context.qr(&code)])
    };
    let seats = context.seats.iter().filter(|it| it.slip_issue > 0 && range.contains(&it.number));
    let top = vec![
        heading("Slips"),
        script_button("print", "Print", "primary"),
        script_button("save-register", "Save the register", ""),
        anchor(context.url(Page::ClassSeats, &[]), "", "Back to the class"),
    ];
    let parts = vec![group("tools", top), bullets("slips", seats.map(slip).collect())];
    Ok(Screen {
        events: None,
        ..context.fresh(&format!("Slips: {}", class.title), "teaching", parts)
    })
}
