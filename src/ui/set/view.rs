//! What the pupil's page and the marking page both draw.

use leptos::prelude::*;

use crate::engine::words::count;
use crate::form::{Scope, Sheet};
use crate::teaching::exercise::reading::Reading;
use crate::teaching::exercise::{Attempt, Blank};
use crate::teaching::sets::marking::marks;
use crate::teaching::sets::{MarksFrom, Task};
use crate::ui::question::solution::solution;
use crate::ui::question::task;
use crate::ui::set::link::{SetLink, SetLinkControl};
use crate::ui::set::work::Work;
use crate::ui::widgets::text::{disclosure, group, optional, paragraph};
use crate::ui::widgets::wording::wording;
use crate::ui::{Erase, Ui};

pub fn link_field(ui: Ui<'_, SetLink>, label: &str, is_invalid: bool) -> AnyView {
    ui.field(SetLinkControl::Link).invalid(is_invalid).max_chars(SetLink::MAX_CHARS).text(label)
}

/// One question as a named group, so that a screen reader says whose controls these are.
pub fn frame(number: usize, task: &Task, score: Option<String>, body: AnyView) -> AnyView {
    let worth = count(task.marks as usize, "mark");
    let worth = score.map_or(worth.clone(), |score| format!("{score} of {worth}"));
    let own_words = optional((!task.wording.is_empty()).then(|| wording(&task.wording)));
    view! {
        <fieldset class="question">
            <legend><h2>{format!("Question {number} ")}<span class="hint">{worth}</span></h2></legend>
            {own_words}
            {body}
        </fieldset>
    }
    .erase()
}

/// A question's blanks, without its buttons and hints.
pub fn blanks(ui: Ui<'_, Attempt>, attempt: &Attempt) -> AnyView {
    let Some(blank) = attempt.key().blanks.first().filter(|_| attempt.key().is_written()) else {
        return task(ui, attempt);
    };
    let field = ui.field(attempt.sheet().control(&blank.name)).max_chars(Sheet::MAX_WRITTEN_CHARS);
    let note = "Your teacher marks this answer. It can have up to 2,000 characters.";
    group("stack sentences", vec![field.prose_area(&blank.label, None), paragraph("hint", note)])
}

/// The solution to the question in this place, folded.
pub fn folded_solution(work: &Work, index: usize) -> AnyView {
    let steps = solution(&work.variant.tasks[index].question.solution());
    disclosure(format!("Worked solution to question {}", index + 1), steps)
}

/// Each question with its answers, which cannot be changed, and its marks. `working` gives what
/// follows the question in each place.
pub fn marked_questions(
    scope: &Scope,
    work: &Work,
    marks_from: MarksFrom,
    working: &dyn Fn(usize) -> AnyView,
) -> AnyView {
    let question = |(index, (it, attempt)): (usize, (&Task, &Attempt))| {
        let answers = view! { <fieldset role="none" disabled>{blanks(Ui::new(attempt, scope), attempt)}</fieldset> };
        let score = (!it.key.is_written()).then(|| marks(&work.score(index, marks_from)));
        let first = work.counted(index, MarksFrom::First);
        let history = history(&first, attempt, work.records[index].saw_solution);
        let parts = vec![answers.erase(), history, working(index)];
        frame(index + 1, it, score, group("stack", parts))
    };
    group("stack questions", work.questions().enumerate().map(question).collect())
}

/// What came before the last answer.
pub fn history(first: &Attempt, last: &Attempt, saw_solution: bool) -> AnyView {
    let (blanks, mut sentences) = (&last.key().blanks, Vec::new());
    let changed = |((blank, first), last): ((&Blank, Reading), Reading)| {
        let answer = blank.describe(first.as_ref().ok().filter(|_| first != last)?);
        Some(match blanks.len() {
            1 => format!("The first answer was “{answer}”."),
            _ => format!("The first answer to “{}” was “{answer}”.", blank.title()),
        })
    };
    sentences.extend(blanks.iter().zip(first.readings()).zip(last.readings()).filter_map(changed));
    let hints = last.open_hints().len();
    sentences.extend((hints > 0).then(|| format!("Hints opened: {hints}.")));
    sentences
        .extend(saw_solution.then(|| "The solution was opened before this hand-in.".to_owned()));
    optional((!sentences.is_empty()).then(|| paragraph("hint", sentences.join(" "))))
}
