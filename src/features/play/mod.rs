//! The state machine of the play page: a game, the settings for the next, and its saves.

// The server plays through the form alone: it has no keys, no storage and no requests to make.
#![cfg_attr(not(feature = "hydrate"), allow(dead_code, unused_imports))]

#[cfg(feature = "hydrate")]
mod browser;
mod form;
mod hint;
mod input;
mod names;
mod ranked;
mod ranked_saves;
mod run;
mod save;
mod saved_games;
mod settings;
mod speech;
#[cfg(test)]
mod tests;
mod today;
mod view;

use ranked::{ApiRequest, ApiResponse, RankedRun, Stage, StartRequest};
use run::Run;
pub use save::Save;
use saved_games::SavedGames;
use settings::Settings;

use crate::engine::game::{Opening, Press, Start};
use crate::engine::rules::{Board, Slide};
use crate::features::{Links, PageContext};
use crate::form::{Fields, Problem, Reply, Saved};
use crate::teaching::replay::link;
use crate::ui::job_cache::JobCache;

/// The id of the element around the board.
const GAME: &str = "game";
/// The field with the server's seed for a link that names none.
const FRESH: &str = "fresh";

const LEFT_RUN: &str = "This game is not ranked. Your ranked run is under Saved games.";

/// The last move, for as long as it is worth animating.
struct Motion {
    slide: Slide,
    made_target: bool,
}

pub struct Play {
    links: Links,
    offers_ranked: bool,
    run: Run,
    motion: Option<Motion>,
    /// The best score for these rules and this size.
    best: u64,
    settings: Settings,
    is_arrows_only: bool,
    /// Why the link's game could not be opened.
    fault: Option<Problem>,
    ranked: Option<RankedRun>,
    start_request: StartRequest,
    /// The request that the browser should make next.
    request: Option<ApiRequest>,
    saved_games: SavedGames,
    /// The game's link as of [`Play::settle`]. Writing it takes longer as the game grows.
    shared: String,
    /// Whether only moves have happened since then, so that saving can wait a moment.
    is_mid_play: bool,
    /// The highest score that presses on this page have reached since the best was stored.
    earned: u64,
    /// Whether the game's first moves came in a link, so that its score may be somebody else's.
    is_borrowed: bool,
    /// What the player should know about a change that they did not ask for.
    notice: Option<&'static str>,
    /// The board that a hint was last asked for.
    hinted: Option<Board>,
    hints: JobCache,
    fresh: u32,
    /// In milliseconds since 1970.
    now: u64,
}

impl Play {
    pub fn open(context: &PageContext, saved: &Fields) -> Play {
        let run = Run::new(Start::classic(0));
        let mut play = Play {
            links: context.links.clone(),
            offers_ranked: context.has_leaderboard,
            settings: Settings::new(run.game().rules(), run.game().board().size()),
            shared: String::new(),
            run,
            motion: None,
            best: 0,
            is_arrows_only: false,
            fault: None,
            ranked: None,
            start_request: StartRequest::Open,
            request: None,
            saved_games: SavedGames::default(),
            is_mid_play: false,
            earned: 0,
            is_borrowed: false,
            notice: None,
            hinted: None,
            hints: JobCache::default(),
            fresh: context.seed,
            now: context.now,
        };
        play.restore(saved);
        let mut reports = context.reports();
        play.store_reports(&mut |_| reports.next());
        play
    }

    /// A stored page has the same seed on every visit, so that is replaced.
    fn enter_browser(&mut self, now: u64, entropy: u32, is_stored: bool) {
        if is_stored {
            self.fresh = entropy;
        }
        (self.now, self.saved_games.tab) = (now, entropy);
    }

    fn todays_seed(&self) -> u32 {
        today::seed_of_day(self.now)
    }

    fn has_ended(&self) -> bool {
        self.run.has_ended() || self.ranked.as_ref().is_some_and(|it| it.stage != Stage::Playing)
    }

    /// The score, if it can set a best.
    fn own_score(&self) -> u64 {
        if self.is_borrowed { 0 } else { self.run.game().score() }
    }

    fn can_undo(&self) -> bool {
        self.ranked.is_none() && self.run.game().moves() > 0
    }

    /// Plays one press, and returns what to say about it.
    fn step(&mut self, press: Press) -> String {
        if self.has_ended() {
            // A late key must not talk over the result, or over what became of a ranked run.
            let result = speech::standing(&self.run).filter(|_| self.ranked.is_none());
            return result.unwrap_or_default();
        }
        let had_target = self.run.has_made_target();
        let slide = self.run.press(press);
        let made_target = self.run.has_made_target() && !had_target;
        let mut said = format!("{} is blocked.", press.direction);
        if let Some(slide) = slide {
            said = speech::moved(&slide, &self.run);
            self.motion = Some(Motion { slide, made_target });
            self.earned = self.earned.max(self.own_score());
            self.best = self.best.max(self.earned);
        }
        self.touch();
        self.is_mid_play = !self.run.has_ended();
        if made_target || self.run.has_ended() {
            said.extend(speech::standing(&self.run).map(|standing| format!(" {standing}")));
        }
        if self.run.has_ended() {
            self.send();
        }
        said
    }

    /// Catches up with the moves that [`Play::step`] has played.
    fn settle(&mut self) {
        self.shared = link::write(self.run.record()).to_string();
        self.is_mid_play = false;
    }

    /// Notes that the player has changed the game.
    fn touch(&mut self) {
        self.saved_games.is_unsaved = true;
        self.saved_games.pending = None;
        self.is_mid_play = false;
        self.fault = None;
    }

    /// A game that is under way stays among the saves.
    fn begin(&mut self, start: Start) -> Reply {
        let is_spent = self.has_ended() || self.run.game().moves() == 0;
        let leaves_run = self.ranked.as_ref().is_some_and(|it| it.stage == Stage::Playing);
        self.saved_games.retired = self.saved_games.slot.take().filter(|_| is_spent);
        self.load(Run::new(start));
        self.notice = leaves_run.then_some(LEFT_RUN);
        self.touch();
        let board = speech::rows(&self.run.game().board());
        let reply = Reply::saying(
            format!("New game, seed {}. {board} {}", start.seed, self.notice.unwrap_or(""))
                .trim_end(),
        );
        Reply { is_new_start: true, ..reply.going_to(GAME) }
    }

    /// Replaces the game, and all that belonged to the old one.
    fn load(&mut self, run: Run) {
        let (old, new) = (self.run.record().start, run.record().start);
        let is_dealt = matches!(new.opening, Opening::Dealt(_));
        if !is_dealt || (old.rules, old.opening) != (new.rules, new.opening) {
            (self.best, self.earned) = (0, 0);
        }
        self.settings = Settings::new(new.rules, run.game().board().size());
        (self.motion, self.fault, self.ranked, self.saved_games.slot) = (None, None, None, None);
        self.start_request = StartRequest::Open;
        (self.run, self.is_borrowed, self.notice) = (run, false, None);
    }
}
