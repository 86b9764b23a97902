//! Handing homework in: the button, the wait for a network, and the receipt.

use leptos::prelude::*;

use super::change::{Effect, Notice, PupilCommand};
use super::questions::Questions;
use super::sitting::Sitting;
use crate::engine::notation::list;
use crate::engine::words::count;
use crate::form::Fields;
use crate::server::classes::dates;
use crate::server::classes::report::{Status, Total};
use crate::server::classes::view::forms::{button, script_button};
use crate::server::classes::visit::Visit;
use crate::teaching::sets::hand_in::{HandIn, answers};
use crate::teaching::sets::marking::{marks, questions};
use crate::ui::Erase;
use crate::ui::set::work::Progress;
use crate::ui::widgets::text::{group, landmark, optional, paragraph, span};

pub const ID: &str = "ending";

pub fn handing_in(sitting: &Sitting, is_warned: bool) -> AnyView {
    let is_open =
        |&index: &usize| Progress::of(&sitting.answer(index).attempt) != Progress::Answered;
    let open: Vec<usize> = (0..sitting.tasks.len()).filter(is_open).collect();
    let titles = open.iter().map(|&index| sitting.plan.questions[index].title.as_str());
    let note = match (&open[..], &sitting.plan.set) {
        ([], _) => "You have answered every question.".to_owned(),
        (_, None) => format!("Still to finish: {}.", list(titles)),
        _ => format!(
            "Still to finish: {}.",
            questions(&Vec::from_iter(open.iter().map(|it| it + 1)))
        ),
    };
    // It stands apart from "Hand in", so that a second tap on that cannot land on it.
    let warning = (is_warned && !open.is_empty()).then(|| {
        let confirm =
            group("tools", vec![button(&PupilCommand::HandInAnyway, "Hand in anyway", "")]);
        group("stack notice", vec![paragraph("", Notice::Unfinished.words()), confirm])
    });
    let tools = vec![
        button(&PupilCommand::HandIn, "Hand in", "primary"),
        span("hint", "After that, your answers cannot change."),
    ];
    let parts = vec![
        paragraph("as-saved", note),
        paragraph(
            "hint without-script",
            "That is as of your last save. Handing in saves everything first.",
        ),
        group("tools", tools),
        optional(warning),
    ];
    landmark(ID, "stack", "Hand in", parts)
}

/// The script shows it while a hand-in waits. It adds what has been typed since to this code.
pub fn waiting(sitting: &Sitting) -> AnyView {
    let open = Vec::from_iter((0..sitting.tasks.len()).map(|index| sitting.answer(index)));
    let saved = HandIn {
        set: sitting.plan.fingerprint,
        stamp: sitting.activity.id,
        variant: sitting.work.variant.try_into().unwrap_or(1),
        nickname: format!("Seat {}", sitting.seat),
        answers: open.iter().map(|it| answers::write(&it.attempt)).collect(),
        tries: open.iter().map(|it| it.tries()).collect(),
    };
    view! {
        <div id="waiting" class="stack notice" tabindex="-1" hidden data-code=saved.to_code()>
            <p><strong>"Not handed in yet."</strong>" The server cannot be reached. This device goes on trying whenever a page of your class is open."</p>
            <div class="tools">{script_button("withdraw", "I have not finished", "")}</div>
            <div class="stack offered-code">
                <p>"Or send your teacher this code, which holds your answers:"</p>
                <p id="hand-in-code" class="copyable" tabindex="0"></p>
                <div class="tools">{script_button("copy hand-in-code", "Copy the code", "")}</div>
            </div>
        </div>
    }
    .erase()
}

pub fn receipt(visit: &Visit<'_>, sitting: &Sitting) -> AnyView {
    let (activity, plan, now) = (&sitting.activity, &sitting.plan, visit.now);
    let zone = activity.homework().map_or("", |it| &it.zone);
    let when = dates::moment(sitting.work.handed_at.unwrap_or(now), zone);
    let told = match Status::of(activity, Some(&sitting.work), now) {
        Status::Late => {
            format!("Your teacher has your work. It arrived after the due date, on {when}.")
        }
        Status::ByCode => format!("Your teacher added your work from its code on {when}."),
        _ => format!("Your teacher has your work. It arrived on {when}."),
    };
    let Total { earned, awaiting } =
        plan.total(|index| Some(&sitting.answers.get(&index)?.marking));
    let score =
        format!("You scored {} of {}.", marks(&earned), count(plan.marks() as usize, "mark"));
    let score = match awaiting {
        _ if !sitting.is_returned(now) => {
            "Your marks and the solutions appear here after the due date.".to_owned()
        }
        0 => score,
        _ => format!("{score} Your teacher has yet to mark {}.", count(awaiting, "written answer")),
    };
    let effect = Effect::default();
    let mut questions = Questions::new(sitting, &effect, now, Fields::default());
    let parts = vec![
        landmark(
            "receipt",
            "stack",
            "Handed in",
            vec![paragraph("notice done", told), paragraph("total", score)],
        ),
        group("stack questions", (0..sitting.tasks.len()).map(|it| questions.draw(it)).collect()),
    ];
    group("stack", parts)
}
