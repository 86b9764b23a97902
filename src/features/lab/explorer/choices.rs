//! What the controls of the other tabs hold, and what that means.

use super::names::{ExplorerControl as Control, GoalKind, Tab};
use crate::engine::analysis::{Claim, Event};
use crate::engine::notation::{read_cell, read_count, read_seed};
use crate::engine::odds::{Goal, MAX_HORIZON};
use crate::engine::rules::{Board, Direction, Rules, Tile};
use crate::engine::simulation::Policy;
use crate::form::wire::Wire;
use crate::form::{Fields, Problem, Sheet, Typed};
use crate::teaching::jobs::ahead::TreeStep;
use crate::teaching::jobs::draws::{Draws, Experiment};
use crate::teaching::jobs::race::Race;

/// How many levels of the tree can be opened.
pub const MAX_DEPTH: usize = 30;

/// The value and label of each number of games that a race can have.
pub const GAMES: [(&str, &str); 4] =
    [("30", "30"), ("100", "100"), ("1000", "1,000"), ("10000", "10,000")];

/// The most that any control holds, in characters. The deepest path is shorter.
const MAX_CHARS: usize = 1_000;

/// A default that depends on the board.
const FROM_BOARD: &str = "auto";

fn default_of(control: Control) -> &'static str {
    match control {
        Control::Tab => "move",
        Control::Goal => "survive",
        Control::Tile | Control::Perfect => FROM_BOARD,
        Control::Moves => "3",
        Control::Path | Control::Branch | Control::Then | Control::Given => "",
        Control::Event => "stuck",
        Control::Drawn => "0",
        Control::Seed => "1",
        Control::First => "random",
        Control::Second => "greedy",
        Control::Games => "100",
    }
}

/// A menu takes only its own values. A text field takes anything, and complains when read.
fn accepts(control: Control, text: &str) -> bool {
    let length = text.chars().count();
    length <= MAX_CHARS
        && match control {
            Control::Tab => is::<Tab>(text),
            Control::Goal => is::<GoalKind>(text),
            Control::Tile | Control::Moves | Control::Seed => length <= Sheet::MAX_CHARS,
            Control::Path => {
                Vec::<TreeStep>::read(text).is_some_and(|path| path.len() <= MAX_DEPTH)
            }
            Control::Branch | Control::Then => is::<Option<Direction>>(text),
            Control::Perfect => is::<Tile>(text),
            Control::Event => is::<Claim>(text),
            Control::Given => is::<Option<Claim>>(text),
            Control::Drawn => u32::read(text).is_some_and(|drawn| drawn <= Draws::MAX_TRIALS),
            Control::First | Control::Second => is::<Policy>(text),
            Control::Games => GAMES.iter().any(|(games, _)| *games == text),
        }
}

fn is<T: Wire>(text: &str) -> bool {
    T::read(text).is_some()
}

/// The controls that differ from their defaults.
#[derive(Clone, Debug)]
pub struct Choices(Typed<Control>);

impl Choices {
    pub fn set(&mut self, control: Control, value: &str) {
        if accepts(control, value) {
            // A seed that was asked for is kept, also the usual one: see `Explorer::run`.
            match value == default_of(control) && control != Control::Seed {
                true => self.reset(control),
                false => self.0.set(control, value),
            }
        }
    }

    pub fn reset(&mut self, control: Control) {
        self.0.unset(&control);
    }

    pub fn value(&self, control: Control, board: Option<Board>) -> String {
        let held = self.held(control);
        match (control, board) {
            (Control::Tile, Some(board)) if held == FROM_BOARD => next_tile(&board).write(),
            (Control::Perfect, Some(board)) => self.perfect_tile(&board).write(),
            (Control::Event | Control::Given, _) => self.claim(control).write(),
            _ => held.to_owned(),
        }
    }

    pub fn save(&self, saved: &mut Fields) {
        saved.append(&self.0.fields());
    }

    pub fn restore(saved: &Fields) -> Choices {
        let mut choices = Choices(Typed::new(MAX_CHARS));
        saved.named().into_iter().for_each(|(control, value)| choices.set(control, value));
        choices
    }

    pub fn damaged(saved: &Fields) -> Option<Control> {
        let damaged =
            |(name, value)| Control::read(name).filter(|&control| !accepts(control, value));
        saved.latest().filter_map(damaged).min()
    }

    pub fn read<T: Wire>(&self, control: Control) -> Option<T> {
        T::read(self.held(control))
    }

    pub fn tab(&self) -> Tab {
        self.read(Control::Tab).unwrap_or(Tab::Move)
    }

    pub fn goal_kind(&self) -> GoalKind {
        self.read(Control::Goal).unwrap_or(GoalKind::Survive)
    }

    pub fn goal(&self, board: &Board) -> Result<Goal, Problem> {
        match (self.goal_kind(), self.held(Control::Tile)) {
            (GoalKind::Survive, _) => Ok(Goal::Survive),
            (GoalKind::Points, _) => Ok(Goal::Points),
            (GoalKind::Reach, FROM_BOARD) => Ok(Goal::Reach(next_tile(board))),
            (GoalKind::Reach, typed) => match read_cell(typed) {
                Ok(Some(tile)) => Ok(Goal::Reach(tile)),
                Ok(None) => Err(Problem::at(&Control::Tile, "Tile: enter one, such as 128.")),
                Err(error) => Err(Problem::at(&Control::Tile, format!("Tile: {error}."))),
            },
        }
    }

    pub fn horizon(&self) -> Result<u32, Problem> {
        let moves = read_count(self.held(Control::Moves)).ok();
        let moves = moves.and_then(|moves| u32::try_from(moves).ok());
        moves.filter(|moves| (1..=MAX_HORIZON).contains(moves)).ok_or_else(|| {
            Problem::at(
                &Control::Moves,
                format!("Moves: enter a whole number from 1 to {MAX_HORIZON}."),
            )
        })
    }

    pub fn seed(&self) -> Result<u32, Problem> {
        read_seed(self.held(Control::Seed)).map_err(|why| Problem::at(&Control::Seed, why))
    }

    pub fn names_seed(&self) -> bool {
        self.0.held(&Control::Seed).is_some()
    }

    pub fn path(&self) -> Vec<TreeStep> {
        self.read(Control::Path).unwrap_or_default()
    }

    /// By default a tile that perfect play reaches often but not always.
    pub fn perfect_tile(&self, board: &Board) -> Tile {
        self.read(Control::Perfect)
            .unwrap_or(next_tile(board).max(Tile::power(board.size().area() as u8)))
    }

    pub fn experiment(&self, board: Board, rules: Rules, first: Direction) -> Experiment {
        let event = self.claim(Control::Event).unwrap_or(Event::Stuck.after_first());
        Experiment {
            board,
            rules,
            first,
            second: self.read(Control::Then),
            event,
            given: self.claim(Control::Given),
        }
    }

    pub fn drawn(&self) -> u32 {
        self.read(Control::Drawn).unwrap_or(0)
    }

    pub fn games(&self) -> u32 {
        self.read(Control::Games).unwrap_or(0)
    }

    pub fn policies(&self) -> Vec<Policy> {
        [Control::First, Control::Second]
            .map(|control| {
                self.read(control)
                    .filter(|it| Race::POLICIES.contains(it))
                    .unwrap_or(Policy::Random)
            })
            .into()
    }

    fn held(&self, control: Control) -> &str {
        self.0.held(&control).unwrap_or(default_of(control))
    }

    /// With no second move, every claim is about the first spawn.
    fn claim(&self, control: Control) -> Option<Claim> {
        let claim: Claim = self.read(control)?;
        Some(Claim {
            is_second: claim.is_second && self.read::<Direction>(Control::Then).is_some(),
            ..claim
        })
    }
}

/// Twice the largest tile.
fn next_tile(board: &Board) -> Tile {
    board.max_tile().map_or(Tile::FOUR, Tile::doubled).min(Tile::MAX)
}
