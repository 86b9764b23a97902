//! Pacing a live lesson. Each command names the state that it wants, so a second tap adds nothing.

use super::commands::{change_activity, chosen_plan};
use crate::form::names;
use crate::server::classes::visit::{Teacher, Visit, field};
use crate::server::classes::{ClassError, Outcome};
use crate::server::store::classes::{Activity, Class, ClassDb, Live, Mode, Reveal};

names! {
    #[derive(Copy)]
    pub enum LiveCommand {
        Step(u32) = "step",
        Hold = "hold",
        Release = "release",
        Pause = "pause",
        Resume = "resume",
        Show(Reveal) = "show",
        /// Puts this seat's written answer on the projector.
        Pick(u32) = "pick",
        Unpick(u32) = "unpick",
        End = "end",
    }
}

pub fn end(db: ClassDb<'_>, activity: &Activity) -> Outcome<()> {
    let live = activity.live().ok_or(ClassError::Gone)?;
    Ok(db.set_mode(activity, &Mode::Live(Live { is_running: false, ..live }))?)
}

pub fn run(visit: &Visit<'_>, teacher: &Teacher, command: LiveCommand) -> Outcome<Class> {
    let (_, plan) = chosen_plan(visit, teacher)?;
    let shown_step: Option<u32> = visit.value(field::STEP);
    change_activity(visit, teacher, move |db, activity| {
        let Some(mut live) = activity.live().filter(|it| it.is_running) else { return Ok(()) };
        match command {
            LiveCommand::End => return end(db, &activity),
            LiveCommand::Step(step) if step != live.step => {
                (live.step, live.reveal) = (step.min(plan.last_step()), Reveal::Nothing);
            }
            LiveCommand::Hold => live.is_held = true,
            LiveCommand::Release if live.is_held => {
                (live.is_held, live.released_step) = (false, live.step);
                db.forget_own_steps(&activity)?;
            }
            LiveCommand::Pause | LiveCommand::Resume => {
                live.is_paused = command == LiveCommand::Pause;
            }
            // A page that has fallen behind must not show the answer to another step.
            _ if shown_step != Some(live.step) => {}
            LiveCommand::Show(reveal) => live.reveal = reveal,
            LiveCommand::Pick(seat) | LiveCommand::Unpick(seat) => {
                let mut answers = db.answers(&activity, seat)?;
                for question in plan.questions_in(live.step) {
                    let Some(answer) = answers.get_mut(&question) else { continue };
                    answer.marking.is_picked = command == LiveCommand::Pick(seat);
                    db.put_answer(&activity, seat, question, answer)?;
                }
            }
            LiveCommand::Step(_) | LiveCommand::Release => {}
        }
        Ok(db.set_mode(&activity, &Mode::Live(live))?)
    })
}
