//! What a class made of one activity: marks, hand-ins and mistakes.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::Outcome;
use super::plan::{Asked, Plan};
use super::visit::Visit;
use crate::engine::rules::Fraction;
use crate::server::store::classes::{Activity, ClassDb, Marking, Slip, Work};
use crate::teaching::sets::MarksFrom;

pub struct Report {
    pub activity: Activity,
    pub plan: Arc<Plan>,
    /// By seat.
    pub works: BTreeMap<u32, Work>,
    /// By seat and question.
    pub markings: BTreeMap<(u32, usize), Marking>,
}

/// Where one seat stands with one homework.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    NotStarted,
    Started,
    /// It is past the due date, and not handed in.
    Missing,
    HandedIn,
    Late,
    ByCode,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Total {
    pub earned: Fraction,
    /// How many written answers the teacher has yet to mark.
    pub awaiting: usize,
}

/// A known mistake.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mistake {
    /// A sentence.
    pub told: String,
    /// The slug of the lesson that treats it.
    pub lesson: Option<&'static str>,
}

/// Who made a mistake, and where.
#[derive(Default)]
pub struct Spread {
    pub seats: BTreeSet<u32>,
    pub questions: BTreeSet<usize>,
}

impl Status {
    pub fn of(activity: &Activity, work: Option<&Work>, now: i64) -> Status {
        let is_past_due = |time| activity.homework().is_some_and(|it| time > it.due_at);
        match work {
            Some(Work { handed_at: Some(_), is_by_code: true, .. }) => Status::ByCode,
            Some(&Work { handed_at: Some(time), .. }) if is_past_due(time) => Status::Late,
            Some(Work { handed_at: Some(_), .. }) => Status::HandedIn,
            _ if is_past_due(now) => Status::Missing,
            Some(_) => Status::Started,
            None => Status::NotStarted,
        }
    }

    pub fn is_in(self) -> bool {
        matches!(self, Status::HandedIn | Status::Late | Status::ByCode)
    }

    pub fn words(self) -> &'static str {
        ["Not started", "Started", "Overdue", "Handed in", "Late", "By code"][self as usize]
    }
}

impl Plan {
    /// `None` until the teacher has marked a written answer.
    pub fn earned(&self, question: usize, marking: Option<&Marking>) -> Option<Fraction> {
        let Some(marking) = marking else { return Some(0.into()) };
        if marking.written.is_some() {
            return marking.awarded.map(|marks| u64::from(marks).into());
        }
        let is_first = self.marks_from == MarksFrom::First;
        let right = if is_first { marking.first_right } else { marking.last_right };
        let marks = right * self.questions[question].marks;
        Some(Fraction::ratio(marks.into(), marking.blanks.max(1).into()))
    }

    pub fn total<'a>(&self, marking: impl Fn(usize) -> Option<&'a Marking>) -> Total {
        let each = Vec::from_iter((0..self.questions.len()).map(|at| self.earned(at, marking(at))));
        let awaiting = each.iter().filter(|it| it.is_none()).count();
        Total { earned: each.iter().flatten().sum(), awaiting }
    }
}

impl Mistake {
    fn new(slip: Slip, asked: &Asked) -> Option<Mistake> {
        Some(match slip {
            Slip::Rule(rule) => {
                Mistake { told: format!("They may {}.", rule.habit()), lesson: Some(rule.lesson()) }
            }
            Slip::Own(index) => {
                Mistake { told: asked.own_mistakes.get(index)?.clone(), lesson: None }
            }
        })
    }
}

impl Report {
    pub fn load(visit: &Visit<'_>, db: ClassDb<'_>, activity: Activity) -> Outcome<Report> {
        let plan = visit.classes.plans.plan(visit.site, db, &activity)?;
        let (works, mut markings) = (db.works(&activity)?, db.markings(&activity)?);
        // Homework counts as it is saved, and a live answer once it is sent.
        let counts = |it: &Marking| !it.is_blank && (it.is_sent || activity.homework().is_some());
        markings.retain(|&(_, question), it| question < plan.questions.len() && counts(it));
        Ok(Report { activity, plan, works, markings })
    }

    pub fn marking(&self, seat: u32, question: usize) -> Option<&Marking> {
        self.markings.get(&(seat, question))
    }

    /// The answers to one question that have been sent, each with its seat.
    pub fn sent(&self, question: usize) -> impl Iterator<Item = (u32, &Marking)> {
        let all =
            self.works.keys().filter_map(move |&seat| Some((seat, self.marking(seat, question)?)));
        all.filter(|(_, marking)| marking.is_sent)
    }

    pub fn status(&self, seat: u32, now: i64) -> Status {
        Status::of(&self.activity, self.works.get(&seat), now)
    }

    pub fn total(&self, seat: u32) -> Total {
        self.plan.total(|question| self.marking(seat, question))
    }

    /// How many written answers have been sent and not yet marked.
    pub fn awaiting(&self) -> usize {
        let awaits = |it: &&Marking| it.is_sent && it.written.is_some() && it.awarded.is_none();
        self.markings.values().filter(awaits).count()
    }

    /// Each known mistake in a first answer, with its seat and its question.
    pub fn slips(&self) -> impl Iterator<Item = (u32, usize, Mistake)> {
        let sent = self.markings.iter().filter(|(_, marking)| marking.is_sent);
        sent.flat_map(|(&(seat, question), marking)| {
            let asked = &self.plan.questions[question];
            marking
                .slips
                .iter()
                .filter_map(move |&it| Some((seat, question, Mistake::new(it, asked)?)))
        })
    }

    /// The commonest first.
    pub fn mistakes(&self) -> Vec<(Mistake, Spread)> {
        let mut all = BTreeMap::<Mistake, Spread>::new();
        for (seat, question, mistake) in self.slips() {
            let spread = all.entry(mistake).or_default();
            spread.seats.insert(seat);
            spread.questions.insert(question);
        }
        let mut all = Vec::from_iter(all);
        all.sort_by_key(|(_, spread)| std::cmp::Reverse(spread.seats.len()));
        all
    }
}
