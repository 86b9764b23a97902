//! A question as a pupil or the teacher reads it.

use leptos::prelude::*;

use crate::engine::words::count;
use crate::form::wire::Wire;
use crate::form::{Fields, Scope};
use crate::server::classes::answer::OpenAnswer;
use crate::server::classes::plan::Plan;
use crate::server::store::classes::Marking;
use crate::site::document::{self, Medium, blocks};
use crate::teaching::exercise::{Attempt, Blank};
use crate::teaching::sets::Task;
use crate::teaching::sets::hand_in::answers::control_names;
use crate::teaching::sets::marking::marks;
use crate::ui::diagram::still;
use crate::ui::question::answers::right_answers;
use crate::ui::question::solution::{pictures, solution};
use crate::ui::set::view::{blanks, history};
use crate::ui::widgets::text::{bullets, disclosure, group, optional, paragraph, plain};
use crate::ui::widgets::wording::wording;
use crate::ui::{Erase, Ui};

/// One question of one variant.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub plan: &'a Plan,
    pub index: usize,
    pub task: &'a Task,
}

impl Question<'_> {
    pub fn id(self) -> String {
        format!("question-{}", self.index + 1)
    }

    /// The author's or the teacher's own words.
    fn introduction(self) -> AnyView {
        match self.plan.exercise(self.index) {
            Some(it) => blocks(&it.introduction, Medium::Screen(&Fields::default())).erase(),
            None => wording(&self.task.wording),
        }
    }

    /// A named group. `open` is the attempt whose controls the pupil may change in it.
    pub fn frame(self, worth: String, open: Option<&Attempt>, parts: Vec<AnyView>) -> AnyView {
        let names = |it| Vec::from_iter(control_names(it).iter().map(Wire::write)).join(" ");
        let title = format!("{} ", self.plan.questions[self.index].title);
        view! {
            <fieldset class="question" id=self.id() tabindex="-1" data-question=self.index data-controls=open.map(names)>
                <legend><h2>{title}<span class="hint">{worth}</span></h2></legend>
                {self.introduction()}
                {parts}
            </fieldset>
        }
        .erase()
    }

    /// Like "2 marks". A prediction has none.
    pub fn worth(self) -> String {
        if self.task.marks == 0 { String::new() } else { count(self.task.marks as usize, "mark") }
    }

    pub fn solution(self) -> AnyView {
        match self.plan.exercise(self.index) {
            Some(exercise) => document::answer(exercise, Medium::Screen(&Fields::default())),
            None => solution(&self.task.question.solution()),
        }
    }

    /// The right answers, and then the working.
    pub fn worked_answer(self) -> AnyView {
        let key = &self.task.key;
        let answers = (!key.is_written()).then(|| right_answers(key, false));
        group("stack explained", vec![optional(answers), self.solution()])
    }

    /// The answer with its marks and its history, and the solution in a fold.
    pub fn returned(self, answer: &OpenAnswer<'_>, marking: Option<&Marking>) -> AnyView {
        let worth = match self.plan.earned(self.index, marking).filter(|_| self.task.marks > 0) {
            Some(earned) => format!("{} of {}", marks(&earned), self.worth()),
            None => self.worth(),
        };
        let mut marked = answer.marked();
        marked.open_hints_up_to(answer.attempt.open_hints().len());
        let parts = vec![
            fixed(&marked),
            history(&answer.first_attempt(), &marked, answer.saw_solution),
            disclosure("Worked solution", self.solution()),
        ];
        self.frame(worth, None, parts)
    }

    /// What is asked, with nothing to fill in.
    pub fn still(self) -> AnyView {
        let key = &self.task.key;
        let asked = |blank: &Blank| {
            let options = blank.expects.options().iter().map(plain).collect();
            group(
                "asked-for",
                vec![paragraph("", blank.label.as_str()), bullets("options", options)],
            )
        };
        let mut parts = vec![
            paragraph("kicker", self.plan.questions[self.index].title.as_str()),
            self.introduction(),
            optional((!key.prompt.is_empty()).then(|| paragraph("prompt", key.prompt.as_str()))),
            optional((!key.pictures.is_empty()).then(|| pictures(&key.pictures))),
            optional(key.diagram.as_ref().map(still)),
        ];
        // A lesson's own question is in its labels. Any other is in its prompt or its wording.
        let is_in_labels = key.prompt.is_empty() && self.plan.set.is_none();
        let is_shown = |blank: &&Blank| is_in_labels || !blank.expects.options().is_empty();
        parts.extend(key.rows_and_rest().1.iter().filter(is_shown).map(asked));
        group("stack", parts)
    }
}

/// An attempt's blanks, which cannot be changed.
pub fn fixed(attempt: &Attempt) -> AnyView {
    let blanks = blanks(Ui::new(attempt, &Scope::default()), attempt);
    view! { <fieldset role="none" disabled>{blanks}</fieldset> }.erase()
}
