//! Which move is best: exactly on a board that can be solved, and otherwise as an opinion.

use serde::{Deserialize, Serialize};

use super::reasons::Standing;
use crate::engine::notation::list;
use crate::engine::rules::{Board, ByDirection, Direction, Directions, Rules};
use crate::engine::simulation::coach::{Coach, Work};
use crate::engine::solver::{Objective, perfect_play};
use crate::form::wire;
use crate::teaching::jobs::ahead::Values;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AdviceQuestion {
    #[serde(with = "wire")]
    pub board: Board,
    #[serde(with = "wire")]
    pub rules: Rules,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Advice {
    /// The expected points to the end of the game, under perfect play.
    Exact(#[serde(with = "wire")] Values),
    Opinion {
        /// How far each move is rated below the best.
        #[serde(with = "wire")]
        shortfalls: ByDirection<Option<u32>>,
        /// How far the coach looked.
        moves: u32,
        is_full_budget: bool,
    },
}

/// A move beside the best. An opinion is shown only as one of these, never as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    Close,
    Worse,
    MuchWorse,
}

impl Grade {
    pub fn of_shortfall(shortfall: u32) -> Grade {
        match shortfall {
            0 => Grade::Best,
            1..4_000 => Grade::Close,
            4_000..40_000 => Grade::Worse,
            _ => Grade::MuchWorse,
        }
    }

    /// Its name in JSON and styles, and its label.
    pub const fn names(self) -> (&'static str, &'static str) {
        match self {
            Grade::Best => ("best", "Best"),
            Grade::Close => ("close", "Nearly as good"),
            Grade::Worse => ("worse", "Worse"),
            Grade::MuchWorse => ("much-worse", "Much worse"),
        }
    }
}

impl AdviceQuestion {
    /// Enough for a first answer that feels instant.
    pub const GLANCE: Work = Work(30_000);
    /// What the command and a browser spend.
    pub const FULL: Work = Work(1_500_000);

    pub fn answer(&self, budget: Work) -> Advice {
        if let Ok(values) = perfect_play(&self.board, self.rules, Objective::Score) {
            return Advice::Exact(values);
        }
        let opinion = Coach::new(self.rules).opinion(&self.board, budget);
        let is_full_budget = budget >= AdviceQuestion::FULL;
        Advice::Opinion { shortfalls: opinion.shortfalls, moves: opinion.moves, is_full_budget }
    }
}

impl Advice {
    /// `None` for a blocked move.
    pub fn grade(&self, way: Direction) -> Option<Grade> {
        match self {
            Advice::Opinion { shortfalls, .. } => shortfalls[way].map(Grade::of_shortfall),
            Advice::Exact(values) => values[way].as_ref().map(|value| {
                if values.best().0 == Some(value) { Grade::Best } else { Grade::Worse }
            }),
        }
    }

    pub fn best(&self) -> Directions {
        Directions::matching(|way| self.grade(way) == Some(Grade::Best))
    }

    pub fn standing_of(&self, way: Direction) -> Standing {
        let best = self.best();
        best.iter().next().filter(|_| !best.contains(way)).map_or(Standing::Best, Standing::Below)
    }

    pub fn verdict(&self) -> String {
        let names = list(self.best().iter());
        match (self, self.best().len()) {
            (_, 0) => "There is no move.".to_owned(),
            (Advice::Exact(_), 1) => format!("For the most points, perfect play is {names}."),
            (Advice::Exact(_), _) => format!("{names} are equally good under perfect play."),
            (Advice::Opinion { .. }, 1) => format!("The coach would play {names}."),
            (Advice::Opinion { .. }, _) => format!("The coach rates {names} alike."),
        }
    }

    /// What kind of claim the verdict is.
    pub fn caveat(&self) -> String {
        match self {
            Advice::Exact(_) => {
                "This is exact: the board is small enough to solve for the most points.".to_owned()
            }
            Advice::Opinion { moves, .. } => format!(
                "The ranking is an opinion. The coach looked up to {moves} moves ahead, and then \
                 judged by rules of thumb. The facts about each move are exact."
            ),
        }
    }
}
