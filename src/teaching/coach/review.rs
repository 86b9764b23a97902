//! The coach's view of a whole game, worked out a part at a time, and the moves that cost most.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Grade;
use super::reasons::{self, Standing};
use crate::engine::analysis::Analysis;
use crate::engine::rules::{Board, ByDirection, Direction, Directions, Rules, Size};
use crate::engine::simulation::coach::{Coach, Opinion, Work};
use crate::form::wire;
use crate::teaching::replay::timeline::{GameStep, Timeline};

/// The budget of a whole game. It is the same everywhere, so everyone is shown the same mistakes.
const WHOLE_GAME: u64 = 4_000_000;
const MOST_FOR_A_MOVE: u64 = 20_000;
const MOST_SPANS: usize = 120;
const SPANS_IN_A_PART: usize = 12;
const MISTAKES: usize = 3;
/// Slips this close together are one mistake.
const FEWEST_MOVES_APART: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayedMove {
    /// Counted from 1, without blocked presses.
    pub number: u32,
    /// The position of the timeline that it was played in.
    pub position: usize,
    #[serde(with = "wire")]
    pub board: Board,
    #[serde(with = "wire")]
    pub played: Direction,
}

/// Some moves in a row, for one job.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    #[serde(with = "wire")]
    rules: Rules,
    moves: Vec<PlayedMove>,
    span_length: usize,
    work_a_move: u64,
}

/// What the coach makes of a few moves in a row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CoachedSpan {
    pub first: u32,
    pub last: u32,
    /// The worst that any of them left.
    pub trouble: u32,
    /// The costliest of them, if it was clearly worse than the best.
    pub mistake: Option<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub turn: PlayedMove,
    #[serde(with = "wire")]
    pub shortfalls: ByDirection<Option<u32>>,
}

pub struct CoachReview {
    rules: Rules,
    moves: Vec<PlayedMove>,
    /// Those that are done, in order.
    pub spans: Vec<CoachedSpan>,
}

impl Part {
    pub fn judge(&self) -> Vec<CoachedSpan> {
        let mut coach = Coach::new(self.rules);
        let judge_span = |moves: &[PlayedMove]| {
            let (mut trouble, mut mistakes) = (0, Vec::new());
            for &turn in moves {
                let opinion = coach.opinion(&turn.board, Work(self.work_a_move));
                let added = opinion.shortfalls[turn.played].unwrap_or(0);
                trouble = opinion.trouble.saturating_add(added).max(trouble).min(Opinion::LOST);
                mistakes.push(Mistake { turn, shortfalls: opinion.shortfalls });
            }
            let costliest = mistakes.into_iter().max_by_key(Mistake::cost);
            let mistake = costliest.filter(|it| Grade::of_shortfall(it.cost()) >= Grade::Worse);
            CoachedSpan {
                first: moves[0].number,
                last: moves[moves.len() - 1].number,
                trouble,
                mistake,
            }
        };
        self.moves.chunks(self.span_length.max(1)).map(judge_span).collect()
    }
}

impl Mistake {
    pub fn cost(&self) -> u32 {
        self.shortfalls[self.turn.played].unwrap_or(0)
    }

    pub fn best(&self) -> Directions {
        Directions::matching(|way| self.shortfalls[way] == Some(0))
    }

    /// Whether `way` gives away no more than a quarter of what the move played did.
    pub fn is_mended_by(&self, way: Direction) -> bool {
        self.shortfalls[way].is_some_and(|shortfall| shortfall <= self.cost() / 4)
    }

    /// The facts about the move played, and then about the coach's.
    pub fn reasons(&self, rules: Rules) -> String {
        format!("{} {}", self.faults(rules, self.turn.played), self.merits(rules))
    }

    /// The facts against a move that is not the best. They do not name that.
    pub fn faults(&self, rules: Rules, way: Direction) -> String {
        let analysis = Analysis::new(self.turn.board, rules);
        let below = |best| reasons::told(&analysis, way, Standing::Below(best));
        self.best().iter().next().map(below).unwrap_or_default()
    }

    /// The facts for the coach's move, beside the one played.
    pub fn merits(&self, rules: Rules) -> String {
        let analysis = Analysis::new(self.turn.board, rules);
        let above = |best| reasons::told(&analysis, best, Standing::Above(self.turn.played));
        self.best().iter().next().map(above).unwrap_or_default()
    }
}

impl CoachReview {
    /// Of a very long game it takes the end. Other sizes cost far more a move.
    pub fn new(timeline: &Timeline) -> CoachReview {
        let end = timeline.end();
        let most = if end.board().size() == Size::STANDARD { 20_000 } else { 1_000 };
        let played = |step: GameStep| PlayedMove {
            number: step.after.moves(),
            position: step.from,
            board: step.before.board(),
            played: step.press.direction,
        };
        let mut moves: Vec<_> =
            timeline.backwards().filter(GameStep::is_move).take(most).map(played).collect();
        moves.reverse();
        CoachReview { rules: end.rules(), moves, spans: Vec::new() }
    }

    /// The numbers of the first and the last move that it covers.
    pub fn extent(&self) -> Option<(u32, u32)> {
        Some((self.moves.first()?.number, self.moves.last()?.number))
    }

    fn span_length(&self) -> usize {
        self.moves.len().div_ceil(MOST_SPANS)
    }

    fn moves_to_come(&self) -> &[PlayedMove] {
        self.moves.get(self.spans.len() * self.span_length()..).unwrap_or_default()
    }

    pub fn is_done(&self) -> bool {
        self.moves_to_come().is_empty()
    }

    pub fn next_part(&self) -> Option<Part> {
        let span_length = self.span_length();
        let moves =
            self.moves_to_come().chunks(span_length.max(1) * SPANS_IN_A_PART).next()?.to_vec();
        let work_a_move = MOST_FOR_A_MOVE.min(WHOLE_GAME / self.moves.len() as u64);
        Some(Part { rules: self.rules, moves, span_length, work_a_move })
    }

    #[cfg(feature = "ssr")]
    pub fn finished(mut self) -> CoachReview {
        while let Some(part) = self.next_part() {
            self.spans.extend(part.judge());
        }
        self
    }

    /// The costliest so far, in the order that they were played.
    pub fn mistakes(&self) -> Vec<&Mistake> {
        let mut all: Vec<_> = self.spans.iter().filter_map(|span| span.mistake.as_ref()).collect();
        all.sort_by_key(|it| Reverse(it.cost()));
        let mut chosen: Vec<&Mistake> = Vec::new();
        for mistake in all {
            let is_apart = |other: &&Mistake| {
                other.turn.number.abs_diff(mistake.turn.number) >= FEWEST_MOVES_APART
            };
            if chosen.len() < MISTAKES && chosen.iter().all(is_apart) {
                chosen.push(mistake);
            }
        }
        chosen.sort_by_key(|it| it.turn.number);
        chosen
    }
}
