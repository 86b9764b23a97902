//! What the teacher's buttons do.

use std::sync::Arc;

use axum::response::Response;

use super::live_commands::{self, LiveCommand};
use super::{Message, codes, front, merging, report, seats, settings};
use crate::form::names;
use crate::form::wire::Wire;
use crate::server::classes::material::Material;
use crate::server::classes::plan::Plan;
use crate::server::classes::view::step;
use crate::server::classes::visit::{Teacher, Visit, field, redirect};
use crate::server::classes::{ClassError, Classes, MAX_ACTIVITIES, Outcome, dates, secrets};
use crate::server::store::classes::{Activity, Class, ClassDb, FeedbackTime, Homework, Live, Mode};
use crate::site::Page;
use crate::teaching::effort::{self, Effort};

pub const DATE: &str = "date";
pub const TIME: &str = "time";
pub const ZONE: &str = "zone";
pub const FEEDBACK: &str = "feedback";

names! {
    #[derive(Copy)]
    pub enum Command {
        Start = "start",
        Assign = "assign",
        MoveDue = "move-due",
        DeleteActivity = "delete-activity",
        /// Lets a seat change what it has handed in.
        HandBack(u32) = "hand-back",
        Award = "award",
        AddCodes = "add-codes",
        Lock = "lock",
        Unlock = "unlock",
        NewJoinCode = "new-code",
        AddSeats = "add-seats",
        /// Gives a slip to each seat that has none.
        AllSlips = "all-slips",
        NewSlip(u32) = "new-slip",
        Rename(u32) = "rename",
        Remove(u32) = "remove",
        /// Removes each seat that has no slip.
        RemoveUnslipped = "remove-without-slip",
        Merge = "merge",
        Retitle = "retitle",
        LinkSaved = "link-saved",
        ReplaceLink = "replace-link",
        /// Takes the class's key out of this browser.
        Forget = "forget",
        DeleteClass = "delete-class",
        ..Live(LiveCommand),
    }
}

pub enum Done {
    Respond(Response),
    Show(Message),
}

/// Makes a change to the class and its row, once however often the form is sent. Gives the class
/// as it then stands.
pub fn change(
    visit: &Visit<'_>,
    teacher: &Teacher,
    make: impl FnOnce(ClassDb<'_>, &mut Class) -> Outcome<()> + Send + 'static,
) -> Outcome<Class> {
    let form = visit.form.filter(|form| form.filled(field::NONCE).is_some());
    let (form, key) = (form.map(|form| secrets::digest(&form.to_string())), teacher.secret.key());
    let class = visit.classes.writer.write(move |db| {
        let mut class = db.class_of_teacher(key)?.ok_or(ClassError::NotTeacher)?;
        if form.as_ref() != Some(&class.last_form) {
            make(db, &mut class)?;
            class.last_form = form.unwrap_or_default();
            db.put_class(&class)?;
        }
        Ok(class)
    })?;
    visit.classes.updates.tell_all(class.id);
    Ok(class)
}

/// The same, for a change to the activity that the form names.
pub fn change_activity(
    visit: &Visit<'_>,
    teacher: &Teacher,
    make: impl FnOnce(ClassDb<'_>, Activity) -> Outcome<()> + Send + 'static,
) -> Outcome<Class> {
    let id = visit.value(field::ACTIVITY).ok_or(ClassError::Gone)?;
    change(visit, teacher, move |db, class| {
        make(db, db.activity(class.id, id)?.ok_or(ClassError::Gone)?)
    })
}

/// The activity that the form names, and its plan.
pub fn chosen_plan(visit: &Visit<'_>, teacher: &Teacher) -> Outcome<(Activity, Arc<Plan>)> {
    let id = visit.value(field::ACTIVITY).ok_or(ClassError::Gone)?;
    visit.classes.read(|db| {
        let activity = db.activity(teacher.class.id, id)?.ok_or(ClassError::Gone)?;
        let plan = visit.classes.plans.plan(visit.site, db, &activity)?;
        Ok((activity, plan))
    })
}

pub fn run(visit: &Visit<'_>, teacher: &Teacher) -> Outcome<Done> {
    let to = |page, more: &[(&str, u32)]| visit.url(page, teacher.class.id, more);
    let named =
        [field::ACTIVITY, field::SEAT].map(|name| Some((name, u32::read(visit.query.get(name)?)?)));
    let here = to(visit.page, &Vec::from_iter(named.into_iter().flatten()));
    let go = |url: &str| Ok(Done::Respond(redirect(url)));
    let set = |edit: fn(&mut Class)| {
        change(visit, teacher, move |_, class| {
            edit(class);
            Ok(())
        })
    };
    let Some(command) = visit.command() else {
        return go(&(here + &work_figures(visit, teacher)?));
    };
    let seed = teacher.seed();
    match command {
        Command::Start => {
            let live = Live { is_running: true, is_held: true, ..Live::default() };
            add_activity(visit, teacher, Material::chosen(visit)?, |_| Mode::Live(live))?
        }
        Command::Assign => assign(visit, teacher)?,
        Command::Live(command) => live_commands::run(visit, teacher, command)?,
        Command::MoveDue => move_due(visit, teacher)?,
        Command::DeleteActivity => {
            change_activity(visit, teacher, |db, activity| Ok(db.delete_activity(&activity)?))?;
            return go(&to(Page::ClassHomework, &[]));
        }
        Command::HandBack(seat) => report::hand_back(visit, teacher, seat)?,
        Command::Award => {
            report::award(visit, teacher)?;
            return go(&(here + "#written"));
        }
        Command::AddCodes => return Ok(Done::Show(Message::Codes(codes::add(visit, teacher)?))),
        Command::Lock => set(|class| class.is_locked = true)?,
        Command::Unlock => set(|class| class.is_locked = false)?,
        Command::LinkSaved => set(|class| class.is_link_saved = true)?,
        Command::NewJoinCode => {
            change(visit, teacher, move |db, class| front::issue_join_code(db, class, seed))?
        }
        Command::AddSeats => return go(&seats::add(visit, teacher)?),
        Command::AllSlips => return go(&seats::issue_slips(visit, teacher, None)?),
        Command::NewSlip(seat) => return go(&seats::issue_slips(visit, teacher, Some(seat))?),
        Command::Rename(seat) => {
            change(visit, teacher, move |db, class| Ok(db.rename_seat(class.id, seat)?))?
        }
        Command::Remove(seat) => {
            change(visit, teacher, move |db, class| Ok(db.remove_seat(class.id, seat)?))?
        }
        Command::RemoveUnslipped => seats::remove_those_without_slips(visit, teacher)?,
        Command::Merge => return merging::merge(visit, teacher).map(Done::Show),
        Command::Retitle => settings::retitle(visit, teacher)?,
        Command::ReplaceLink => return settings::replace_link(visit, teacher).map(Done::Respond),
        Command::Forget => return Ok(Done::Respond(settings::forget(visit, teacher))),
        Command::DeleteClass => return settings::delete(visit, teacher).map(Done::Respond),
    };
    go(&here)
}

/// Without JavaScript, a figure on the projector sends its form here.
fn work_figures(visit: &Visit<'_>, teacher: &Teacher) -> Outcome<String> {
    let plan = visit.classes.find(|db| {
        let running = db.running_activity(teacher.class.id)?;
        running.map(|it| visit.classes.plans.plan(visit.site, db, &it)).transpose()
    })?;
    let sent = plan.zip(visit.value(field::STEP)).zip(visit.form);
    Ok(sent
        .and_then(|((plan, at), form)| step::submit_figures(&plan, at, form))
        .unwrap_or_default())
}

fn assign(visit: &Visit<'_>, teacher: &Teacher) -> Outcome<Class> {
    let (material, zone) = (Material::chosen(visit)?, visit.text(ZONE).to_owned());
    let due_at = dates::read_due(visit.text(DATE), visit.text(TIME), &zone)?;
    add_activity(visit, teacher, material, |plan| {
        let usual = match plan.gives_feedback_at_once() {
            true => FeedbackTime::AtOnce,
            false => FeedbackTime::AfterHandIn,
        };
        // A lesson's later steps give away its earlier answers.
        let feedback = visit.value(FEEDBACK).filter(|_| plan.set.is_some()).unwrap_or(usual);
        Mode::Homework(Homework { due_at, zone, feedback })
    })
}

/// A live lesson takes the place of any that is running.
fn add_activity(
    visit: &Visit<'_>,
    teacher: &Teacher,
    material: Material,
    mode: impl FnOnce(&Plan) -> Mode,
) -> Outcome<Class> {
    if !effort::ask(Effort::Moderate) {
        return Err(ClassError::Busy);
    }
    let (text, is_live) = (material.to_text(), visit.command() == Some(Command::Start));
    let plan = Plan::new(visit.site, &text, is_live).map_err(ClassError::Entry)?;
    plan.deal(1).map_err(ClassError::Entry)?;
    if plan.steps.is_empty() {
        return Err(ClassError::entry("That lesson has nothing in it yet."));
    }
    let (digest, mode, options) = (secrets::digest(&text), mode(&plan), visit.classes.options);
    let activity = Activity { id: 0, title: plan.title, digest, made_at: visit.now, mode };
    change(visit, teacher, move |db, class| {
        if db.usage(class.id)?.activities >= MAX_ACTIVITIES {
            return Err(ClassError::TooManyActivities);
        }
        Classes::check_room(db, class.id, options)?;
        match activity.homework() {
            Some(homework) => class.zone.clone_from(&homework.zone),
            None => db
                .running_activity(class.id)?
                .iter()
                .try_for_each(|it| live_commands::end(db, it))?,
        }
        Ok(db.add_activity(class.id, &activity, &text)?)
    })
}

fn move_due(visit: &Visit<'_>, teacher: &Teacher) -> Outcome<Class> {
    let [date, time] = [DATE, TIME].map(|name| visit.text(name).to_owned());
    change_activity(visit, teacher, move |db, activity| {
        let homework = activity.homework().ok_or(ClassError::Gone)?;
        let due_at = dates::read_due(&date, &time, &homework.zone)?;
        Ok(db.set_mode(&activity, &Mode::Homework(Homework { due_at, ..homework.clone() }))?)
    })
}
