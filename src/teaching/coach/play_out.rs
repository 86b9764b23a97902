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

/// Plays `first`, and then as the coach would. Each new tile has the likelier value.
pub fn with_worst_luck(board: Board, rules: Rules, first: Direction) -> Vec<Turn> {
    let (mut coach, mut turns, mut next) = (Coach::new(rules), Vec::new(), Some((board, first)));
    while let Some((board, way)) = next.take().filter(|_| turns.len() < TURNS) {
        let played = Move::new(&board, way, rules);
        let outcomes = played.ledger().outcomes();
        let likeliest = outcomes.iter().map(|it| &it.chance).max();
        let rated = |outcome: &Outcome| {
            let (board, is_lost) = (outcome.board, outcome.status == Status::Over);
            (Turn { way, board, new_tile: outcome.cell, is_lost }, coach.opinion(&board, WORK))
        };
        let all = outcomes.iter().filter(|it| Some(&it.chance) == likeliest).map(rated);
        let Some((turn, opinion)) = all.max_by_key(|(turn, it)| (turn.is_lost, it.trouble)) else {
            break;
        };
        turns.push(turn);
        next = opinion.best().iter().next().map(|way| (turn.board, way));
    }
    turns
}
