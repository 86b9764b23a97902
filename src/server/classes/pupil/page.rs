//! A pupil's page of one activity.

use leptos::prelude::*;

use super::change::{Effect, Notice, PupilCommand};
use super::questions::Questions;
use super::sitting::Sitting;
use super::{ending, home, own_url, pool};
use crate::form::wire::Wire;
use crate::form::{COMMAND, STATE};
use crate::server::classes::plan::Step;
use crate::server::classes::view::forms::{Sending, form, hidden};
use crate::server::classes::view::{Screen, heading, refresh_link, step};
use crate::server::classes::visit::{Pupil, Visit, field};
use crate::server::classes::{Outcome, dates};
use crate::server::store::classes::{ClassDb, FeedbackTime, Homework, Mode};
use crate::site::Page;
use crate::teaching::sets::MarksFrom;
use crate::ui::Erase;
use crate::ui::widgets::buttons::Button;
use crate::ui::widgets::text::{group, optional, paragraph, span};
use crate::ui::widgets::wording::wording;

pub fn screen(
    visit: &Visit<'_>,
    db: ClassDb<'_>,
    pupil: &Pupil,
    sitting: &Sitting,
    effect: Effect,
) -> Outcome<Screen> {
    let (activity, notice) = (&sitting.activity, effect.notice);
    let is_paused = activity.live().is_some_and(|it| it.is_paused);
    let (stage, kinds, body) = if is_paused {
        ("paused".to_owned(), Vec::new(), paragraph("paused", "Paused. Look to your teacher."))
    } else if sitting.work.handed_at.is_some() {
        ("handed-in".to_owned(), Vec::new(), ending::receipt(visit, sitting))
    } else {
        let kinds = step::figure_kinds(&sitting.plan, sitting.step());
        (sitting.step().to_string(), kinds, work(visit, db, pupil, sitting, &effect)?)
    };
    let told =
        notice.filter(|it| *it != Notice::Unfinished && is_paused == (*it == Notice::Paused));
    let is_live = activity.live().is_some();
    let parts = vec![
        home::top(visit, pupil, Some(if is_live { "Homework" } else { "All homework" })),
        heading(activity.title.as_str()),
        optional(activity.homework().map(|it| terms(sitting, it))),
        optional(told.map(|it| paragraph("notice", it.words()))),
        body,
        optional(is_live.then(|| refresh_link(own_url(visit, pupil)))),
        optional((sitting.step() == 0 || !is_live).then(|| home::leaving(pupil))),
    ];
    Ok(Screen {
        name: format!("{} {stage}", activity.id),
        events: is_live.then(|| visit.url(Page::SeatEvents, pupil.class.id, &[])),
        tool: (!is_live).then_some("tool_hand_in"),
        kinds,
        said: notice.map_or(effect.said, |it| it.words().to_owned()),
        ..Screen::new(&activity.title, "seated at-work", parts)
    })
}

/// The due date, and how the work is marked.
fn terms(sitting: &Sitting, homework: &Homework) -> AnyView {
    let mut told = format!("Due {}.", dates::moment(homework.due_at, &homework.zone));
    if sitting.work.handed_at.is_none() && sitting.step() == 0 {
        told += match (homework.feedback, sitting.plan.marks_from) {
            (FeedbackTime::AtOnce, MarksFrom::First) => {
                " The marks go to the first answer that you check."
            }
            (FeedbackTime::AtOnce, MarksFrom::Last) => {
                " The marks go to your last answers. Your teacher sees your first ones too."
            }
            (FeedbackTime::AfterHandIn, _) => " You see your marks once you hand in.",
            (FeedbackTime::AfterDue, _) => " You see your marks after the due date.",
        };
    }
    paragraph("hint", told)
}

fn work(
    visit: &Visit<'_>,
    db: ClassDb<'_>,
    pupil: &Pupil,
    sitting: &Sitting,
    effect: &Effect,
) -> Outcome<AnyView> {
    let (plan, at) = (&*sitting.plan, sitting.step());
    let figures = step::figure_state(plan, at, &visit.query);
    let mut questions = Questions::new(sitting, effect, visit.now, figures.clone());
    let content = match plan.steps.get(at as usize) {
        _ if sitting.is_one_page() => group(
            "stack questions",
            (0..plan.questions.len()).map(|it| questions.draw(it)).collect(),
        ),
        Some(Step::Pool { question, pool }) => {
            let draws = db.draws(&sitting.activity, at)?.remove(&sitting.seat);
            pool::view(sitting, question, pool, draws.as_ref())
        }
        _ => group(
            "questions",
            vec![step::content(plan, at, Some(&figures), &mut |it| questions.draw(it))],
        ),
    };
    let instructions = plan.set.as_ref().filter(|_| at == 0).map(|set| wording(&set.instructions));
    let is_at_end = sitting.is_one_page() || at == plan.last_step();
    let is_warned = effect.notice == Some(Notice::Unfinished);
    let ending = (is_at_end && sitting.activity.homework().is_some())
        .then(|| ending::handing_in(sitting, is_warned));
    let on_enter =
        if plan.pool_in(at).is_some() { PupilCommand::Predict } else { PupilCommand::Enter };
    let controls = vec![
        optional((!sitting.is_one_page()).then(|| progress(sitting))),
        optional(instructions),
        content,
        optional((!sitting.is_one_page()).then(|| way_on(sitting))),
        optional(ending),
    ];
    let parts = vec![
        view! { <button class="absent-but-default" name=COMMAND value=on_enter.write() tabindex="-1" aria-hidden="true"></button> }.erase(),
        hidden(STATE, questions.shown),
        hidden(field::ACTIVITY, sitting.activity.id),
        hidden(field::STEP, at),
        view! { <fieldset id="controls" class="stack" role="none">{controls}</fieldset> }.erase(),
        optional(sitting.activity.homework().map(|_| ending::waiting(sitting))),
    ];
    Ok(form(Sending::Queued, Some(&pupil.secret), parts))
}

fn progress(sitting: &Sitting) -> AnyView {
    let (number, steps) = (sitting.step() + 1, sitting.plan.steps.len());
    let bar = view! { <progress max=steps value=number aria-hidden="true"></progress> };
    let shown = vec![bar.erase(), span("hint", format!("Step {number} of {steps}"))];
    optional((steps > 1).then(|| group("progress", shown)))
}

fn way_on(sitting: &Sitting) -> AnyView {
    let (at, last) = (sitting.step(), sitting.plan.last_step());
    let go = |step, label, class| {
        Button::sending(&PupilCommand::Go(step), label).class(class).once().view()
    };
    let is_answered =
        |question| sitting.answers.get(&question).is_some_and(|it| it.marking.is_sent);
    let is_done =
        sitting.plan.questions_in(at).all(is_answered) && sitting.plan.pool_in(at).is_none();
    let onward = match &sitting.activity.mode {
        Mode::Live(live) if live.is_held => {
            return paragraph("hint waiting-note", "Your teacher moves the class on.");
        }
        _ if at < last => Some(go(at + 1, "Next", if is_done { "primary" } else { "" })),
        Mode::Live(_) if last > 0 => Some(span("hint", "That is the last step.")),
        _ => None,
    };
    group(
        "tools going",
        vec![optional(at.checked_sub(1).map(|it| go(it, "Back", ""))), optional(onward)],
    )
}
