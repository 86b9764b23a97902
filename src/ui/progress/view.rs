//! The controls for keeping and erasing progress, which practice, puzzles and the course page share.

use leptos::prelude::AnyView;

use super::{KeptProgress, OFFER, OFFER_KEEP, OFFER_PASS, Persistence};
use crate::form::{Nameless, Names, Reply, names};
use crate::ui::Ui;
use crate::ui::widgets::buttons::{Button, guarded};
use crate::ui::widgets::text::{group, optional, paragraph};

names! {
    pub enum KeepCommand {
        Toggle = "keep",
        AcceptOffer = "accept-offer",
        PassOffer = "pass-offer",
        Erase = "erase",
    }
}

impl Names for KeptProgress {
    type Control = Nameless;
    type Command = KeepCommand;
}

impl KeptProgress {
    /// A page that uses it has an element with the id `progress`.
    pub fn run(&mut self, command: KeepCommand) -> Reply {
        self.close_offer();
        match command {
            KeepCommand::Toggle => Reply::saying(self.toggle().map_or("", Persistence::note)),
            KeepCommand::AcceptOffer => {
                self.keep();
                Reply::saying(self.persistence.note())
            }
            KeepCommand::PassOffer => Reply::saying(self.persistence.note()),
            KeepCommand::Erase => {
                self.erase();
                Reply::saying("Your progress is erased.").going_to("progress")
            }
        }
    }
}

/// Says whether progress is kept, and offers to change that or to erase it.
pub fn controls(ui: Ui<'_, KeptProgress>, kept: &KeptProgress) -> AnyView {
    let persistence = kept.persistence;
    let keep = persistence.can_keep().then(|| {
        let keep = Button::new(ui, KeepCommand::Toggle, "Keep my progress on this device");
        keep.pressed(persistence == Persistence::Keeping).class("toggle").once().view()
    });
    let is_stored = matches!(persistence, Persistence::Keeping | Persistence::Unreadable);
    let erase = (is_stored || !kept.is_empty()).then(|| {
        let warning =
            "Your lessons, your practice tally and your puzzles go, and cannot be brought back.";
        guarded("Erase my progress", warning, Button::new(ui, KeepCommand::Erase, "Yes, erase it"))
    });
    group(
        "stack keep",
        vec![paragraph("hint", persistence.note()), optional(keep), optional(erase)],
    )
}

/// The offer that follows a first success, while it stands.
pub fn offer(ui: Ui<'_, KeptProgress>, kept: &KeptProgress) -> AnyView {
    let reply = |command, label| Button::new(ui, command, label).once().view();
    optional(kept.is_offering().then(|| {
        let (accept, pass) = (KeepCommand::AcceptOffer, KeepCommand::PassOffer);
        group(
            "offer",
            vec![paragraph("", OFFER), reply(accept, OFFER_KEEP), reply(pass, OFFER_PASS)],
        )
    }))
}
