//! What one of a pupil's forms does to their work.

use super::sitting::{Access, Sitting};
use crate::form::wire::Wire;
use crate::form::{Fields, Model, STATE, names, with_plain_line_ends};
use crate::server::classes::answer::OpenAnswer;
use crate::server::classes::{ClassError, Outcome};
use crate::server::store::classes::{ClassDb, Draws};
use crate::teaching::exercise::{Attempt, AttemptCommand, Gesture, Tap};
use crate::ui::set::work::{Progress, unreadable};

/// The field that the script adds, with an id for the change.
pub const CHANGE: &str = "change";
pub const PREDICTION: &str = "prediction";
const REMEMBERED_CHANGES: usize = 8;

names! {
    pub enum PupilCommand {
        Save = "save",
        /// Checks each answer that has changed.
        Enter = "enter",
        Go(u32) = "go",
        Solve(usize) = "solve",
        Predict = "predict",
        /// Runs trials until there are this many.
        Draw(usize) = "draw",
        HandIn = "hand-in",
        HandInAnyway = "hand-in-anyway",
        Leave = "leave",
        ..Attempt(AttemptCommand),
    }
}

names! {
    /// Why a form did less than it asked, or led to another step.
    #[derive(Copy)]
    pub enum Notice {
        Unfinished = "unfinished",
        Incomplete = "incomplete",
        Paused = "paused",
        Ended = "ended",
        HandedIn = "handed-in",
        NotReached = "not-reached",
        LeftBehind = "left-behind",
        BadPrediction = "bad-prediction",
    }
}

pub struct Change {
    pub id: String,
    pub command: PupilCommand,
    /// The step that the form showed.
    pub step: u32,
    /// The controls that the pupil changed. Any other may be out of date, as in a second tab.
    pub edits: Fields,
    pub now: i64,
}

#[derive(Default)]
pub struct Effect {
    pub notice: Option<Notice>,
    pub said: String,
    /// The id of the element to go to.
    pub anchor: String,
    /// The attempt that was checked, with what it is playing, which is never stored.
    pub playing: Option<(usize, Attempt)>,
    /// Whether the teacher's pages have changed.
    pub is_news: bool,
    /// Whether the pupil went to another step, which the teacher need not see at once.
    pub has_moved: bool,
}

impl Notice {
    pub fn words(self) -> &'static str {
        match self {
            Notice::Unfinished => "Not handed in yet, because your work is not finished.",
            Notice::Incomplete => "Not sent yet. Answer every part first.",
            Notice::Paused => "The class is paused, so that was not sent.",
            Notice::Ended => "That lesson has ended.",
            Notice::HandedIn => "This work was handed in already, so it has not changed.",
            Notice::NotReached => "Your teacher has moved the class to this step.",
            Notice::LeftBehind => "Your answer to the earlier step is in. The class has moved on.",
            Notice::BadPrediction => "A prediction is a whole number from 0 to 100.",
        }
    }
}

/// The controls in `form` that differ from what its page showed.
pub fn edits(form: &Fields) -> Fields {
    let (shown, mut edits) = (form.get(STATE).map(Fields::parse), Fields::default());
    for (name, value) in form.latest() {
        let value = with_plain_line_ends(value);
        if shown.as_ref().is_none_or(|shown| shown.get(name).unwrap_or("") != value) {
            edits.push(name, &value);
        }
    }
    edits
}

/// The question that a control such as `q3_points`, or the sheet `q3`, belongs to.
fn question_of(name: &str) -> Option<usize> {
    name.strip_prefix('q')?.split('_').next()?.parse::<usize>().ok()?.checked_sub(1)
}

impl Change {
    pub fn apply(&self, db: ClassDb<'_>, mut sitting: Sitting) -> Outcome<Effect> {
        let refused = |notice| Ok(Effect { notice: Some(notice), ..Effect::default() });
        let (live, before) = (sitting.activity.live(), sitting.work.clone());
        let is_hand_in = matches!(self.command, PupilCommand::HandIn | PupilCommand::HandInAnyway);
        let recent: Vec<_> = before.recent_changes.split(' ').take(REMEMBERED_CHANGES).collect();
        if !self.id.is_empty() && recent.contains(&self.id.as_str()) {
            return Ok(Effect::default());
        } else if before.handed_at.is_some() {
            return if is_hand_in { Ok(Effect::default()) } else { refused(Notice::HandedIn) };
        } else if live.is_some_and(|it| !it.is_running) {
            return refused(Notice::Ended);
        }
        sitting.work.recent_changes = [&[self.id.as_str()], &recent[..]].concat().join(" ");
        db.put_work(&sitting.activity, sitting.seat, &sitting.work)?;
        let mut effect = Effect { is_news: !sitting.is_begun, ..Effect::default() };
        let is_paused = live.is_some_and(|it| it.is_paused);
        if is_paused && self.command != PupilCommand::Save {
            effect.notice = Some(Notice::Paused);
        }
        self.change_answers(db, &mut sitting, &mut effect)?;
        match self.command {
            _ if is_paused => {}
            PupilCommand::Go(step) if !live.is_some_and(|it| it.is_held) => {
                sitting.work.step = Some(step.min(sitting.plan.last_step()));
            }
            PupilCommand::Predict | PupilCommand::Draw(_) => {
                self.run_trials(db, &sitting, &mut effect)?;
            }
            _ if is_hand_in && live.is_none() => self.hand_in(db, &mut sitting, &mut effect)?,
            _ => {}
        }
        if (sitting.work.step, sitting.work.handed_at) != (before.step, before.handed_at) {
            db.put_work(&sitting.activity, sitting.seat, &sitting.work)?;
            effect.is_news |= sitting.work.handed_at != before.handed_at;
            effect.has_moved = sitting.work.step != before.step;
        }
        Ok(effect)
    }

    /// An answer to an earlier step may have been waiting for the network, so it is taken.
    fn is_ahead(sitting: &Sitting, step: u32) -> bool {
        sitting.activity.live().is_some_and(|it| it.is_held && step > it.step)
    }

    fn is_behind(sitting: &Sitting, step: u32) -> bool {
        sitting.activity.live().is_some_and(|it| it.is_held && step < it.step)
    }

    fn change_answers(
        &self,
        db: ClassDb<'_>,
        sitting: &mut Sitting,
        effect: &mut Effect,
    ) -> Outcome<()> {
        let pressed = match &self.command {
            PupilCommand::Attempt(command) => question_of(&command.sheet().write()),
            PupilCommand::Solve(number) => number.checked_sub(1),
            _ => None,
        };
        let mut touched: Vec<_> =
            self.edits.iter().filter_map(|(name, _)| question_of(name)).collect();
        touched.extend(pressed);
        let tasks = sitting.tasks.clone();
        for index in (0..tasks.len()).filter(|index| touched.contains(index)) {
            let (stored, access) = (sitting.answers.get(&index), sitting.access(index, self.now));
            let mut answer = OpenAnswer::open(index, &tasks[index], stored);
            if Change::is_ahead(sitting, sitting.plan.questions[index].step) {
                effect.notice = Some(Notice::NotReached);
                continue;
            } else if !may_change(access, &answer) {
                continue;
            }
            let is_edited = answer.edit(&self.edits);
            let command = match &self.command {
                _ if effect.notice == Some(Notice::Paused) => None,
                PupilCommand::Enter if is_edited => {
                    Some(AttemptCommand::Check(answer.attempt.sheet().name()).into())
                }
                command => (pressed == Some(index)).then(|| command.clone()),
            };
            if let Some(command) = command {
                effect.anchor = sitting.question(index).id();
                press(command, access, sitting.offers_solutions(), &mut answer, effect);
                effect.playing = Some((index, answer.attempt.clone()));
            }
            let changed = answer.close(stored)?;
            let is_newly_sent =
                changed.marking.is_sent && !stored.is_some_and(|it| it.marking.is_sent);
            if is_newly_sent && Change::is_behind(sitting, sitting.plan.questions[index].step) {
                effect.notice = Some(Notice::LeftBehind);
            }
            if stored != Some(&changed) {
                let is_shown = changed.marking.is_sent || sitting.activity.live().is_none();
                effect.is_news |=
                    is_shown && stored.map(|it| &it.marking) != Some(&changed.marking);
                db.put_answer(&sitting.activity, sitting.seat, index, &changed)?;
                sitting.answers.insert(index, changed);
            }
        }
        Ok(())
    }

    fn run_trials(&self, db: ClassDb<'_>, sitting: &Sitting, effect: &mut Effect) -> Outcome<()> {
        let pool = sitting.plan.pool_in(self.step).ok_or(ClassError::Gone)?;
        if Change::is_ahead(sitting, self.step) {
            effect.notice = Some(Notice::NotReached);
            return Ok(());
        }
        let stored = db.draws(&sitting.activity, self.step)?.remove(&sitting.seat);
        let typed = self.edits.get(PREDICTION).unwrap_or("").trim().trim_end_matches('%').trim();
        let fresh = u32::read(typed).filter(|&it| it <= 100);
        let Some(mut draws) =
            stored.or(fresh.map(|prediction| Draws { prediction, outcomes: Vec::new() }))
        else {
            effect.notice = Some(Notice::BadPrediction);
            return Ok(());
        };
        if let PupilCommand::Draw(wanted) = self.command {
            let more = wanted.min(pool.trials).saturating_sub(draws.outcomes.len());
            draws.outcomes.extend((0..more).map(|_| pool.draw(fastrand::u32(..))));
            let last = draws.outcomes.last().and_then(|&index| pool.outcome(index));
            effect.said = last.map(super::pool::result).unwrap_or_default();
        }
        (effect.anchor, effect.is_news) = (super::pool::ID.to_owned(), true);
        Ok(db.put_draws(&sitting.activity, self.step, sitting.seat, &draws)?)
    }

    fn hand_in(&self, db: ClassDb<'_>, sitting: &mut Sitting, effect: &mut Effect) -> Outcome<()> {
        let answers = Vec::from_iter((0..sitting.tasks.len()).map(|index| sitting.answer(index)));
        let is_finished = answers.iter().all(|it| Progress::of(&it.attempt) == Progress::Answered);
        if !is_finished && self.command == PupilCommand::HandIn {
            (effect.notice, effect.anchor) =
                (Some(Notice::Unfinished), super::ending::ID.to_owned());
            return Ok(());
        }
        for (index, mut answer) in answers.into_iter().enumerate() {
            let Some(stored) = sitting.answers.get(&index) else { continue };
            answer.send();
            db.put_answer(&sitting.activity, sitting.seat, index, &answer.close(Some(stored))?)?;
        }
        sitting.work.handed_at = Some(self.now);
        effect.said = "Your teacher has your work.".to_owned();
        Ok(())
    }
}

pub fn may_change(access: Access, answer: &OpenAnswer<'_>) -> bool {
    match access {
        Access::Saving | Access::Checking => true,
        Access::Voting => !answer.is_sent || answer.attempt.key().is_written(),
        Access::Revealed | Access::Sealed | Access::Returned => false,
    }
}

/// Without feedback, nothing that is said or kept depends on the key.
fn press(
    command: PupilCommand,
    access: Access,
    offers_solutions: bool,
    answer: &mut OpenAnswer<'_>,
    effect: &mut Effect,
) {
    let progress = Progress::of(&answer.attempt);
    match (command, access) {
        (PupilCommand::Attempt(AttemptCommand::Tap(Tap { gesture: Gesture::Slide(_), .. })), _) => {
        }
        (PupilCommand::Attempt(tap @ AttemptCommand::Tap(_)), _) => {
            effect.said = answer.attempt.run(tap, 0).say;
        }
        (PupilCommand::Attempt(command), Access::Checking) => {
            effect.said = answer.attempt.run(command, 0).say;
            answer.note_check();
        }
        (PupilCommand::Solve(_), Access::Checking) => {
            answer.saw_solution |= offers_solutions && answer.is_sent;
        }
        (PupilCommand::Attempt(AttemptCommand::Check(_)), Access::Voting) => match progress {
            Progress::Answered => {
                answer.send();
                effect.said = "Your answer is in.".to_owned();
            }
            _ => effect.notice = Some(Notice::Incomplete),
        },
        _ if progress == Progress::Unreadable => {
            effect.said = unreadable(&answer.attempt).join(" ");
        }
        _ => effect.said = progress.words().to_owned(),
    }
}
