//! A pupil's questions, each with no more of its key than its [`Access`] allows.

use leptos::prelude::AnyView;

use super::change::{Effect, PupilCommand, may_change};
use super::sitting::{Access, Sitting};
use crate::form::wire::Wire;
use crate::form::{Fields, Model, Scope, Verdict};
use crate::server::classes::answer::OpenAnswer;
use crate::server::classes::view::question::fixed;
use crate::teaching::exercise::{Attempt, AttemptCommand};
use crate::teaching::sets::hand_in::answers::control_names;
use crate::ui::Ui;
use crate::ui::question::named_question;
use crate::ui::set::view::blanks;
use crate::ui::set::work::{Progress, unreadable};
use crate::ui::widgets::buttons::Button;
use crate::ui::widgets::text::{group, optional, paragraph, span};

pub struct Questions<'a> {
    sitting: &'a Sitting,
    playing: Option<&'a (usize, Attempt)>,
    now: i64,
    /// What the controls drawn so far hold.
    pub shown: Fields,
}

impl<'a> Questions<'a> {
    pub fn new(sitting: &'a Sitting, effect: &'a Effect, now: i64, shown: Fields) -> Questions<'a> {
        Questions { sitting, playing: effect.playing.as_ref(), now, shown }
    }

    pub fn draw(&mut self, index: usize) -> AnyView {
        let (question, answer) = (self.sitting.question(index), self.sitting.answer(index));
        let access = self.sitting.access(index, self.now);
        let parts = match access {
            Access::Returned => {
                return question
                    .returned(&answer, self.sitting.answers.get(&index).map(|it| &it.marking));
            }
            Access::Revealed if answer.attempt.sheet().is_blank() => {
                vec![fixed(&answer.unmarked()), question.worked_answer()]
            }
            Access::Revealed if !answer.is_sent => vec![
                fixed(&answer.unmarked()),
                paragraph("notice", "Your answer was not sent, so it has no mark."),
                question.worked_answer(),
            ],
            Access::Revealed => vec![fixed(&answer.marked()), question.worked_answer()],
            Access::Sealed => vec![fixed(&answer.unmarked())],
            Access::Checking => self.checking(index, &answer),
            _ if may_change(access, &answer) => without_feedback(&answer, access),
            _ => vec![fixed(&answer.unmarked()), paragraph("notice done", "Your answer is in.")],
        };
        let open = may_change(access, &answer).then_some(&answer.attempt);
        for control in open.map(control_names).unwrap_or_default() {
            let value = answer.attempt.value(&control).filter(|it| !it.is_empty());
            value.inspect(|value| self.shown.push(&control.write(), value));
        }
        let is_homework = self.sitting.activity.homework().is_some();
        question.frame(if is_homework { question.worth() } else { String::new() }, open, parts)
    }

    fn checking(&self, index: usize, answer: &OpenAnswer<'_>) -> Vec<AnyView> {
        let playing =
            self.playing.filter(|(at, it)| *at == index && it.sheet() == answer.attempt.sheet());
        let attempt = playing.map_or(&answer.attempt, |(_, attempt)| attempt);
        let is_right = attempt.sheet().is_checked() && attempt.verdict() == Some(Verdict::Right);
        let may_solve = self.sitting.offers_solutions() && answer.is_sent;
        let is_brief = self.sitting.plan.exercise(index).is_some_and(|it| it.solution.is_empty());
        let is_solved = may_solve && (answer.saw_solution || is_right && is_brief);
        let solve = (may_solve && !is_solved)
            .then(|| Button::sending(&PupilCommand::Solve(index + 1), "Show the answer").view());
        let name = format!(", {}", self.sitting.plan.questions[index].title);
        vec![
            named_question(
                Ui::new(attempt, &Scope::default()),
                attempt,
                &name,
                Vec::from_iter(solve),
            ),
            optional(
                is_solved
                    .then(|| group("explained", vec![self.sitting.question(index).solution()])),
            ),
        ]
    }
}

fn without_feedback(answer: &OpenAnswer<'_>, access: Access) -> Vec<AnyView> {
    let attempt = answer.unmarked();
    let check = AttemptCommand::Check(attempt.sheet().name());
    let tools = match access {
        Access::Voting if answer.is_sent => vec![
            span("hint", "Your teacher has this, and sees any change."),
            Button::sending(&check, "Send again").class("without-script").view(),
        ],
        Access::Voting => {
            vec![Button::sending(&check, "Send my answer").class("primary").once().view()]
        }
        _ => vec![
            span("hint as-saved", Progress::of(&attempt).words()),
            Button::sending(&check, "Save").class("without-script").view(),
        ],
    };
    let faults = unreadable(&attempt).into_iter().map(|why| paragraph("problem", why));
    vec![
        blanks(Ui::new(&attempt, &Scope::default()), &attempt),
        group("stack hints", faults.collect()),
        group("tools", tools),
    ]
}
