//! Hand-in codes that came some other way, added to a homework.

use leptos::prelude::*;

use super::commands::{Command, chosen_plan};
use super::frame::seat_name;
use super::{Context, Message};
use crate::server::classes::answer::OpenAnswer;
use crate::server::classes::plan::Tasks;
use crate::server::classes::updates::Audience;
use crate::server::classes::view::forms::{Sending, button, form, select, text_area};
use crate::server::classes::visit::{Teacher, Visit};
use crate::server::classes::{ClassError, Classes, MAX_SEATS, Outcome};
use crate::server::store::classes::{Activity, Answer, ClassDb, Seat, Work};
use crate::teaching::effort::{self, Effort};
use crate::teaching::sets::hand_in::{self, HandIn};
use crate::ui::Erase;
use crate::ui::widgets::text::{bullets, group, nothing, optional, paragraph, plain};

const CODES: &str = "codes";
const OWNER: &str = "owner";
const MAX_CODES: usize = MAX_SEATS as usize;

/// What became of the codes in one form.
#[derive(Default)]
pub struct Added {
    seats: Vec<u32>,
    /// The seat if it is known, and a sentence.
    refused: Vec<(Option<u32>, String)>,
}

/// The seat that a code names: "Seat 7", "7", or the seat's generated name.
fn seat_named(seats: &[Seat], name: &str) -> Option<u32> {
    let name = name.trim().to_lowercase();
    let number = name.trim_start_matches("seat").trim().parse::<u32>().ok();
    seats
        .iter()
        .find(|it| Some(it.number) == number || it.name.to_lowercase() == name)
        .map(|it| it.number)
}

/// The name in a code only finds its seat, and is not stored.
pub fn add(visit: &Visit<'_>, teacher: &Teacher) -> Outcome<Added> {
    if !effort::ask(Effort::Moderate) {
        return Err(ClassError::Busy);
    }
    let found: Vec<_> = hand_in::find(visit.text(CODES)).take(MAX_CODES + 1).collect();
    let owner: Option<u32> = visit.value(OWNER);
    match found.len() {
        0 => return Err(ClassError::entry("There is no code in that. A code starts with TLCODE.")),
        2.. if owner.is_some() => {
            return Err(ClassError::entry("Paste one code at a time when you choose its pupil."));
        }
        1..=MAX_CODES => {}
        _ => return Err(ClassError::entry(format!("Add at most {MAX_CODES} codes at a time."))),
    }
    let (class, (activity, plan)) = (teacher.class.id, chosen_plan(visit, teacher)?);
    activity.homework().ok_or(ClassError::Gone)?;
    let seats = visit.classes.read(|db| Ok(db.seats(class)?))?;
    let (mut added, mut sound) = (Added::default(), Vec::new());
    for found in found {
        let named = found.code.as_ref().ok().and_then(|it| seat_named(&seats, &it.nickname));
        let seat = owner.or(named);
        let why = match (found.code, seat) {
            (Err(_), _) => "is damaged or cut short. Ask for it again",
            (Ok(code), _)
                if code.set != plan.fingerprint || code.answers.len() != plan.questions.len() =>
            {
                "answers another set"
            }
            (Ok(_), None) => "names no seat. Paste it alone, and choose its pupil",
            (Ok(code), Some(seat)) => {
                let tasks = visit.classes.plans.tasks(&plan, &activity, code.variant.into())?;
                sound.push((seat, code.variant.into(), answers_in(&code, &tasks)?));
                continue;
            }
        };
        added.refused.push((seat, format!("The code on line {} {why}.", found.line)));
    }
    let (now, options) = (visit.now, visit.classes.options);
    let added = visit.classes.writer.write(move |db| {
        let activity = db.activity(class, activity.id)?.ok_or(ClassError::Gone)?;
        for (seat, variant, answers) in sound {
            Classes::check_room(db, class, options)?;
            db.seat(class, seat)?.ok_or(ClassError::Gone)?;
            if db.work(&activity, seat)?.is_some_and(|it| it.handed_at.is_some()) {
                let why =
                    "This pupil has handed in already. Hand that back first, to use the code.";
                added.refused.push((Some(seat), why.to_owned()));
                continue;
            }
            let work = Work { variant, handed_at: Some(now), is_by_code: true, ..Work::default() };
            replace_work(db, &activity, seat, &work, &answers)?;
            added.seats.push(seat);
        }
        Ok(added)
    })?;
    visit.classes.updates.tell(class, Audience::Teacher);
    Ok(added)
}

fn answers_in(code: &HandIn, tasks: &Tasks) -> Outcome<Vec<Answer>> {
    let answer = |(index, task)| {
        let mut answer = OpenAnswer::from_code(index, task, code);
        answer.send();
        answer.close(None)
    };
    tasks.iter().enumerate().map(answer).collect()
}

fn replace_work(
    db: ClassDb<'_>,
    activity: &Activity,
    seat: u32,
    work: &Work,
    answers: &[Answer],
) -> Outcome<()> {
    db.delete_work(activity, seat)?;
    db.put_work(activity, seat, work)?;
    let mut given = answers.iter().enumerate().filter(|(_, it)| !it.marking.is_blank);
    Ok(given.try_for_each(|(index, answer)| db.put_answer(activity, seat, index, answer))?)
}

pub fn result(context: &Context<'_>) -> AnyView {
    let Message::Codes(Added { seats, refused }) = &context.message else { return nothing() };
    let name = |seat: u32| context.seat(seat).map(seat_name);
    let refusal = |(seat, why): &(Option<u32>, String)| {
        (seat.and_then(name).map(|it| (it, ": ")), plain(why)).erase()
    };
    let parts = vec![
        paragraph("", format!("Codes added: {}.", seats.len())),
        bullets("names", seats.iter().filter_map(|&seat| name(seat)).collect()),
        optional(
            (!refused.is_empty())
                .then(|| bullets("mistakes", refused.iter().map(refusal).collect())),
        ),
    ];
    let class = if refused.is_empty() { "stack notice done" } else { "stack notice" };
    view! { <div id="codes-result" class=class role="status" data-lasting>{parts}</div> }.erase()
}

pub fn fold(context: &Context<'_>) -> AnyView {
    let is_unfinished = match &context.message {
        Message::Codes(added) => !added.refused.is_empty(),
        _ => context.problem().is_some() && context.visit.command() == Some(Command::AddCodes),
    };
    let typed = if is_unfinished { context.visit.text(CODES) } else { "" };
    let seat = |seat: &Seat| view! { <option value=seat.number data-seat=seat.number>{format!("{} ({})", seat.name, seat.number)}</option> };
    let seats = view! { <option value="">"Whoever each code names"</option>{context.seats.iter().map(seat).collect_view()} };
    let parts = vec![
        text_area(CODES, Some(CODES), "Codes, or the messages that hold them", typed),
        paragraph(
            "hint without-script",
            "What you paste is sent to the server, which keeps only the answers.",
        ),
        group(
            "tools ends",
            vec![select(OWNER, "Whose", seats.erase()), button(&Command::AddCodes, "Add", "")],
        ),
        view! { <div id="codes-unplaced" class="stack" role="status" data-own></div> }.erase(),
    ];
    let content = form(Sending::InPlace, context.secret(), parts);
    view! { <details open=is_unfinished><summary>"Add hand-in codes"</summary>{content}</details> }
        .erase()
}
