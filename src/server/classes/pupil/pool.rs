//! A pupil's part in a pooled experiment: a prediction, and then their own trials.

use leptos::prelude::*;

use super::change::{PREDICTION, PupilCommand};
use super::sitting::Sitting;
use crate::form::COMMAND;
use crate::form::wire::Wire;
use crate::server::classes::view::forms::button;
use crate::server::classes::view::pool::{exact_value, setting, told};
use crate::server::store::classes::{Draws, Reveal};
use crate::teaching::pool::{Drawn, Pool};
use crate::ui::Erase;
use crate::ui::question::solution::pictures;
use crate::ui::widgets::controls::labelled;
use crate::ui::widgets::text::{group, optional, paragraph, span};

pub const ID: &str = "experiment";

/// A sentence about one trial.
pub fn result(drawn: &Drawn) -> String {
    match drawn.is_hit {
        Some(true) => format!("{}: a hit.", drawn.told),
        Some(false) => format!("{}: a miss.", drawn.told),
        None => format!("{}: this one does not count.", drawn.told),
    }
}

pub fn view(sitting: &Sitting, question: &str, pool: &Pool, draws: Option<&Draws>) -> AnyView {
    let is_revealed = sitting
        .activity
        .live()
        .is_some_and(|it| it.step == sitting.step() && it.reveal == Reveal::Answer);
    let parts = match draws {
        Some(draws) => trials(question, pool, draws),
        None if is_revealed => vec![setting(question, pool)],
        None => vec![setting(question, pool), predicting()],
    };
    view! {
        <section id=ID class="question experiment" tabindex="-1">
            <h2>"Class experiment"</h2>
            {parts}
            {is_revealed.then(|| exact_value(pool))}
        </section>
    }
    .erase()
}

fn predicting() -> AnyView {
    let input = view! { <input id=PREDICTION name=PREDICTION type="number" min="0" max="100" inputmode="numeric" /> };
    let field =
        labelled(PREDICTION.to_owned(), "Predict first: how many times in 100?", input.erase());
    group("tools ends", vec![field, button(&PupilCommand::Predict, "Predict", "primary")])
}

fn trials(question: &str, pool: &Pool, draws: &Draws) -> Vec<AnyView> {
    let (done, last) =
        (draws.outcomes.len(), draws.outcomes.last().and_then(|&it| pool.outcome(it)));
    let board = last.and_then(|it| it.picture.as_ref()).or(pool.start.as_ref());
    let mark = |trial: usize| match draws.outcomes.get(trial).and_then(|&it| pool.outcome(it)) {
        Some(Drawn { is_hit: Some(true), .. }) => span("hit", "✓"),
        Some(Drawn { is_hit: Some(false), .. }) => span("miss", "✗"),
        Some(_) => span("void", "–"),
        None => span("", ""),
    };
    // Their ids stay the same from trial to trial, so the focus stays on them.
    let draw = |id: &'static str, class: &'static str, up_to, label: &'static str| {
        view! { <button id=id class=class name=COMMAND value=PupilCommand::Draw(up_to).write()>{label}</button> }.erase()
    };
    let onward = match done < pool.trials {
        true => group(
            "tools",
            vec![
                draw("draw-one", "primary", done + 1, "Draw"),
                draw("draw-all", "", pool.trials, "Draw the rest"),
            ],
        ),
        false => paragraph("notice done", "Your trials are in. Watch the class’s total."),
    };
    let so_far = format!(
        "You predicted {}%. Your hits: {}.",
        draws.prediction,
        told(pool.tally(&draws.outcomes))
    );
    vec![
        paragraph("prompt", question),
        optional(board.map(|it| pictures(std::slice::from_ref(it)))),
        paragraph("drawn-last", last.map_or(pool.setting.clone(), result)),
        view! { <div class="trials" aria-hidden="true">{(0..pool.trials).map(mark).collect_view()}</div> }.erase(),
        onward,
        paragraph("", so_far),
    ]
}
