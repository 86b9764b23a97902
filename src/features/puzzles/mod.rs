//! The puzzles page: one puzzle, the line that has been played in it, and the student's results.

#[cfg(test)]
mod tests;
mod view;
mod why;

use leptos::prelude::AnyView;

use crate::engine::game::Stream;
use crate::engine::rules::Direction;
use crate::features::{Links, PageContext};
use crate::form::wire::Wire;
use crate::form::{Fields, Model, Nameless, Names, Reply, Saved, names};
use crate::teaching::puzzles::{Ending, Line, Puzzle, PuzzleLog, Theme};
#[cfg(feature = "hydrate")]
use crate::ui::browser::storage::{BrowserStorage, follow};
use crate::ui::progress::view::KeepCommand;
use crate::ui::progress::{KeptProgress, Persistence, Progress};
use crate::ui::{Interactive, Ui};

/// The field with the puzzle's number, and the id of its part of the page.
const PUZZLE: &str = "puzzle";

pub struct Puzzles {
    links: Links,
    /// The number of the day's puzzle.
    today: u32,
    number: u32,
    line: Line,
    /// The theme that Next keeps to.
    theme: Option<Theme>,
    has_given_up: bool,
    blocked: Option<Direction>,
    /// Whether the last move was made on this page, and so is worth animating.
    is_moving: bool,
    /// What a link held in place of a puzzle's number.
    unknown: Option<String>,
    kept: KeptProgress,
}

names! {
    pub enum PuzzleCommand {
        Slide(Direction) = "slide",
        GiveUp = "give-up",
        Again = "again",
        Next = "next",
        Skip = "skip",
        Today = "today",
        /// Keeps to a theme, or stops keeping to it.
        Theme(Theme) = "theme",
        ..Keep(KeepCommand),
    }
}

fn puzzle(number: u32) -> &'static Puzzle {
    Puzzle::numbered(number).expect("a number is checked when it is read")
}

impl Puzzles {
    pub fn open(context: &PageContext, saved: &Fields) -> Puzzles {
        let today = Puzzle::of_day(context.now);
        let mut page = Puzzles {
            links: context.links.clone(),
            today,
            number: today,
            line: Line::new(puzzle(today), &[]),
            theme: None,
            has_given_up: false,
            blocked: None,
            is_moving: false,
            unknown: None,
            kept: KeptProgress::new(Progress::default()),
        };
        page.restore(saved);
        page
    }

    fn log(&self) -> &PuzzleLog {
        &self.kept.puzzles.log
    }

    fn is_finished(&self) -> bool {
        self.has_given_up || self.line.ending().is_some()
    }

    fn is_solved(&self) -> bool {
        !self.has_given_up && self.line.ending().is_some() && self.line.is_faultless()
    }

    /// How the puzzle stands. The choices and the luck are told apart.
    fn status(&self) -> String {
        let left = self.line.puzzle.moves as usize - self.line.choices.len();
        match (self.line.ending(), self.line.is_faultless(), self.blocked) {
            _ if self.has_given_up => "The answer is below. This puzzle will come back.".to_owned(),
            (None, _, Some(way)) => format!("{way} is blocked. Try another move."),
            (None, ..) if self.line.choices.is_empty() => {
                "Find the move with the best chance.".to_owned()
            }
            (None, ..) if left == 1 => "Your move. It is the last.".to_owned(),
            (None, ..) => format!("Your move. You have {left} left."),
            (Some(Ending::Achieved), true, _) => "Solved. Every choice was right.".to_owned(),
            (Some(_), true, _) => {
                "Solved. After that unlucky tile no play succeeds, but every choice was right."
                    .to_owned()
            }
            (Some(Ending::Achieved), false, _) => {
                "You got there, but by luck. This puzzle will come back.".to_owned()
            }
            (Some(Ending::Stuck), false, _) if self.line.board().directions().is_empty() => {
                "The game is over. This puzzle will come back.".to_owned()
            }
            (Some(Ending::Stuck), false, _) => {
                "No play survives from here. This puzzle will come back.".to_owned()
            }
            (Some(Ending::OutOfReach), false, _) => {
                "Too few moves are left to do it. This puzzle will come back.".to_owned()
            }
        }
    }

    fn begin(&mut self, number: u32) -> Reply {
        (self.number, self.line) = (number, Line::new(puzzle(number), &[]));
        (self.has_given_up, self.is_moving, self.unknown) = (false, false, None);
        let say = format!("Puzzle {number}. {}.", self.line.puzzle.task());
        Reply { is_new_start: true, ..Reply::saying(say).going_to(PUZZLE) }
    }

    fn slide(&mut self, way: Direction, entropy: u32) -> Reply {
        if self.is_finished() {
            return Reply::saying(self.status());
        }
        if self.line.play(way, Stream::new(entropy)).is_none() {
            self.blocked = Some(way);
            return Reply::saying(self.status());
        }
        self.is_moving = true;
        let is_solved = self.is_solved();
        if is_solved || !self.line.is_faultless() {
            self.kept.puzzles.record(self.number, is_solved);
        }
        if is_solved {
            self.kept.offer_to_keep();
        }
        let told = self.line.choices.last().map(|it| {
            format!("{} The new {} is at {}.", it.told(), it.outcome.tile, it.outcome.cell)
        });
        Reply::saying(format!("{} {}", told.unwrap_or_default(), self.status()))
    }
}

impl Names for Puzzles {
    type Control = Nameless;
    type Command = PuzzleCommand;
}

impl Saved for Puzzles {
    fn save(&self) -> Fields {
        let mut saved = self.link();
        let mut push = |name, value: String| {
            if !value.is_empty() {
                saved.push(name, &value);
            }
        };
        push("line", self.line.steps().write());
        push("theme", self.theme.write());
        push("blocked", self.blocked.write());
        saved.push_flag("shown", self.has_given_up);
        // Without JavaScript only the address can hold them.
        if self.kept.persistence == Persistence::Unknown && !self.log().is_empty() {
            saved.push("results", &self.log().write());
        }
        saved
    }

    fn link(&self) -> Fields {
        Fields::one(PUZZLE, &self.number.write())
    }

    fn restore(&mut self, saved: &Fields) {
        let number =
            saved.get(PUZZLE).and_then(u32::read).filter(|&it| Puzzle::numbered(it).is_some());
        self.unknown = saved.get(PUZZLE).filter(|_| number.is_none()).map(|it| format!("{it:.20}"));
        self.number = number.unwrap_or(self.today);
        let steps = saved.get("line").filter(|_| self.unknown.is_none()).and_then(Vec::read);
        self.line = Line::new(puzzle(self.number), &steps.unwrap_or_default());
        self.theme = saved.get("theme").and_then(Theme::read);
        self.blocked = saved.get("blocked").and_then(Direction::read);
        (self.has_given_up, self.is_moving) = (saved.is_on("shown"), false);
        if self.kept.persistence == Persistence::Unknown {
            self.kept.puzzles.log =
                saved.get("results").and_then(PuzzleLog::read).unwrap_or_default();
        }
    }
}

impl Model for Puzzles {
    fn value(&self, control: &Nameless) -> Option<String> {
        match *control {}
    }

    fn apply(&mut self, _: &[(Nameless, &str)]) -> Reply {
        Reply::default()
    }

    fn run(&mut self, command: PuzzleCommand, entropy: u32) -> Reply {
        self.blocked = None;
        match command {
            PuzzleCommand::Slide(way) => self.slide(way, entropy),
            PuzzleCommand::GiveUp => {
                if !self.is_finished() {
                    self.has_given_up = true;
                    self.kept.puzzles.record(self.number, false);
                }
                Reply::saying(self.status()).going_to("why")
            }
            PuzzleCommand::Again => self.begin(self.number),
            PuzzleCommand::Today => self.begin(self.today),
            PuzzleCommand::Next => {
                self.kept.close_offer();
                self.begin(self.log().next(self.number, self.theme))
            }
            PuzzleCommand::Skip => self.begin(self.log().next_new(self.number, self.theme)),
            PuzzleCommand::Theme(theme) => {
                self.theme = Some(theme).filter(|_| self.theme != Some(theme));
                self.begin(self.log().next(self.number, self.theme))
            }
            PuzzleCommand::Keep(command) => self.kept.run(command),
        }
    }
}

impl Interactive for Puzzles {
    fn draw(&self, ui: Ui<'_, Puzzles>) -> AnyView {
        view::page(ui, self)
    }

    #[cfg(feature = "hydrate")]
    fn wake(handle: crate::ui::Handle<Puzzles>) {
        use crate::ui::browser::address;

        // A stored page was made on another day.
        if address::is_prerendered() {
            handle.update(|page| {
                page.today = Puzzle::of_day(js_sys::Date::now() as u64);
                page.restore(&address::state());
            });
        }
        follow(handle, |page| {
            page.kept.sync(&mut BrowserStorage::Device, &mut BrowserStorage::Tab)
        });
    }

    #[cfg(feature = "ssr")]
    fn has_problem(&self) -> bool {
        self.unknown.is_some()
    }

    /// The day may change before the form is sent.
    #[cfg(feature = "ssr")]
    fn sent_state(&self, _: Fields) -> Fields {
        self.save()
    }
}
