//! The play page as a form: its saved fields, its controls and its buttons.

use super::names::{PlayCommand, PlayControl};
use super::saved_games::Pending;
use super::{FRESH, GAME, Play, Run, Settings, speech};
use crate::engine::game::{Opening, Press, Source, Start};
use crate::form::wire::Wire;
use crate::form::{Fields, Model, ON, Reply, Saved, Scope, checkbox};
use crate::teaching::replay::{file, link};

/// The settings are saved under this name, because the game's own link has a `seed` and `rules`.
const NEXT: &str = "next";
/// The flag that tells the player's own state from a link to a game, which lacks it.
const OWN: &str = "own";
const HINT: &str = "hint";

impl Saved for Play {
    fn save(&self) -> Fields {
        let mut saved = Fields::default();
        let game = self.run.game();
        if self.settings != Settings::new(game.rules(), game.board().size()) {
            saved = Scope::new(NEXT).replace(saved, &self.settings.save());
        }
        saved.push_flag(OWN, !self.is_borrowed && game.moves() > 0);
        saved.push_flag(HINT, self.hint_question().is_some());
        if self.best > self.own_score() {
            saved.push("best", &self.best.to_string());
        }
        saved.push_flag(&PlayControl::ArrowsOnly.write(), self.is_arrows_only);
        if let Some(slot) = &self.saved_games.slot {
            saved.push("slot", &format!("{}.{}", slot.id, slot.tab));
        }
        saved.append(&self.link());
        saved
    }

    fn link(&self) -> Fields {
        link::write(self.run.record())
    }

    fn restore(&mut self, saved: &Fields) {
        self.fresh = saved.get(FRESH).and_then(|seed| seed.parse().ok()).unwrap_or(self.fresh);
        self.open_link(saved);
        self.hinted = saved.is_on(HINT).then(|| self.run.game().board());
        self.settings.take(&Scope::new(NEXT).extract(saved));
        let best = saved.get("best").and_then(|best| best.parse().ok());
        self.is_borrowed = self.run.game().moves() > 0 && !saved.is_on(OWN);
        self.best = self.own_score().max(best.unwrap_or(0));
        self.is_arrows_only = saved.is_on(&PlayControl::ArrowsOnly.write());

        let names_game =
            ["seed", "board", "rules", "size"].iter().any(|it| saved.get(it).is_some());
        let slot = saved.get("slot").and_then(|slot| {
            let (id, tab) = slot.split_once('.')?;
            Some(Pending::Rejoin { id: id.parse().ok()?, tab: tab.parse().ok()? })
        });
        self.saved_games.pending = slot.or((!names_game).then_some(Pending::ResumeNewest));
        self.saved_games.is_unsaved = false;
        self.settle();
    }
}

impl Model for Play {
    fn value(&self, control: &PlayControl) -> Option<String> {
        Some(match *control {
            PlayControl::ArrowsOnly => checkbox(self.is_arrows_only),
            PlayControl::Setting(control) => self.settings.typed.get(&control).to_owned(),
            PlayControl::Rules(control) => self.settings.rules.value(control).to_owned(),
        })
    }

    fn apply(&mut self, edits: &[(PlayControl, &str)]) -> Reply {
        for &(control, value) in edits {
            match control {
                PlayControl::ArrowsOnly => self.is_arrows_only = value == ON,
                PlayControl::Setting(control) => self.settings.typed.set(control, value),
                PlayControl::Rules(control) => self.settings.rules.set(control, value),
            }
        }
        Reply::default()
    }

    fn run(&mut self, command: PlayCommand, entropy: u32) -> Reply {
        let (start, board) = (self.run.record().start, self.run.game().board());
        let dealt = |seed| Start { seed, opening: Opening::Dealt(board.size()), ..start };
        let reply = match command {
            PlayCommand::Move(direction) => {
                Reply::saying(self.step(Press { direction, source: Source::Dpad }))
            }
            PlayCommand::Undo => self.undo(),
            PlayCommand::Hint => self.ask_for_hint(),
            PlayCommand::New => self.begin(dealt(entropy)),
            PlayCommand::Again => self.begin(start),
            PlayCommand::Today => self.begin(Start::classic(self.todays_seed())),
            PlayCommand::Start | PlayCommand::Update => match self.settings.start(entropy) {
                Ok(start) => self.begin(start),
                Err(problem) => Reply::saying(problem.message).going_to(problem.control),
            },
            PlayCommand::ReadBoard => Reply::saying(speech::rows(&board)),
            PlayCommand::ReadRow(number) => {
                Reply::saying(speech::row(&board, number).unwrap_or_default())
            }
            PlayCommand::ReadColumn(number) => {
                Reply::saying(speech::column(&board, number).unwrap_or_default())
            }
            PlayCommand::Download => {
                Reply { download: Some(file::download(self.run.record())), ..Reply::default() }
            }
            PlayCommand::Rank => self.ask_for_run(),
            PlayCommand::Send => self.send(),
            PlayCommand::Resume(id) => {
                self.saved_games.pending = Some(Pending::Resume(id));
                Reply::saying("Saved game opened.").going_to(GAME)
            }
            PlayCommand::Remove(id) => {
                self.saved_games.pending = Some(Pending::Remove(id));
                Reply::saying("That game is removed.")
            }
            PlayCommand::Forget => {
                (self.best, self.earned, self.saved_games.slot) = (0, 0, None);
                self.saved_games.pending = Some(Pending::Forget);
                Reply::saying("Saved games and best scores erased.")
            }
        };
        self.settle();
        reply
    }
}

impl Play {
    /// A link that cannot be read gives a fresh game, and leaves what it asked for in the settings.
    fn open_link(&mut self, saved: &Fields) {
        let mut asked = saved.clone();
        match saved.get("seed") {
            Some("today") => asked.push("seed", &self.todays_seed().to_string()),
            None if saved.get("m").is_none() => asked.push("seed", &self.fresh.to_string()),
            _ => {}
        }
        match link::read(&asked) {
            Ok(mut record) => {
                if let Opening::Given(board) = record.start.opening
                    && board.max_tile().is_none()
                {
                    record.start.opening = Opening::Dealt(board.size());
                }
                self.load(Run::resume(&record));
            }
            Err(problem) => {
                self.load(Run::new(Start::classic(self.fresh)));
                self.settings.take(saved);
                self.fault = Some(problem);
            }
        }
    }

    fn undo(&mut self) -> Reply {
        if !self.can_undo() {
            let why = if self.ranked.is_some() {
                "A ranked run has no undo."
            } else {
                "Nothing to undo."
            };
            return Reply::saying(why);
        }
        self.run.undo();
        self.motion = None;
        self.touch();
        Reply::saying(format!("Move undone. Score {}.", self.run.game().score()))
    }
}
