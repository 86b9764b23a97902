//! One pupil's copy of a set. Variant k has the same boards for ever: see `tests/golden/`.

use std::ops::RangeInclusive;

#[cfg(feature = "ssr")]
use super::cache::{draw, key};
use super::packing::{checksum, flatten};
use super::{Item, Set, SetError, Source};
use crate::engine::game::Stream;
use crate::engine::rules::Fraction;
use crate::form::Problem;
use crate::teaching::effort::{self, Effort, REFUSED};
use crate::teaching::exercise::{Key, Marked, Question, Recipe};
use crate::teaching::own::{AnyKind, Posed, Template};

/// The most draws for a board that has not been used. The last stands, even if it has.
const TRIES: u32 = 8;

#[derive(Clone, Debug)]
pub struct Variant {
    /// Counted from 1.
    pub number: u32,
    pub tasks: Vec<Task>,
}

/// An item with its board or its numbers.
#[derive(Clone, Debug)]
pub struct Task {
    pub question: Posed,
    /// Its prompt is empty where the wording takes its place.
    pub key: Key,
    /// Markdown: see [`super::wording`].
    pub wording: String,
    pub marks: u32,
}

impl Set {
    pub fn variant(&self, number: u32) -> Result<Variant, SetError> {
        Ok(self.deal(number..=number)?.swap_remove(0))
    }

    /// The variants with these numbers. Asking for them together is quicker than one by one.
    pub fn deal(&self, numbers: RangeInclusive<u32>) -> Result<Vec<Variant>, SetError> {
        if numbers.is_empty() || *numbers.start() == 0 || *numbers.end() > Set::MAX_VARIANTS {
            let message = format!("A variant is a number from 1 to {}.", Set::MAX_VARIANTS);
            return Err(SetError { item: None, problem: Problem::new("variant", message) });
        }
        let mut variants: Vec<_> =
            numbers.clone().map(|number| Variant { number, tasks: Vec::new() }).collect();
        for index in 0..self.items.len() {
            let tasks = self.tasks(index, numbers.clone());
            let tasks = tasks.map_err(|problem| SetError { item: Some(index), problem })?;
            variants.iter_mut().zip(tasks).for_each(|(variant, task)| variant.tasks.push(task));
        }
        Ok(variants)
    }

    /// One item as it stands in each of these variants. It depends on the other items' recipes
    /// but not on their boards, so a fault in one question leaves the rest to be shown.
    pub fn tasks(&self, index: usize, numbers: RangeInclusive<u32>) -> Result<Vec<Task>, Problem> {
        let item = &self.items[index];
        let is_quick = matches!(item.source.kind(), AnyKind::Own(_));
        let effort = if is_quick { Effort::Moderate } else { Effort::Long };
        if numbers.start() < numbers.end() && !effort::ask(effort) {
            return Err(Problem::new("", REFUSED));
        }
        let task = |question| item.task(Posed::Engine(question), item.wording.clone());
        match &item.source {
            Source::Fixed(question) => Ok(vec![task(question.clone())?; numbers.count()]),
            Source::Generated(recipe) => {
                self.generate(index, recipe, numbers)?.into_iter().map(task).collect()
            }
            Source::Own(template) => {
                let pattern = self.pattern(index);
                numbers.map(|number| item.own_task(template, pattern, number)).collect()
            }
        }
    }

    /// What an item's draws start from. It follows the question and not its place, so that moving
    /// a question keeps its boards.
    fn pattern(&self, index: usize) -> u32 {
        let identity = self.items[index].source.identity();
        let twins =
            self.items[..index].iter().filter(|it| it.source.identity() == identity).count();
        mix(mix(self.seed, checksum(flatten(&[identity]).as_bytes())), twins as u32)
    }

    /// The first recipe draws up to [`TRIES`] boards for one that no earlier variant has, so
    /// variants differ unless it has few to choose from. Doing that for every recipe would make
    /// variant 200 slow to open.
    fn generate(
        &self,
        index: usize,
        recipe: &Recipe,
        numbers: RangeInclusive<u32>,
    ) -> Result<Vec<Question>, Problem> {
        let is_first = self.items[..index].iter().all(|item| !item.source.is_recipe());
        let pattern = self.pattern(index);

        let mut made: Vec<Question> = Vec::new();
        let start = if is_first { 1 } else { *numbers.start() };
        for number in start..=*numbers.end() {
            let draw = |attempt| draw(recipe, pattern, mix(mix(pattern, number), attempt));
            let mut question = draw(0)?;
            for attempt in 1..TRIES {
                if is_first && made.contains(&question) {
                    question = draw(attempt)?;
                }
            }
            made.push(question);
        }
        Ok(made.split_off((numbers.start() - start) as usize))
    }
}

#[cfg(not(feature = "ssr"))]
fn draw(recipe: &Recipe, pattern: u32, seed: u32) -> Result<Question, Problem> {
    Ok(recipe.generate_like(pattern, seed)?)
}

#[cfg(not(feature = "ssr"))]
fn key(question: &Question) -> Result<Key, String> {
    question.key()
}

fn mix(seed: u32, more: u32) -> u32 {
    Stream::new(Stream::new(seed).draw() ^ more).draw()
}

impl Item {
    fn task(&self, question: Posed, wording: String) -> Result<Task, Problem> {
        let mut key = match &question {
            Posed::Engine(question) => key(question).map_err(|why| Problem::new("board", why))?,
            Posed::Authored(authored) => authored.key.clone(),
        };
        if self.hides_prompt {
            key.prompt.clear();
        }
        Ok(Task { question, key, wording, marks: self.marks })
    }

    fn own_task(&self, template: &Template, pattern: u32, number: u32) -> Result<Task, Problem> {
        let (question, wording) =
            template.deal(mix(pattern, number)).map_err(|problem| match template.varies() {
                true => Problem {
                    message: format!("In variant {number}: {}", problem.message),
                    ..problem
                },
                false => problem,
            })?;
        self.task(question, wording)
    }
}

impl Task {
    /// The marks earned. Each blank has an equal share, and one that follows from a slip earns it.
    pub fn score(&self, marked: &[Marked]) -> Fraction {
        let earned = marked.iter().filter(|it| it.earns()).count() as u64;
        Fraction::ratio(earned * u64::from(self.marks), self.key.blanks.len().max(1) as u64)
    }
}
