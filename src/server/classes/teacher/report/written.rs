//! Written answers, together, for the teacher to mark.

use leptos::prelude::*;

use crate::form::wire::Wire;
use crate::server::classes::Outcome;
use crate::server::classes::report::Report;
use crate::server::classes::teacher::Context;
use crate::server::classes::teacher::commands::{Command, change_activity, chosen_plan};
use crate::server::classes::teacher::frame::seat_name;
use crate::server::classes::view::forms::{Sending, button, choices, form, select};
use crate::server::classes::view::question::Question;
use crate::server::classes::visit::{Teacher, Visit};
use crate::server::store::classes::{Class, Marking};
use crate::ui::Erase;
use crate::ui::widgets::text::{disclosure, group, landmark, nothing, optional, paragraph};

/// Up to this many marks are buttons, and more are a menu.
const MOST_BUTTONS: u32 = 6;
/// A field's name is this, a seat, a hyphen and a question.
const GRADE: &str = "grade-";

pub fn section(context: &Context<'_>, report: &Report) -> Outcome<AnyView> {
    let (plan, mut parts) = (&*report.plan, Vec::new());
    for index in (0..plan.questions.len()).filter(|&it| plan.questions[it].is_written) {
        let dealt = |variant| context.visit.classes.plans.tasks(plan, &report.activity, variant);
        let first = dealt(1)?;
        let asked = |task| {
            let question = Question { plan, index, task };
            group(
                "stack preview",
                vec![question.still(), disclosure("Model answer", question.solution())],
            )
        };
        parts.push(asked(&first[index]));
        let varies = plan.set.as_ref().is_some_and(|set| set.items[index].source.varies());
        for (seat, marking) in report.sent(index).filter(|(_, it)| it.written.is_some()) {
            let own = varies.then(|| dealt(report.works[&seat].variant)).transpose()?;
            let own = own.filter(|it| it[index].wording != first[index].wording).map(|tasks| {
                let question = Question { plan, index, task: &tasks[index] };
                disclosure(
                    "Their version of the question",
                    (question.still(), question.solution()).erase(),
                )
            });
            let name = format!("{GRADE}{seat}-{index}");
            parts.push(
                view! {
                    <fieldset class="to-mark" id=format!("answer-{seat}-{index}")>
                        <legend>{context.seat(seat).map(seat_name)}</legend>
                        {optional(own)}
                        <p class="written-answer" dir="auto">{marking.written.clone()}</p>
                        {grade(&name, marking, plan.questions[index].marks)}
                    </fieldset>
                }
                .erase(),
            );
        }
    }
    if parts.is_empty() {
        return Ok(nothing());
    }
    let save = button(&Command::Award, "Save these marks", "primary without-script on-change");
    parts.insert(0, paragraph("total", format!("Still to mark: {}.", report.awaiting())));
    parts.push(group("tools", vec![save]));
    Ok(landmark(
        "written",
        "stack script",
        "Written answers",
        vec![form(Sending::InPlace, context.secret(), parts)],
    ))
}

fn grade(name: &str, marking: &Marking, out_of: u32) -> AnyView {
    let (all, given) = ((0..=out_of).map(|marks| marks.to_string()), marking.awarded.write());
    if out_of > MOST_BUTTONS {
        let all = [String::new()].into_iter().chain(all).map(|it| (it.clone(), it));
        return select(name, "Marks", choices(all, &given));
    }
    let radio = |marks: String| {
        let (is_given, value) = (marks == given, marks.clone());
        view! { <label class="check option"><input type="radio" name=name.to_owned() value=value checked=is_given />{marks}</label> }
    };
    view! { <fieldset class="grade"><legend>"Marks"</legend>{all.map(radio).collect_view()}</fieldset> }.erase()
}

pub fn award(visit: &Visit<'_>, teacher: &Teacher) -> Outcome<Class> {
    let (_, plan) = chosen_plan(visit, teacher)?;
    let grade = |(name, marks): (&str, &str)| {
        let (seat, question) = name.strip_prefix(GRADE)?.split_once('-')?;
        let (question, marks) = (usize::read(question)?, u32::read(marks)?);
        (marks <= plan.questions.get(question)?.marks).then_some((
            u32::read(seat)?,
            question,
            marks,
        ))
    };
    let grades: Vec<_> =
        visit.form.iter().flat_map(|form| form.latest()).filter_map(grade).collect();
    change_activity(visit, teacher, move |db, activity| {
        for (seat, question, marks) in grades {
            let answer = db.answers(&activity, seat)?.remove(&question);
            if let Some(mut answer) = answer.filter(|it| it.marking.written.is_some()) {
                answer.marking.awarded = Some(marks);
                db.put_answer(&activity, seat, question, &answer)?;
            }
        }
        Ok(())
    })
}
