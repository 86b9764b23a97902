//! One pupil's marked work.

use super::marks;
use crate::engine::rules::Fraction;
use crate::teaching::exercise::{Answer, Attempt, Misconception};
use crate::teaching::sets::hand_in::{HandIn, answers};
use crate::teaching::sets::inbox::Origin;
use crate::teaching::sets::{MarksFrom, Task};

#[derive(Clone, Debug)]
pub struct Script {
    pub hand_in: HandIn,
    /// Which version of the set it answers. The main one is 0.
    pub version: usize,
    pub origin: Origin,
    /// Where the same code stands again.
    pub copies: Vec<Origin>,
    /// The teacher's name for it, or its nickname, or its sender. It may be empty.
    pub name: String,
    /// One for each question of the main version. Another version may lack that question.
    pub scores: Vec<Option<Score>>,
    pub total: Fraction,
    pub out_of: u32,
    /// Each misconception that gives one of the first answers, with that question's column.
    pub slips: Vec<(Misconception, Option<usize>)>,
    /// The index of this pupil's first script. Scripts are one pupil's if they have the same name,
    /// or if they came from the same page and nothing names them differently.
    pub pupil: usize,
    /// Whether another script has the same name, or came from the same page.
    pub is_repeat: bool,
}

#[derive(Clone, Debug)]
pub struct Score {
    pub earned: Fraction,
    pub out_of: u32,
    pub is_answered: bool,
    /// The question's index in the script's own version.
    pub question: usize,
    /// Whether the last answer is worth more than the first.
    pub is_corrected: bool,
    pub hints: usize,
    pub saw_solution: bool,
    /// The indexes of the teacher's own wrong answers that the first answer matches.
    pub own_slips: Vec<usize>,
    /// The answer, if it is for the teacher to mark.
    pub written: Option<String>,
    pub awaits_teacher: bool,
}

impl Score {
    /// `attempts` are the first and the last.
    fn new(
        hand_in: &HandIn,
        index: usize,
        task: &Task,
        attempts: &[Attempt; 2],
        marks_from: MarksFrom,
    ) -> Score {
        let [first, last] = attempts;
        let counted = if marks_from == MarksFrom::First { first } else { last };
        let written = match counted.reading(0) {
            Ok(Answer::Text(words)) => Some(words),
            _ => None,
        };
        let wrong = first.reading(0).ok().filter(|_| task.score(first.marks()).is_zero());
        Score {
            earned: task.score(counted.marks()),
            out_of: task.marks,
            is_answered: !counted.sheet().is_blank(),
            question: index,
            is_corrected: task.score(last.marks()) > task.score(first.marks()),
            hints: hand_in.tries[index].hints,
            saw_solution: hand_in.tries[index].saw_solution,
            own_slips: wrong.map(|it| task.key.blanks[0].own_traps(&it)).unwrap_or_default(),
            awaits_teacher: written.is_some(),
            written,
        }
    }
}

impl Script {
    pub(super) fn new(hand_in: HandIn, version: usize, origin: Origin) -> Script {
        let (copies, name, scores, slips) = Default::default();
        let (total, out_of, pupil, is_repeat) = (0.into(), 0, 0, false);
        Script {
            hand_in,
            version,
            origin,
            copies,
            name,
            scores,
            total,
            out_of,
            slips,
            pupil,
            is_repeat,
        }
    }

    /// A code that two people sent is credited to neither.
    pub(super) fn add_copy(&mut self, copy: Origin) {
        let is_first_name = self.copies.iter().all(|earlier| earlier.sender.is_empty());
        if self.origin.sender.is_empty() && is_first_name {
            self.origin.sender.clone_from(&copy.sender);
        } else if !copy.sender.is_empty() && copy.sender_name() != self.origin.sender_name() {
            self.origin.sender.clear();
        }
        self.copies.push(copy);
    }

    /// `columns` has the index of the question that stands in each column of the results.
    pub(super) fn record(
        &mut self,
        tasks: &[Task],
        columns: &[Option<usize>],
        marks_from: MarksFrom,
    ) {
        self.scores = vec![None; columns.len()];
        for (index, task) in tasks.iter().enumerate() {
            let last = answers::read(index, task, &self.hand_in.answers[index]);
            let first = match self.hand_in.tries[index].first.as_str() {
                "" => last.clone(),
                first => answers::read(index, task, first),
            };
            let column = columns.iter().position(|&question| question == Some(index));
            let rules = first.marks().iter().flat_map(|marked| &marked.rules);
            self.slips.extend(rules.map(|&rule| (rule, column)));
            let score = Score::new(&self.hand_in, index, task, &[first, last], marks_from);
            (self.total, self.out_of) = (&self.total + &score.earned, self.out_of + score.out_of);
            if let Some(column) = column {
                self.scores[column] = Some(score);
            }
        }
    }

    /// Gives each written answer what `grade` has for its column and its words, up to its marks.
    pub fn award(&mut self, grade: &dyn Fn(&HandIn, usize, &str) -> Option<u32>) {
        for (column, score) in self.scores.iter_mut().enumerate() {
            let Some(score) = score else { continue };
            let Some(words) = &score.written else { continue };
            let given = grade(&self.hand_in, column, words).filter(|&marks| marks <= score.out_of);
            let earned = Fraction::from(u64::from(given.unwrap_or(0)));
            self.total = &self.total.distance(&score.earned) + &earned;
            (score.earned, score.awaits_teacher) = (earned, given.is_none());
        }
    }

    /// The numbers, from 1, of the columns whose score passes `test`.
    pub fn questions_where(&self, test: fn(&Score) -> bool) -> Vec<usize> {
        (1..)
            .zip(&self.scores)
            .filter(|(_, it)| it.as_ref().is_some_and(test))
            .map(|it| it.0)
            .collect()
    }

    /// The name that came with the code: its nickname, or else its sender.
    pub fn given_name(&self) -> &str {
        Some(self.hand_in.nickname.as_str())
            .filter(|it| !it.is_empty())
            .unwrap_or(self.origin.sender_name())
    }

    /// Its name, or where to find a code that has none.
    pub fn label(&self) -> String {
        match self.name.as_str() {
            "" => format!("No name (line {})", self.origin.line),
            name => name.to_owned(),
        }
    }

    /// The marks in one column, a dash for no answer, or a question mark until the teacher has marked it.
    pub fn score_shown(&self, column: usize) -> String {
        match &self.scores[column] {
            Some(score) if score.awaits_teacher => "?".to_owned(),
            Some(score) if score.is_answered => marks(&score.earned),
            Some(_) => "–".to_owned(),
            None => String::new(),
        }
    }

    pub fn misconceptions(&self) -> impl Iterator<Item = Misconception> {
        Misconception::all().filter(|&rule| self.slips.iter().any(|slip| slip.0 == rule))
    }
}
