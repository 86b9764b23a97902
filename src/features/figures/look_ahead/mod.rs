//! A short look-ahead: the value of every move, and the working for one of them.

mod view;

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::inquiry::Menus;
use crate::engine::analysis::Analysis;
use crate::engine::odds::{Budget, Goal};
use crate::engine::rules::{Board, Direction, Rules, Status};
use crate::engine::words;
use crate::form::wire::Wire;
use crate::form::{Fields, names};
use crate::teaching::jobs::ahead::{AheadQuestion, Node, Working};
use crate::teaching::jobs::words as said;

pub const HORIZONS: RangeInclusive<u32> = 1..=3;
/// About a millisecond of native time, because it is spent while the page is drawn.
const BUDGET: Budget = Budget(500_000);

names! {
    #[derive(Copy)]
    pub enum LookAheadMenu {
        Goal = "goal",
        Horizon = "moves",
        Branch = "branch",
    }
}

#[derive(Clone)]
pub struct LookAhead {
    pub goal: Goal,
    horizon: u32,
    /// With none, the working is that of a best move.
    opened: Option<Direction>,
}

impl LookAhead {
    pub fn question(&self, board: Board, rules: Rules) -> AheadQuestion {
        AheadQuestion { board, rules, goal: self.goal, horizon: self.horizon }
    }

    /// The working, or a sentence on why there is none.
    pub fn working(&self, board: Board, rules: Rules) -> Result<Working, String> {
        if rules.status(&board) != Status::Playing {
            return Err(words::position(&Analysis::new(board, rules)));
        }
        let node =
            Node { root: self.question(board, rules), path: Vec::new(), opened: self.opened };
        node.work_out(BUDGET, Rc::new(drop)).map_err(|_| {
            "That needs more than this figure’s work budget. Ask about fewer moves, or open it in \
             the lab."
                .to_owned()
        })
    }
}

impl Default for LookAhead {
    fn default() -> LookAhead {
        LookAhead { goal: Goal::Survive, horizon: 2, opened: None }
    }
}

impl Menus for LookAhead {
    type Control = LookAheadMenu;

    const CONTROLS: &[LookAheadMenu] =
        &[LookAheadMenu::Goal, LookAheadMenu::Horizon, LookAheadMenu::Branch];

    fn value(&self, menu: LookAheadMenu) -> String {
        match menu {
            LookAheadMenu::Goal => self.goal.write(),
            LookAheadMenu::Horizon => self.horizon.to_string(),
            LookAheadMenu::Branch => self.opened.write(),
        }
    }

    fn choose(&mut self, menu: LookAheadMenu, value: &str) -> Option<()> {
        match menu {
            LookAheadMenu::Goal => self.goal = Wire::read(value)?,
            LookAheadMenu::Horizon => {
                self.horizon = value.parse().ok().filter(|it| HORIZONS.contains(it))?;
            }
            LookAheadMenu::Branch => self.opened = Wire::read(value)?,
        }
        Some(())
    }

    fn summary(&self, board: Board, rules: Rules) -> String {
        match self.working(board, rules) {
            Ok(Working { values, opened, .. }) => format!(
                "{}: {} The working is for {opened}.",
                said::question(&self.question(board, rules)),
                said::best_moves(self.goal, &values),
            ),
            Err(why) => why,
        }
    }

    fn lab_fields(&self) -> Fields {
        let mut fields = Fields::one("tab", "ahead");
        if let Goal::Reach(tile) = self.goal {
            fields.push("goal", "reach");
            fields.push("tile", &tile.write());
        } else {
            fields.push("goal", &self.goal.write());
        }
        fields.push("moves", &self.horizon.to_string());
        fields.push("branch", &self.opened.write());
        fields
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::features::figures::inquiry::Inquiry;
    use crate::form::Form;

    fn open(board: &str) -> Inquiry<LookAhead> {
        Inquiry::new(&Fields::one("board", board)).unwrap()
    }

    #[test]
    fn the_best_move_depends_on_the_goal_and_the_horizon() {
        let mut inquiry = open("16,16,32/8,16,32");
        for (changes, verdict) in [
            (
                "moves=2",
                "Left and Right tie for best, with chance 41/50. This question cannot tell",
            ),
            ("moves=3", "Right is best, with chance 91/1000."),
            ("goal=points&moves=1", "Up and Down tie for best, with 96 points."),
            ("moves=4", "Up and Down tie for best, with 96 points."),
            ("goal=64", "reaching 64 within 1 move: Up and Down tie"),
        ] {
            let said = inquiry.edit(&Fields::parse(changes)).say;
            assert!(said.contains(verdict), "{changes}: {said}");
        }
        assert!(inquiry.press("branch-down", 0).say.ends_with("The working is for Down."));
        assert!(inquiry.lab_link().contains("tab=ahead&goal=reach&tile=64&moves=1&branch=down"));
    }

    #[test]
    fn it_says_why_there_is_no_answer() {
        let menus = LookAhead { goal: Goal::Points, horizon: 3, opened: None };
        let working = |board: &str| menus.working(board.parse().unwrap(), Rules::CLASSIC);
        let roomy = "2,0,0,0,0,0/0,8,0,0,0,0/0,0,4,0,0,0/0,0,0,2,0,0/0,0,0,0,8,0/0,0,0,0,0,0";
        for (board, why) in [("2,4/4,2", "Game over"), ("0,0/0,0", "empty"), (roomy, "work budget")]
        {
            assert!(working(board).unwrap_err().contains(why), "{board}");
        }
        assert!(working("0,2,0/0,0,0").is_ok());
    }
}
