//! What a move exposes a player to: a few turns in which each new tile lands where it hurts most.

use crate::engine::analysis::{Move, Outcome};
use crate::engine::rules::{Board, Cell, Direction, Rules, Status};
use crate::engine::simulation::coach::{Coach, Work};

const TURNS: usize = 4;
/// Every gap is tried at each turn, as a page is drawn.
const WORK: Work = Work(1_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub way: Direction,
    /// With the new tile.
    pub board: Board,
    pub new_tile: Cell,
    pub is_lost: bool,
}

impl Turn {
    pub fn new(way: Direction, outcome: &Outcome) -> Turn {
        let is_lost = outcome.status == Status::Over;
        Turn { way, board: outcome.board, new_tile: outcome.cell, is_lost }
    }
}

/// Plays `first`, and then as the coach would.
pub fn with_worst_luck(board: Board, rules: Rules, first: Direction) -> Vec<Turn> {
    let (mut coach, mut turns, mut next) = (Coach::new(rules), Vec::new(), Some((board, first)));
    while let Some((board, way)) = next.take().filter(|_| turns.len() < TURNS) {
        let played = Move::new(&board, way, rules);
        let rated =
            |outcome: &Outcome| (Turn::new(way, outcome), coach.opinion(&outcome.board, WORK));
        let all = played.ledger().outcomes().iter().map(rated);
        let Some((turn, opinion)) = all.max_by_key(|(turn, it)| (turn.is_lost, it.trouble)) else {
            break;
        };
        turns.push(turn);
        next = opinion.best().iter().next().map(|way| (turn.board, way));
    }
    turns
}
