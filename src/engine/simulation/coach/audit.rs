//! The coach beside perfect play, over every game that it can play on a small board.

use std::collections::HashMap;

use super::super::position::Position;
use super::Coach;
use crate::engine::rules::{Board, Direction, Rules, Size};

/// Two moves whose values differ by less than this are equally good.
const TIE: f64 = 1e-9;

/// What is expected in one game. Each way that the tiles can fall counts by its chance.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Audit {
    pub score: f64,
    /// The turns at which some move was worse than another.
    pub choices: f64,
    /// Those at which the coach played a perfect move.
    pub agreements: f64,
}

struct Auditor {
    rules: Rules,
    coach: Coach,
    perfect: HashMap<Board, f64>,
    coached: HashMap<Board, Audit>,
}

impl Audit {
    /// It visits every position, so `size` must be one that is solved exactly.
    pub fn of(size: Size, rules: Rules) -> Audit {
        let (perfect, coached) = Default::default();
        let mut auditor = Auditor { rules, coach: Coach::new(rules), perfect, coached };
        let mut whole = Audit::default();
        for (first, chance) in spawns(Board::empty(size), rules) {
            whole.add(auditor.before_spawn(first), chance);
        }
        whole
    }

    fn add(&mut self, other: Audit, chance: f64) {
        self.score += chance * other.score;
        self.choices += chance * other.choices;
        self.agreements += chance * other.agreements;
    }
}

/// Each board that a new tile can leave, with its chance. A won round takes no tile.
fn spawns(board: Board, rules: Rules) -> impl Iterator<Item = (Board, f64)> {
    let ways = f64::from(board.gap_count()) * f64::from(rules.total_weight());
    rules.spawn_weights().filter(move |_| !board.is_won(rules)).flat_map(move |(tile, weight)| {
        board.placements(tile).map(move |next| (next, f64::from(weight) / ways))
    })
}

impl Auditor {
    fn before_spawn(&mut self, board: Board) -> Audit {
        let mut mean = Audit::default();
        for (next, chance) in spawns(board, self.rules) {
            mean.add(self.coached_from(next), chance);
        }
        mean
    }

    fn coached_from(&mut self, board: Board) -> Audit {
        if let Some(&known) = self.coached.get(&board) {
            return known;
        }
        let played = self.coach.choose(&board).filter(|_| !board.is_won(self.rules));
        let Some(played) = played else { return Audit::default() };
        let (best, own) = (self.perfect_from(board), self.perfect_move(board, played));
        let is_choice =
            board.directions().iter().any(|it| self.perfect_move(board, it) < best - TIE);
        let (after, points) = board.slides()[played as usize];
        let mut audit = self.before_spawn(after);
        audit.score += points as f64;
        audit.choices += f64::from(is_choice);
        audit.agreements += f64::from(is_choice && own >= best - TIE);
        self.coached.insert(board, audit);
        audit
    }

    fn perfect_from(&mut self, board: Board) -> f64 {
        if let Some(&known) = self.perfect.get(&board) {
            return known;
        }
        let rules = self.rules;
        let moves = board.directions().iter().filter(|_| !board.is_won(rules));
        let best = moves.map(|way| self.perfect_move(board, way)).fold(0.0, f64::max);
        self.perfect.insert(board, best);
        best
    }

    fn perfect_move(&mut self, board: Board, way: Direction) -> f64 {
        let (after, points) = board.slides()[way as usize];
        let later =
            spawns(after, self.rules).map(|(next, chance)| chance * self.perfect_from(next));
        points as f64 + later.sum::<f64>()
    }
}
