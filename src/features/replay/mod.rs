//! The state machine of the replay page: a game, a position in it, and its review.

mod autoplay;
#[cfg(feature = "hydrate")]
mod browser;
mod coaching;
mod entry;
mod form;
mod names;
#[cfg(test)]
mod tests;
mod view;

use std::sync::OnceLock;

use autoplay::{Autoplay, SPEEDS};

use crate::engine::game::{Opening, Press, Record, Start, direction_of};
use crate::engine::odds::{Budget, Goal};
use crate::engine::rules::Board;
use crate::features::{Links, Page, PageContext};
use crate::form::{Fields, Problem, Saved, position_link, upload};
use crate::teaching::coach::review::CoachReview;
use crate::teaching::effort::{self, Effort};
use crate::teaching::exercise::{Ask, BoardQuestion};
use crate::teaching::replay::review::{Review, ReviewedMove, USUAL_HORIZON};
use crate::teaching::replay::timeline::Timeline;
use crate::teaching::replay::{file, link};
use coaching::Retry;
use entry::Entry;
use names::{EntryControl, ViewerControl};

/// The ids of the page's parts.
const PLAYER: &str = "player";
const REVIEW: &str = "review";
const COACH: &str = "coach";

/// How many poor choices are listed at first, and how many at most.
const LISTED: std::ops::RangeInclusive<usize> = 6..=120;
/// A review is made while the page is drawn, so it gets a few hundredths of a second.
const BUDGET: Budget = Budget(25_000_000);

const CARRIED_PRESSES: usize = 20_000;

const EXAMPLE_SEED: u32 = 42;
const EXAMPLE: &str = "LDLDLDDLLDDLLDDDDLLDDLDDDLLDLLLLDLDDLLDLLLLDDLDLDLLRDLDDLDLDLRDLLDDDLLRDDLDLLLLDLRLLDLRLRLDLDDDLDDLLLDDLDLLDLRLDLLLLLLLLDLLRDDDDLLLRLLDDDLDDLDLDDLRDD";

pub struct Viewer {
    links: Links,
    /// `None` if the page was opened with a link that cannot be read.
    game: Option<Loaded>,
    entry: Entry,
    problem: Option<Problem>,
    /// Whether the game came from a log that did not name its seed.
    is_seed_assumed: bool,
    position: usize,
    /// Whether the position was reached by one step forward, which can be shown as a slide.
    is_stepped: bool,
    autoplay: Autoplay,
    is_reviewing: bool,
    horizon: u32,
    listed: usize,
    retry: Option<Retry>,
    /// Why the browser could not run the coach.
    coach_fault: Option<String>,
}

/// A game, and all that is worked out once for it.
struct Loaded {
    timeline: Timeline,
    is_example: bool,
    link: Fields,
    /// What the controls hold until they are edited.
    entry: Entry,
    review: OnceLock<Review>,
    coached: OnceLock<CoachReview>,
}

fn example() -> Record {
    let presses = EXAMPLE.chars().filter_map(direction_of).map(Press::from).collect();
    Record { start: Start::classic(EXAMPLE_SEED), presses }
}

impl Viewer {
    pub fn open(context: &PageContext, saved: &Fields) -> Viewer {
        let mut viewer = Viewer {
            links: context.links.clone(),
            game: None,
            entry: Entry::read(&Fields::default()),
            problem: None,
            is_seed_assumed: false,
            position: 0,
            is_stepped: false,
            autoplay: Autoplay::default(),
            is_reviewing: false,
            horizon: USUAL_HORIZON,
            listed: *LISTED.start(),
            retry: None,
            coach_fault: None,
        };
        viewer.restore(saved);
        let mut reports = context.reports();
        viewer.store_reports(&mut |_| reports.next());
        viewer
    }

    /// The last position.
    fn length(&self) -> usize {
        self.game.as_ref().map_or(0, |game| game.timeline.length())
    }

    /// The review, if it is open. It is made when it is first asked for.
    fn review(&self) -> Option<&Review> {
        let game = self.game.as_ref().filter(|_| self.is_reviewing && effort::ask(Effort::Long))?;
        Some(game.review.get_or_init(|| Review::new(&game.timeline, self.horizon, BUDGET)))
    }

    /// What led to the position.
    fn told(&self) -> String {
        let Some(Loaded { timeline, .. }) = &self.game else { return String::new() };
        match (timeline.step_to(self.position), timeline.record().start.opening) {
            (Some(step), _) => step.told(),
            (None, Opening::Dealt(_)) => "The start: two tiles appear on an empty board.".into(),
            (None, Opening::Given(_)) => "The start: this board was given, with no draws.".into(),
        }
    }

    /// Whether its link is short enough for mail, chats and servers to pass on.
    fn is_shareable(&self) -> bool {
        let length = |game: &Loaded| game.link.iter().map(|(_, value)| value.len()).sum::<usize>();
        self.game.as_ref().is_some_and(|game| length(game) < crate::teaching::sets::link::MAX_CHARS)
    }

    fn lab_url(&self, board: Board) -> String {
        self.links.with(Page::Lab, &self.position_fields(board))
    }

    /// The game as it stood at `position`, with its score and its stream. Late in a very long game
    /// that would be too long a link, so only `board` is carried over.
    fn play_url(&self, position: usize, board: Board) -> String {
        let so_far = self.record().filter(|_| position <= CARRIED_PRESSES).map(|record| {
            link::write(&Record { start: record.start, presses: record.presses[..position].into() })
        });
        let is_short =
            |link: &Fields| link.to_string().len() < crate::teaching::sets::link::MAX_CHARS;
        let game = so_far.filter(is_short).unwrap_or_else(|| self.position_fields(board));
        self.links.with(Page::Play, &game)
    }

    /// The lab at the look-ahead that judged `turn`.
    fn look_ahead_url(&self, turn: &ReviewedMove) -> String {
        let (lab, way, moves) = (self.lab_url(turn.board), turn.played.name(), turn.odds.horizon);
        format!("{lab}&dir={way}&tab=ahead&goal=survive&moves={moves}#results")
    }

    /// Practice and the builder, each with a question that asks for the best move in place of `turn`.
    fn question_urls(&self, turn: &ReviewedMove) -> Option<[String; 2]> {
        let rules = self.game.as_ref()?.timeline.end().rules();
        let ask = Ask::BestMove { goal: Goal::Survive, moves: turn.odds.horizon };
        let question = BoardQuestion { ask, board: turn.board, rules }.to_fields();
        let mut adding = Fields::default();
        adding.push_flag("add", true);
        adding.append(&question);
        Some([self.links.with(Page::Practice, &question), self.links.with(Page::Builder, &adding)])
    }

    fn position_fields(&self, board: Board) -> Fields {
        self.record().map(|record| position_link(board, record.start.rules)).unwrap_or_default()
    }

    /// Shows the game from its start, or keeps the current one and says what is wrong.
    fn show_game(&mut self, record: Result<Record, Problem>) {
        self.problem = record.and_then(|record| self.load(record)).err();
    }

    fn load(&mut self, record: Record) -> Result<(), Problem> {
        if self.record() != Some(&record) {
            link::ask_to_replay(&record.presses)?;
            let (link, entry) = (link::write(&record), Entry::of(&record));
            let is_example = record == example();
            let timeline = Timeline::new(record)
                .map_err(|why| Problem::at(&EntryControl::Moves, format!("Moves, {why}.")))?;
            self.game = Some(Loaded {
                timeline,
                is_example,
                link,
                entry,
                review: OnceLock::new(),
                coached: OnceLock::new(),
            });
        }
        if let Some(game) = &self.game {
            self.entry = game.entry.clone();
        }
        (self.is_seed_assumed, self.listed) = (false, *LISTED.start());
        (self.retry, self.coach_fault) = (None, None);
        self.go_to(0);
        Ok(())
    }

    fn open_file(&mut self, chosen: &str) {
        let (text, refusals) = upload::read(chosen);
        let contents = match refusals.into_iter().next() {
            Some(refusal) => Err(refusal),
            None => file::read(&text).map_err(|why| format!("The log cannot be read: {why}.")),
        };
        let is_bare = contents.as_ref().is_ok_and(|it| it.start.get("seed").is_none());
        let contents = contents.map_err(|why| Problem::at(&ViewerControl::Log, why));
        self.show_game(contents.and_then(|contents| self.entry.complete(contents)));
        self.is_seed_assumed = is_bare && self.problem.is_none();
    }

    fn record(&self) -> Option<&Record> {
        self.game.as_ref().map(|game| game.timeline.record())
    }

    fn is_edited(&self) -> bool {
        self.game.as_ref().is_none_or(|game| game.entry != self.entry)
    }

    /// Moving by hand also pauses.
    fn go_to(&mut self, position: usize) {
        let position = position.min(self.length());
        self.is_stepped = position == self.position + 1;
        (self.position, self.autoplay.is_on) = (position, false);
    }

    fn look_ahead(&mut self, horizon: u32) {
        if let Some(game) = self.game.as_mut().filter(|_| horizon != self.horizon) {
            game.review.take();
        }
        self.horizon = horizon;
    }
}

/// Whether a field of a link says how to show a game, and not which game it is.
#[cfg(feature = "ssr")]
pub fn is_about_view(field: &str) -> bool {
    use crate::form::wire::Wire;
    use names::ViewerControl::{self, Horizon, Position, Speed};
    field == REVIEW || matches!(ViewerControl::read(field), Some(Horizon | Position | Speed))
}
