//! One game, from an empty board to its end.

use super::coach::Coach;
use super::packed::Packed;
use super::position::Position;
use super::seeds::{self, Die};
use super::{Simulation, choice};
use crate::engine::game::{FourRule, Stream};
use crate::engine::rules::{Board, Tile};

/// How one game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct GameResult {
    /// The points earned.
    pub score: u64,
    /// The moves made. Each changed the board.
    pub moves: u64,
    /// The largest tile at the end.
    pub max_tile: Tile,
}

impl Simulation {
    /// Plays the game numbered `index` until it is stuck, or won under rules that end there.
    ///
    /// That game has the same stream of spawns under every policy, so races are paired. There are
    /// 2³² games, and then the numbers wrap round.
    pub fn game(&self, index: u64) -> GameResult {
        let mut game = Game::new(self, index);
        let board = game.opening();
        let end = game.finish(board);
        game.result(&end)
    }
}

/// A game in progress. Its board is kept apart, since it can change representation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Simulation,
    spawns: Stream,
    die: Die,
    score: u64,
    moves: u64,
}

impl Game {
    pub fn new(setup: &Simulation, index: u64) -> Game {
        let (spawns, die) = seeds::for_game(setup.seed, index);
        Game { setup: *setup, spawns, die, score: 0, moves: 0 }
    }

    /// An empty board after two spawns.
    pub fn opening(&mut self) -> Board {
        (0..2).fold(Board::empty(self.setup.size), |board, _| {
            let spawn = self.spawns.spawn(&board, self.setup.rules);
            spawn.map_or(board, |(cell, tile)| board.with(cell, Some(tile)))
        })
    }

    /// Plays to the end: packed for as long as that is sure to be right, then plain.
    pub fn finish(&mut self, mut board: Board) -> Board {
        while let Some(packed) = Packed::new(&board) {
            // A move adds at most 4 to the sum, and so does the spawn that expectimax imagines.
            let safe_moves = (Packed::SUM_LIMIT - 1 - board.tile_sum()) / 4;
            if safe_moves == 0 {
                break;
            }
            let limit = self.moves + safe_moves;
            board = self.play_until(packed, limit).plain();
            if self.moves < limit {
                return board;
            }
        }
        self.play_until(board, u64::MAX)
    }

    /// Plays until the game ends or has had `move_limit` moves.
    pub fn play_until<P: Position>(&mut self, mut board: P, move_limit: u64) -> P {
        let Simulation { policy, rules, .. } = self.setup;
        let (fours, mut coach) = (FourRule::of(rules), Coach::new(rules));
        while self.moves < move_limit
            && !board.is_won(rules)
            && let Some((after, points)) =
                choice::slide(policy, board, rules, &mut self.die, &mut coach)
        {
            self.score += points;
            self.moves += 1;
            if after.is_won(rules) {
                return after;
            }
            let (gap, tile) = self.spawns.spawn_among(after.gap_count(), fours);
            board = after.placed(gap, tile);
        }
        board
    }

    pub fn result(&self, end: &Board) -> GameResult {
        let max_tile = end.max_tile().unwrap_or(Tile::TWO);
        GameResult { score: self.score, moves: self.moves, max_tile }
    }
}
