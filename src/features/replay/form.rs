//! The viewer's controls, commands and saved fields.

use super::entry::Entry;
use super::names::{EntryControl, ViewerCommand, ViewerControl};
use super::{Autoplay, COACH, LISTED, PLAYER, REVIEW, Retry, SPEEDS, Viewer, example};
use crate::form::wire::Wire;
use crate::form::{Fields, Model, Problem, Reply, Saved, Scope};
use crate::teaching::replay::review::{HORIZONS, USUAL_HORIZON};
use crate::teaching::replay::{file, link};

/// The prefix of what has been typed but not yet replayed.
const TYPED: &str = "new";

impl Saved for Viewer {
    fn save(&self) -> Fields {
        let mut saved = self.game_and_view();
        if self.is_edited() {
            saved = Scope::new(TYPED).replace(saved, &self.entry.save());
        }
        if let Some(Problem { control, message }) = &self.problem {
            saved.push("fault-in", control);
            saved.push("fault", message);
        }
        if self.listed > *LISTED.start() {
            saved.push("listed", &self.listed.to_string());
        }
        if self.autoplay.speed != Autoplay::default().speed {
            saved.push(&ViewerControl::Speed.write(), &self.autoplay.speed.to_string());
        }
        if let Some(retry) = self.retry {
            retry.save(&mut saved);
        }
        saved.push_flag("assumed", self.is_seed_assumed);
        saved
    }

    /// A game too long to share stays out of the address, which is slow to write at every step.
    fn link(&self) -> Fields {
        if self.is_shareable() { self.game_and_view() } else { Fields::default() }
    }

    fn restore(&mut self, saved: &Fields) {
        let has = |name: &str| saved.get(name).is_some();
        if has("seed") || has("m") || has(&EntryControl::Moves.write()) {
            self.open_link(saved);
        } else if !has("run") || self.game.is_none() {
            // With only `run`, the game is the stored run that the server put in the page.
            self.show_game(Ok(example()));
        }
        let typed = Scope::new(TYPED).extract(saved);
        if !typed.is_empty() {
            self.entry = Entry::read(&typed);
        }
        if let Some((control, message)) = saved.get("fault-in").zip(saved.get("fault")) {
            self.problem = Some(Problem::new(control, format!("{message:.400}")));
        }
        self.is_seed_assumed = saved.is_on("assumed");
        (self.is_reviewing, self.retry) = (saved.is_on(REVIEW), Retry::restore(saved));
        let text = |control: ViewerControl| saved.get(&control.write()).unwrap_or_default();
        self.look_ahead(
            number(text(ViewerControl::Horizon)).filter(is_horizon).unwrap_or(USUAL_HORIZON),
        );
        self.listed = saved
            .get("listed")
            .and_then(number::<usize>)
            .unwrap_or(0)
            .clamp(*LISTED.start(), *LISTED.end());
        self.autoplay = Autoplay::default();
        self.set_speed(text(ViewerControl::Speed));
        self.go_to(number(text(ViewerControl::Position)).unwrap_or(if self.is_reviewing {
            usize::MAX
        } else {
            0
        }));
        self.is_stepped = false;
    }
}

impl Model for Viewer {
    fn value(&self, control: &ViewerControl) -> Option<String> {
        Some(match *control {
            ViewerControl::Position => self.position.to_string(),
            ViewerControl::Horizon => self.horizon.to_string(),
            ViewerControl::Speed => self.autoplay.speed.to_string(),
            ViewerControl::Log => String::new(),
            ViewerControl::Entry(control) => self.entry.value(control).to_owned(),
        })
    }

    fn apply(&mut self, edits: &[(ViewerControl, &str)]) -> Reply {
        let (mut position, mut log, mut horizon) = (None, None, None);
        for &(control, value) in edits {
            match control {
                ViewerControl::Position => position = number(value),
                ViewerControl::Horizon => horizon = number(value).filter(is_horizon),
                ViewerControl::Speed => self.set_speed(value),
                ViewerControl::Log => log = Some(value),
                ViewerControl::Entry(control) => self.entry.set(control, value),
            }
        }
        if let Some(position) = position {
            self.go_to(position);
        }
        if let Some(chosen) = log {
            self.open_file(chosen);
            return self.after_opening();
        }
        let Some(horizon) = horizon else {
            return Reply::default();
        };
        self.look_ahead(horizon);
        self.verdict()
    }

    fn run(&mut self, command: ViewerCommand, _entropy: u32) -> Reply {
        match command {
            ViewerCommand::First => self.go_to(0),
            ViewerCommand::Back => self.go_to(self.position.saturating_sub(1)),
            ViewerCommand::Next => self.go_to(self.position + 1),
            ViewerCommand::Last => self.go_to(usize::MAX),
            ViewerCommand::Play if self.autoplay.is_on => self.autoplay.is_on = false,
            ViewerCommand::Play => {
                self.go_to(if self.position < self.length() { self.position } else { 0 });
                self.autoplay.is_on = self.length() > 0;
                return Reply::saying("Playing.");
            }
            ViewerCommand::Show(position) | ViewerCommand::ShowEnding(position) => {
                self.go_to(position);
                return Reply::saying(self.told()).going_to(PLAYER);
            }
            ViewerCommand::Examine => {
                (self.is_reviewing, self.retry) = (true, None);
                return self.verdict().going_to(self.top_of_review());
            }
            ViewerCommand::Hide => {
                self.is_reviewing = false;
                return Reply::default().going_to(PLAYER);
            }
            ViewerCommand::Retry(index) => return self.go_to_mistake(index, false),
            ViewerCommand::RetryAfterMending(index) => return self.go_to_mistake(index, true),
            ViewerCommand::Try(way) => {
                return self.set_retry(self.retry.map(|it| Retry {
                    tried: Some(way),
                    has_given_up: false,
                    ..it
                }));
            }
            ViewerCommand::GiveUp => {
                let shown = self.retry.map(|it| Retry { has_given_up: true, ..it });
                return self.set_retry(shown).going_to(super::COACH);
            }
            ViewerCommand::EndRetry => return self.set_retry(None),
            ViewerCommand::More => {
                self.listed = (2 * self.listed).min(*LISTED.end());
                return Reply::default();
            }
            ViewerCommand::Download => {
                return Reply { download: self.record().map(file::download), ..Reply::default() };
            }
            ViewerCommand::Update | ViewerCommand::Open if self.is_edited() => {
                self.show_game(self.entry.record(self.record()));
                return self.after_opening();
            }
            ViewerCommand::Example => {
                self.show_game(Ok(example()));
                return self.after_opening();
            }
            ViewerCommand::Open => {
                self.problem = None;
                return self.after_opening();
            }
            // The file has come as an edit by now.
            ViewerCommand::Load => return self.after_opening(),
            ViewerCommand::Go | ViewerCommand::Update => {}
        }
        Reply::saying(self.told())
    }
}

impl Viewer {
    /// The game, and what is shown of it.
    fn game_and_view(&self) -> Fields {
        let mut link = self.game.as_ref().map(|game| game.link.clone()).unwrap_or_default();
        link.push_flag(REVIEW, self.is_reviewing);
        if self.horizon != USUAL_HORIZON {
            link.push(&ViewerControl::Horizon.write(), &self.horizon.to_string());
        }
        link.push(&ViewerControl::Position.write(), &self.position.to_string());
        link
    }

    /// A link written by hand may give letters as `moves`, in place of `m`.
    fn open_link(&mut self, saved: &Fields) {
        let typed = Entry::read(saved);
        self.show_game(if saved.get(&EntryControl::Moves.write()).is_some() {
            typed.record(None)
        } else {
            link::read(saved)
        });
        if self.problem.is_some() {
            (self.game, self.entry) = (None, typed);
        }
    }

    fn set_speed(&mut self, text: &str) {
        if let Some(speed) = number(text).filter(|speed| SPEEDS.contains(speed)) {
            self.autoplay.speed = speed;
        }
    }

    fn after_opening(&self) -> Reply {
        if let Some(problem) = &self.problem {
            return Reply::saying(problem.message.as_str()).going_to("another");
        }
        let say = format!("The game is ready. {}", self.told());
        let top = if self.is_reviewing { self.top_of_review() } else { PLAYER };
        Reply { is_new_start: true, ..Reply::saying(say).going_to(top) }
    }

    fn top_of_review(&self) -> &'static str {
        if self.game.as_ref().is_some_and(|it| it.timeline.end().moves() > 0) {
            COACH
        } else {
            REVIEW
        }
    }

    fn verdict(&self) -> Reply {
        let review = self.review().map(|it| (it.ending.verdict.names().1, it.summary()));
        Reply::saying(
            review.map(|(verdict, found)| format!("{verdict}. {found}")).unwrap_or_default(),
        )
    }
}

fn number<T: std::str::FromStr>(text: &str) -> Option<T> {
    text.trim().parse().ok()
}

fn is_horizon(moves: &u32) -> bool {
    HORIZONS.contains(moves)
}
