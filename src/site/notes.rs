//! The teacher's notes for a lesson. Its author plans the hour, and the keys supply the answers.

use leptos::prelude::*;

use super::Page;
use super::document::{Medium, answer, blocks};
use super::{Article, Hosting, Site};
use crate::engine::words;
use crate::form::Fields;
use crate::site::lesson::{Exercise, LessonPool};
use crate::teaching::exercise::Blank;
use crate::teaching::pool::Pool;
use crate::teaching::sets::{file, ready};
use crate::ui::Erase;
use crate::ui::question::answers::mistakes;
use crate::ui::question::solution::pictures;

impl Site {
    pub fn notes(&self, lesson: &Article) -> AnyView {
        let (document, untouched) = (&lesson.document, Fields::default());
        let (medium, href) = (Medium::Screen(&untouched), self.base.page(lesson.page));
        let answered = |exercise: &Exercise| {
            let key = &exercise.key;
            view! {
                <div class="question">
                    <h3><a href=format!("{href}#q-{}", exercise.island.id)>{exercise.title.clone()}</a></h3>
                    {blocks(&exercise.introduction, medium)}
                    {(!key.prompt.is_empty()).then(|| view! { <p class="prompt">{key.prompt.clone()}</p> })}
                    {(!key.pictures.is_empty()).then(|| pictures(&key.pictures))}
                    <ul class="right-answers">{key.blanks.iter().map(right_answer).collect_view()}</ul>
                    {mistakes(key)}
                    <details class="reveal"><summary>"Working"</summary>{answer(exercise, medium)}</details>
                </div>
            }
        };
        let has_answers = document.exercises().next().is_some();
        let content = view! {
            <p class="aside"><a href=href.clone()>"The lesson, as pupils see it"</a></p>
            {self.objectives(document)}
            {self.in_class(lesson)}
            {blocks(&document.notes, medium)}
            {self.homework(lesson).filter(|_| self.hosting == Hosting::Server)}
            {has_answers.then(|| view! { <h2>"Answers"</h2> })}
            {document.exercises().map(answered).collect_view()}
        };
        let title = format!("Teacher’s notes: {}", document.title);
        let lead = match (document.notes.is_empty(), has_answers) {
            (true, true) => "The answer to each question. This lesson has no other notes.",
            (true, false) => "This lesson has no notes and no questions.",
            (false, true) => {
                "A plan for one class, things to discuss, and every answer. The timings are estimates."
            }
            (false, false) => "Notes for teaching this lesson.",
        };
        self.simple(Some(Page::Notes(lesson.slug())), &title, lead, content.erase())
    }

    /// The way to run it live, and its pooled experiments with their exact values.
    fn in_class(&self, lesson: &Article) -> AnyView {
        let href = format!("{}?what=lesson:{}", self.base.page(Page::Classes), lesson.slug());
        let run = self.has_classes.then(|| {
            view! { <p><a href=href>"Run this lesson live, or assign it"</a>". Votes and experiments then add themselves up."</p> }
        });
        let experiment = |LessonPool { question, pool, .. }: &LessonPool| {
            let Pool { setting, event, exact, trials, .. } = pool;
            let exact = words::number(exact);
            let told = format!(
                " {question} {setting} Each pupil predicts, then runs {trials} trials. {event} = {exact}."
            );
            view! { <p><strong>"Pooled experiment."</strong>{told}</p> }
        };
        (run, lesson.document.pools.iter().map(experiment).collect_view()).erase()
    }

    fn homework(&self, lesson: &Article) -> Option<AnyView> {
        let set = file::read(ready::for_lesson(lesson.slug())?).ok()?;
        let href = self.links("").with_set(Page::Builder, &set.to_link());
        let (questions, marks, variants) = (set.items.len(), set.marks(), set.variants);
        let size = format!(": {questions} questions for {marks} marks, in {variants} variants.");
        let section = view! {
            <h2>"Homework"</h2>
            <p><a href=href>"Open this lesson’s homework in the builder"</a>{size}</p>
        };
        Some(section.erase())
    }
}

fn right_answer(blank: &Blank) -> AnyView {
    view! { <li>{format!("{} ", blank.title())}<strong>{blank.model_answer()}</strong></li> }
        .erase()
}
