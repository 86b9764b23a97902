//! The JSON that `tilelab replay` prints.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::engine::game::Source;
use crate::engine::rules::{Direction, Rules, Status, Tile};
use crate::teaching::coach::review::{CoachReview, Mistake};
use crate::teaching::replay::review::{Review, ReviewedMove};
use crate::teaching::replay::timeline::Timeline;

#[derive(Serialize)]
pub struct ReplayedJson {
    board: Vec<Vec<u64>>,
    score: u64,
    max_tile: u64,
    merges: u32,
    moves: u32,
    over: bool,
    won: bool,
    seed: u32,
    cell_pick: &'static str,
    blocked: usize,
    sources: BTreeMap<&'static str, usize>,
    link: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    review: Option<ReviewJson>,
}

#[derive(Serialize)]
struct ReviewJson {
    ahead: u32,
    examined: u32,
    verdict: &'static str,
    reasons: String,
    risks: Vec<TurnJson>,
    /// In the coach's opinion.
    mistakes: Vec<MistakeJson>,
}

#[derive(Serialize)]
struct MistakeJson {
    #[serde(rename = "move")]
    number: u32,
    entry: usize,
    board: Vec<Vec<u64>>,
    played: &'static str,
    best: Vec<&'static str>,
    shortfall: u32,
    reasons: String,
}

#[derive(Serialize)]
struct TurnJson {
    #[serde(rename = "move")]
    number: u32,
    entry: usize,
    board: Vec<Vec<u64>>,
    played: &'static str,
    p_played: String,
    p_best: String,
    best: Vec<&'static str>,
}

impl ReplayedJson {
    pub fn new(
        timeline: &Timeline,
        link: String,
        review: Option<&(Review, CoachReview)>,
    ) -> ReplayedJson {
        let (start, end) = (timeline.record().start, timeline.end());
        ReplayedJson {
            board: end.board().to_rows(),
            score: end.score(),
            max_tile: end.board().max_tile().map_or(0, Tile::value),
            merges: end.merges(),
            moves: end.moves(),
            over: end.status() == Status::Over,
            won: end.is_won(),
            seed: start.seed,
            cell_pick: start.pick.name(),
            blocked: timeline.blocked(),
            sources: Source::ALL.map(Source::name).into_iter().zip(timeline.by_source()).collect(),
            link,
            review: review.map(|(review, coached)| ReviewJson {
                ahead: review.horizon,
                examined: review.examined,
                verdict: review.ending.verdict.names().0,
                reasons: review.ending.reasons.clone(),
                risks: review.risks.iter().map(TurnJson::new).collect(),
                mistakes: coached
                    .mistakes()
                    .iter()
                    .map(|it| MistakeJson::new(it, start.rules))
                    .collect(),
            }),
        }
    }
}

impl MistakeJson {
    fn new(mistake: &Mistake, rules: Rules) -> MistakeJson {
        MistakeJson {
            number: mistake.turn.number,
            entry: mistake.turn.position + 1,
            board: mistake.turn.board.to_rows(),
            played: mistake.turn.played.name(),
            best: mistake.best().iter().map(Direction::name).collect(),
            shortfall: mistake.cost(),
            reasons: mistake.reasons(rules),
        }
    }
}

impl TurnJson {
    fn new(turn: &ReviewedMove) -> TurnJson {
        TurnJson {
            number: turn.number,
            entry: turn.position + 1,
            board: turn.board.to_rows(),
            played: turn.played.name(),
            p_played: turn.chance.to_string(),
            p_best: turn.best.to_string(),
            best: turn.odds.best().iter().map(|direction| direction.name()).collect(),
        }
    }
}
