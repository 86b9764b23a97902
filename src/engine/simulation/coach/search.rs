//! Expectimax, deeper and deeper until the budget is spent.
//!
//! A board here is one just after a slide, and its depth is the number of new tiles still to try.

use super::Work;
use super::replies::{BLOCKED, Replies, Searchable};
use super::table::Table;
use super::weights::{HOPELESS_REPLY, STUCK, WON};
use crate::engine::rules::{AtTarget, ByDirection, Direction, Rules, Tile};

pub const MAX_DEPTH: u16 = 14;
/// A tile that comes less than one time in this many is unlikely.
const UNLIKELY: u64 = 4;
/// With more gaps than this, one unlikely tile hardly changes the best reply.
const FEW_GAPS: u32 = 2;
/// A deeper look starts only within the budget, and is given up at this many budgets.
const OVERRUN: u64 = 16;

#[derive(Clone, Copy)]
struct Spawn {
    tile: Tile,
    weight: u32,
    is_unlikely: bool,
}

pub struct Search<'a> {
    rules: Rules,
    spawns: [Option<Spawn>; 2],
    table: &'a mut Table,
    spent: u64,
    budget: u64,
    /// Where a look is given up. The first has no such limit, so that there is an answer.
    limit: u64,
}

impl Search<'_> {
    pub fn new(rules: Rules, table: &mut Table, Work(budget): Work) -> Search<'_> {
        let mut spawns = rules.spawn_weights().map(|(tile, weight)| {
            let is_unlikely = UNLIKELY * u64::from(weight) < rules.total_weight().into();
            Spawn { tile, weight, is_unlikely }
        });
        table.begin_search();
        let spawns = [spawns.next(), spawns.next()];
        Search { rules, spawns, table, spent: 0, budget, limit: u64::MAX }
    }

    /// Each move's value, and the depth that was finished. A move that falls `hopeless` behind the
    /// best is searched no deeper, and stays that far behind.
    pub fn deepen<P: Searchable>(
        mut self,
        board: P,
        hopeless: Option<i32>,
    ) -> (ByDirection<Option<i32>>, u32) {
        let afters = board.slides();
        let after = |way: Direction| Some(afters[way as usize].0).filter(|&it| it != board);
        let mut behind = ByDirection::<Option<i32>>::default();
        let mut finished = Default::default();
        for depth in 1..=MAX_DEPTH {
            let mut values = ByDirection::from_fn(|way| {
                after(way).filter(|_| behind[way].is_none()).map(|it| self.value(it, depth))
            });
            let Some(&best) = values.best().0.filter(|_| self.spent <= self.limit) else { break };
            for way in Direction::ALL {
                let gap = values[way].map(|value| best.saturating_sub(value));
                let is_dropped = |&gap: &i32| depth >= 3 && hopeless.is_some_and(|it| gap >= it);
                behind[way] = behind[way].or(gap.filter(is_dropped));
                values[way] = behind[way].map(|gap| best.saturating_sub(gap)).or(values[way]);
            }
            let rivals =
                Direction::ALL.iter().filter(|&&it| values[it].is_some() && behind[it].is_none());
            let is_decided = hopeless.is_some() && rivals.count() == 1;
            finished = (values, depth.into());
            if is_decided || self.spent > self.budget {
                break;
            }
            self.limit = self.budget.saturating_mul(OVERRUN);
        }
        finished
    }

    /// The mean, over every new tile, of the best reply.
    fn value<P: Searchable>(&mut self, board: P, depth: u16) -> i32 {
        if board.is_won(self.rules) {
            // A win sooner beats a win later.
            return WON + i32::from(depth);
        }
        let key = board.key();
        if let Some(value) = self.table.get(key, depth) {
            return value;
        }
        if self.spent > self.limit {
            return 0;
        }
        let gaps = board.gap_count();
        let (mut total, mut weights) = (0, 0);
        for Spawn { tile, weight, is_unlikely } in self.spawns.into_iter().flatten() {
            // The cut-off: an unlikely tile uses up two levels, and at the last it is often left out.
            if is_unlikely && depth == 1 && gaps > FEW_GAPS {
                continue;
            }
            let left = depth.saturating_sub(1 + u16::from(is_unlikely));
            total += i64::from(weight) * self.sum_over_gaps(board, tile, left);
            weights += i64::from(weight);
            self.spent += P::COST * u64::from(gaps + 1);
        }
        let value = (total / (weights * i64::from(gaps))) as i32;
        self.table.set(key, depth, value);
        value
    }

    #[inline(always)]
    fn sum_over_gaps<P: Searchable>(&mut self, board: P, tile: Tile, depth: u16) -> i64 {
        let mut sum = 0;
        // Most of the time goes here, where the boards after the replies need never be made.
        if depth == 0 && self.rules.at_target() == AtTarget::PlayOn {
            board.for_each_gap(tile, |replies| {
                sum += i64::from(replies.best_rating().unwrap_or_else(|| stuck(replies.board)));
            });
        } else {
            board.for_each_gap(tile, |replies| sum += i64::from(self.best_reply(replies, depth)));
        }
        sum
    }

    /// Tries the replies from the best rated down, until the rest are too far behind to matter.
    #[inline(always)]
    fn best_reply<P: Searchable>(&mut self, mut replies: Replies<P>, depth: u16) -> i32 {
        for (rating, after) in replies.ratings.iter().zip(replies.afters) {
            if *rating != BLOCKED && after.is_won(self.rules) {
                return WON + i32::from(depth);
            }
        }
        let Some(top) = replies.best_rating() else { return stuck(replies.board) };
        if depth == 0 {
            return top;
        }
        self.spent += P::COST;
        let mut best = i32::MIN;
        while let Some(rating) = replies.best_rating().filter(|it| it + HOPELESS_REPLY > best) {
            let index = replies.ratings.iter().position(|&it| it == rating).unwrap_or(0);
            replies.ratings[index] = BLOCKED;
            best = best.max(self.value(replies.afters[index], depth));
        }
        best
    }
}

#[cold]
fn stuck(board: impl Searchable) -> i32 {
    board.coach_rating() - STUCK
}
