//! Positions from real play in which the exact look-ahead proves one move clearly best.

#[cfg(feature = "ssr")]
pub mod find;
mod line;
mod log;
#[cfg(feature = "ssr")]
mod proof;
#[cfg(test)]
mod tests;

pub use line::{Choice, Ending, Line};
pub use log::PuzzleLog;

use std::fmt;
use std::sync::LazyLock;

use super::jobs::ahead::AheadQuestion;
use crate::engine::odds::{Budget, Goal};
use crate::engine::rules::{Board, Rules};
use crate::form::names;
use crate::form::wire::Wire;
use crate::teaching::exercise::Level;

/// A puzzle's number is its line, from 1. Links and progress hold numbers, so lines are only added.
static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    include_str!("../../../lessons/data/puzzles.txt").lines().map_while(Puzzle::read).collect()
});

/// A page works a puzzle out as it draws it, so each is proved within a few milliseconds.
const BUDGET: Budget = Budget(2_000_000);

names! {
    #[derive(Copy)]
    pub enum Theme {
        MostPoints = "most-points",
        SafeForNow = "safe-for-now",
        LeaveCorner = "leave-corner",
        Wait = "wait",
        Chain = "chain",
    }
}

impl Theme {
    pub const ALL: [Theme; 5] =
        [Theme::MostPoints, Theme::SafeForNow, Theme::LeaveCorner, Theme::Wait, Theme::Chain];

    /// Its title, and what its puzzles have in common.
    pub const fn words(self) -> (&'static str, &'static str) {
        match self {
            Theme::MostPoints => (
                "The most points loses",
                "The move that earns most now is not the one that survives best.",
            ),
            Theme::SafeForNow => (
                "Safe now, stuck later",
                "Another move is just as safe for one turn. The difference shows after that.",
            ),
            Theme::LeaveCorner => {
                ("Give up the corner", "For this goal, the largest tile has to leave its corner.")
            }
            Theme::Wait => {
                ("Wait to merge", "Another move earns more now, but the best one sets up the tile.")
            }
            Theme::Chain => ("Start the chain", "Each merge has to set up the next."),
        }
    }
}

/// Every puzzle is played under the classic rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub board: Board,
    pub goal: Goal,
    pub moves: u32,
    pub theme: Theme,
    pub level: Level,
}

impl Puzzle {
    /// Each with its number.
    pub fn all() -> impl Iterator<Item = (u32, &'static Puzzle)> + Clone {
        (1..).zip(ALL.iter())
    }

    pub fn numbered(number: u32) -> Option<&'static Puzzle> {
        ALL.get(number.checked_sub(1)? as usize)
    }

    /// The number of the puzzle for the day in UTC. `now` is in milliseconds since 1970.
    pub fn of_day(now: u64) -> u32 {
        // A prime, so that every puzzle has its day, and neighbours in the file are far apart.
        const STRIDE: u64 = 1009;
        (now / 86_400_000 * STRIDE % ALL.len().max(1) as u64) as u32 + 1
    }

    pub fn question(&self) -> AheadQuestion {
        AheadQuestion {
            board: self.board,
            rules: Rules::CLASSIC,
            goal: self.goal,
            horizon: self.moves,
        }
    }

    pub fn task(&self) -> String {
        match self.goal {
            Goal::Reach(tile) => format!("Make {tile} within {} moves", self.moves),
            Goal::Survive | Goal::Points => format!("Survive {} moves", self.moves),
        }
    }

    fn read(line: &str) -> Option<Puzzle> {
        let [board, goal, moves, theme, level] = Vec::from_iter(line.split(' '))[..] else {
            return None;
        };
        Some(Puzzle {
            board: Board::read(board)?,
            goal: Goal::read(goal)?,
            moves: u32::read(moves)?,
            theme: Theme::read(theme)?,
            level: Level::ALL.into_iter().find(|it| it.name() == level)?,
        })
    }
}

/// Its line in the file.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Puzzle { board, goal, moves, theme, level } = self;
        write!(f, "{board} {} {moves} {} {}", goal.write(), theme.write(), level.name())
    }
}
