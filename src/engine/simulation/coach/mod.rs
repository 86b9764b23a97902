//! The coach: a deep expectimax search that rates the boards at its horizon by rules of thumb.
//!
//! Its results are opinions, in units that mean nothing outside it. It counts work and computes
//! in whole numbers, so a board and a budget give the same opinion on every machine.

mod audit;
mod replies;
mod search;
mod table;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod weights;

pub use audit::Audit;

use super::packed::Packed;
use crate::engine::rules::{Board, ByDirection, Direction, Directions, Rules};
use replies::Searchable;
use search::{MAX_DEPTH, Search};
use table::Table;

/// A unit is one new tile tried on a packed board, which takes about 20 ns of native time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Work(pub u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opinion {
    /// How far each move is rated below the best. A blocked move has none.
    pub shortfalls: ByDirection<Option<u32>>,
    /// How far the best move's outlook is below that of a tidy board with the same tiles.
    pub trouble: u32,
    /// How many moves it looked ahead along the likeliest lines, the first included.
    pub moves: u32,
}

impl Opinion {
    /// The trouble of a game that is as good as lost.
    pub const LOST: u32 = weights::STUCK.unsigned_abs();

    pub fn best(&self) -> Directions {
        Directions::matching(|direction| self.shortfalls[direction] == Some(0))
    }
}

/// It keeps only its table's memory between boards, and nothing that it has learnt.
pub struct Coach {
    rules: Rules,
    table: Table,
}

impl Coach {
    pub const fn new(rules: Rules) -> Coach {
        Coach { rules, table: Table::new() }
    }

    /// Rates every move to the same depth.
    pub fn opinion(&mut self, board: &Board, budget: Work) -> Opinion {
        self.consider(board, budget, None)
    }

    /// The move that the coach plays. It drops a hopeless move early, and hurries an easy board.
    pub fn choose(&mut self, board: &Board) -> Option<Direction> {
        let opinion = self.consider(board, playing_budget(board), Some(weights::HOPELESS_MOVE));
        opinion.best().iter().next()
    }

    fn consider(&mut self, board: &Board, budget: Work, hopeless: Option<i32>) -> Opinion {
        let stays_packed = board.tile_sum() + 4 * u64::from(MAX_DEPTH) < Packed::SUM_LIMIT;
        match Packed::new(board).filter(|_| stays_packed) {
            Some(packed) => self.search(packed, budget, hopeless),
            None => self.search(*board, budget, hopeless),
        }
    }

    fn search(&mut self, board: impl Searchable, budget: Work, hopeless: Option<i32>) -> Opinion {
        let (values, depth) =
            Search::new(self.rules, &mut self.table, budget).deepen(board, hopeless);
        let best = values.best().0.copied().unwrap_or(-weights::STUCK);
        let burden = weights::burden_of(&board.plain());
        Opinion {
            shortfalls: ByDirection::from_fn(|way| values[way].map(|it| best.abs_diff(it))),
            trouble: (-i64::from(best) - burden).clamp(0, Opinion::LOST.into()) as u32,
            moves: depth + 1,
        }
    }
}

/// Games are lost while large tiles crowd the board, so each one after the third adds to the budget.
/// A small board is crowded from the start.
fn playing_budget(board: &Board) -> Work {
    const BUDGETS: [u64; 6] = [3_000, 5_000, 9_000, 16_000, 27_000, 45_000];
    let large = board.tiles().filter(|(_, tile)| tile.value() >= 32).count();
    let times = if board.size().area() <= 9 { 4 } else { 1 };
    Work(times * BUDGETS[large.saturating_sub(3).min(BUDGETS.len() - 1)])
}
