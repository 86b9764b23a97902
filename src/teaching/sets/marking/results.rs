//! A class's marks, and what they add up to.

use std::collections::{BTreeMap, BTreeSet};

use super::Script;
use crate::engine::notation::list;
use crate::engine::rules::Fraction;
use crate::engine::words::count;
use crate::teaching::exercise::Misconception;
use crate::teaching::sets::hand_in::HandIn;
use crate::teaching::sets::inbox::{Origin, WithoutCode};
use crate::teaching::sets::{Item, Set, Source};

/// Every code in the input is a script, a copy of one, or rejected.
#[derive(Clone, Debug, Default)]
pub struct Results {
    /// In the order that they came.
    pub scripts: Vec<Script>,
    pub rejected: Vec<Rejected>,
    pub without_code: Vec<WithoutCode>,
}

/// A code that was not marked.
#[derive(Clone, Debug)]
pub struct Rejected {
    pub origin: Origin,
    /// Empty unless the code can be read.
    pub nickname: String,
    /// The fingerprint of the set that it answers, if that is another.
    pub other_set: Option<u32>,
    pub why: &'static str,
}

/// A misconception, and how far it has spread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Habit {
    pub rule: Misconception,
    pub pupils: usize,
    /// Counted from 1.
    pub questions: Vec<usize>,
}

/// A wrong option or wrong answer of the teacher's own, and how many gave it first.
pub struct OwnMistake {
    /// Counted from 1.
    pub question: usize,
    /// A sentence.
    pub account: String,
    pub pupils: usize,
}

/// Marks to at most two decimal places.
pub fn marks(value: &Fraction) -> String {
    value.to_short_decimal(2)
}

impl Results {
    /// Names each script, with the teacher's `correction` if there is one, and finds the repeats.
    pub fn rename(&mut self, correction: &dyn Fn(&HandIn) -> Option<String>) {
        let (mut by_name, mut by_stamp) = (BTreeMap::new(), BTreeMap::new());
        for (index, script) in self.scripts.iter_mut().enumerate() {
            script.name =
                correction(&script.hand_in).unwrap_or_else(|| script.given_name().to_owned());
            if !script.name.is_empty() {
                script.pupil = *by_name.entry(script.name.to_lowercase()).or_insert(index);
                by_stamp.entry(script.hand_in.stamp).or_insert(script.pupil);
            }
        }
        let (mut pupil_uses, mut stamp_uses) = (vec![0; self.scripts.len()], BTreeMap::new());
        for (index, script) in self.scripts.iter_mut().enumerate() {
            if script.name.is_empty() {
                script.pupil = *by_stamp.entry(script.hand_in.stamp).or_insert(index);
            }
            pupil_uses[script.pupil] += 1;
            *stamp_uses.entry(script.hand_in.stamp).or_insert(0usize) += 1;
        }
        for script in &mut self.scripts {
            script.is_repeat =
                pupil_uses[script.pupil] > 1 || stamp_uses[&script.hand_in.stamp] > 1;
        }
    }

    /// How many codes were exact copies of an earlier one.
    pub fn copies(&self) -> usize {
        self.scripts.iter().map(|script| script.copies.len()).sum()
    }

    /// The mean marks in one column, among the pupils who were set that question. An answer that
    /// the teacher has yet to mark is left out.
    pub fn mean(&self, column: usize) -> Fraction {
        mean(
            self.scripts
                .iter()
                .filter_map(|it| {
                    Some(&it.scores[column].as_ref().filter(|it| !it.awaits_teacher)?.earned)
                })
                .collect(),
        )
    }

    pub fn mean_total(&self) -> Fraction {
        mean(self.scripts.iter().map(|script| &script.total).collect())
    }

    /// The index of the first question with the lowest share of its marks, unless none were lost.
    pub fn weakest(&self, set: &Set) -> Option<usize> {
        let share = |(index, item): (usize, &Item)| {
            (&self.mean(index) * &Fraction::ratio(1, u64::from(item.marks)), index)
        };
        let awaits = |script: &Script, index: usize| {
            script.scores[index].as_ref().is_some_and(|it| it.awaits_teacher)
        };
        let is_marked =
            |(index, _): &(usize, &Item)| !self.scripts.iter().any(|it| awaits(it, *index));
        let (lowest, index) = set.items.iter().enumerate().filter(is_marked).map(share).min()?;
        (lowest < Fraction::from(1)).then_some(index)
    }

    /// The commonest first. A pupil who handed in twice counts once.
    pub fn habits(&self) -> Vec<Habit> {
        let mut habits: Vec<Habit> = Vec::new();
        for rule in Misconception::all() {
            let (mut pupils, mut questions) = (BTreeSet::new(), BTreeSet::new());
            for script in &self.scripts {
                for (_, column) in script.slips.iter().filter(|slip| slip.0 == rule) {
                    pupils.insert(script.pupil);
                    questions.extend(column.map(|index| index + 1));
                }
            }
            let habit =
                Habit { rule, pupils: pupils.len(), questions: questions.into_iter().collect() };
            if habit.pupils > 0 {
                habits.insert(habits.partition_point(|it| it.pupils >= habit.pupils), habit);
            }
        }
        habits
    }

    /// In the order of the set.
    pub fn own_mistakes(&self, set: &Set) -> Vec<OwnMistake> {
        let mut found = Vec::new();
        for (column, item) in set.items.iter().enumerate() {
            let Source::Own(template) = &item.source else { continue };
            for (trap, account) in template.mistakes().into_iter().enumerate() {
                let made_it = |script: &&Script| {
                    let score = script.scores[column].as_ref().filter(|_| script.version == 0);
                    score.is_some_and(|score| score.own_slips.contains(&trap))
                };
                let pupils =
                    BTreeSet::from_iter(self.scripts.iter().filter(made_it).map(|it| it.pupil))
                        .len();
                found.extend((pupils > 0).then_some(OwnMistake {
                    question: column + 1,
                    account,
                    pupils,
                }));
            }
        }
        found
    }

    pub fn summary(&self) -> String {
        let unnamed = self.scripts.iter().filter(|script| script.name.is_empty()).count();
        let others = [
            (unnamed, "code", "with no name"),
            (self.copies(), "duplicate", "left out"),
            (self.rejected.len(), "code", "could not be marked"),
            (self.without_code.len(), "message", "with no code"),
        ];
        let mut summary = format!("{} marked.", count(self.scripts.len(), "code"));
        for (number, thing, state) in others.into_iter().filter(|other| other.0 > 0) {
            summary += &format!(" {} {state}.", count(number, thing));
        }
        let waiting = self.scripts.iter().flat_map(|it| it.questions_where(|it| it.awaits_teacher));
        match waiting.count() {
            0 => summary,
            left => format!("{summary} {} still to mark.", count(left, "written answer")),
        }
    }
}

fn mean(values: Vec<&Fraction>) -> Fraction {
    let share = Fraction::ratio(1, values.len().max(1) as u64);
    &values.into_iter().sum::<Fraction>() * &share
}

impl Habit {
    /// Like "3 pupils, in questions 1 and 4".
    pub fn spread(&self) -> String {
        let pupils = count(self.pupils, "pupil");
        match self.questions.as_slice() {
            [] => format!("{pupils}, in another version of the set"),
            numbers => format!("{pupils}, in {}", questions(numbers)),
        }
    }
}

/// "question 2", "questions 1 and 4".
pub fn questions(numbers: &[usize]) -> String {
    let plural = if numbers.len() == 1 { "" } else { "s" };
    format!("question{plural} {}", list(numbers.iter().map(usize::to_string)))
}
