//! What can be said for or against a move. Each reason is a fact about this board.

mod fact;
mod shape;

pub use fact::{Fact, Reason};
pub use shape::leaves_corner;

use crate::engine::analysis::{Analysis, Move};
use crate::engine::odds::{Budget, Goal, Search};
use crate::engine::rules::{Direction, Fraction, Tile};
use shape::Shape;

const MOST_REASONS: usize = 2;
/// How far the exact look-ahead goes for a reason. It runs as a page is drawn, within a millisecond.
const SOON: u32 = 4;
const BUDGET: Budget = Budget(600_000);

/// The weightiest facts about the move `way`. If a move is ranked clearly `better`, they are where
/// `way` falls short of it, and they do not name it. If not, they are its merits. A risk is told
/// either way, and a blocked move has no facts.
pub fn reasons(analysis: &Analysis, way: Direction, better: Option<Direction>) -> Vec<Reason> {
    let played = &analysis[way];
    if !played.slide().changed() {
        return Vec::new();
    }
    let shape = Shape::after(played.slide());
    let others =
        analysis.moves().filter(|it| it.slide().changed() && it.slide().direction() != way);
    let others = Vec::from_iter(others);
    let safety = safety(analysis, played, &others);
    let mut facts = Vec::from_iter(safety.filter(|it| better.is_none() || it.is_risk()));
    facts.extend(match better {
        _ if played.ends_in_win() => return vec![Reason { way, fact: Fact::Wins }],
        Some(better) => faults(&shape, &Shape::after(analysis[better].slide())),
        None => merits(&shape, &Vec::from_iter(others.iter().map(|it| Shape::after(it.slide())))),
    });
    if facts.is_empty() {
        facts.push(Fact::Gaps(shape.gaps));
    }
    facts.into_iter().take(MOST_REASONS).map(|fact| Reason { way, fact }).collect()
}

/// The same, as one paragraph.
pub fn told(analysis: &Analysis, way: Direction, better: Option<Direction>) -> String {
    reasons(analysis, way, better).iter().map(Reason::to_string).collect::<Vec<_>>().join(" ")
}

/// What the exact look-ahead says of this turn, or else of the next few on a crowded board.
fn safety(analysis: &Analysis, played: &Move, others: &[&Move]) -> Option<Fact> {
    let risk = |played: &Move| played.chance_stuck().filter(|it| !it.is_zero());
    let (board, way) = (analysis.board(), played.slide().direction());
    if let Some(risk) = risk(played) {
        return Some(Fact::Risks(risk));
    } else if others.iter().any(|it| risk(it).is_some()) {
        return Some(Fact::IsSafe);
    } else if board.gaps().count() >= SOON as usize {
        return None;
    }
    let odds = Search::new(analysis.rules(), Goal::Survive, BUDGET).odds(&board, SOON).ok()?;
    match odds.best().contains(way) {
        true => (odds.best() != board.directions()).then_some(Fact::IsSafest),
        false => Some(Fact::RisksSoon(Fraction::from(1).checked_sub(odds.moves[way].as_ref()?)?)),
    }
}

fn merits(own: &Shape, others: &[Shape]) -> Vec<Fact> {
    let any = |test: &dyn Fn(&Shape) -> bool| others.iter().any(test);
    let leads = |count: fn(&Shape) -> usize| {
        (any(&|it| count(it) < count(own)) && !any(&|it| count(it) > count(own)))
            .then(|| count(own))
    };
    let is_notable = |tile: &Tile| tile.value() >= 8;
    let facts = [
        own.cornered.filter(|_| !own.was_cornered).map(Fact::EntersCorner),
        own.cornered
            .filter(|_| own.was_cornered && any(&Shape::leaves_corner))
            .map(Fact::KeepsCorner),
        own.made.filter(is_notable).map(Fact::Makes),
        own.on_edge.filter(|_| any(&|it| it.on_edge.is_none())).map(Fact::OnEdge),
        own.joined.iter().find(|&&two| any(&|it| it.holds_apart(two))).copied().map(Fact::Joins),
        own.pair
            .filter(|it| is_notable(it) && any(&|other| other.pair < own.pair))
            .map(Fact::LinesUp),
        leads(|it| it.pairs).map(Fact::MostPairs),
        leads(|it| it.gaps).map(Fact::MostGaps),
        leads(|it| it.lines.iter().filter(|line| line.disorder() == 0).count())
            .and(Some(Fact::MostInOrder)),
    ];
    facts.into_iter().flatten().collect()
}

fn faults(own: &Shape, better: &Shape) -> Vec<Fact> {
    let uncornered = own.largest.filter(|_| own.cornered.is_none() && better.cornered.is_some());
    let inside = own.largest.filter(|_| own.on_edge.is_none() && better.on_edge.is_some());
    let worsening =
        |(line, other): &(&shape::Line, &shape::Line)| line.disorder() - other.disorder();
    let worst_line = own.lines.iter().zip(&better.lines).max_by_key(worsening);
    let is_missed = |tile: &Tile| tile.value() >= 8 && own.made.is_none_or(|made| made < *tile);
    let facts = [
        match uncornered {
            Some(tile) if own.was_cornered => Some(Fact::LeavesCorner(tile)),
            _ => inside.map(Fact::Inside).or(uncornered.map(Fact::MissesCorner)),
        },
        own.trap.filter(|_| better.trap.is_none()).map(Fact::Traps),
        better.joined.iter().find(|&&two| own.holds_apart(two)).copied().map(Fact::Parts),
        better.made.filter(is_missed).map(Fact::MissesMerge),
        worst_line.filter(|it| worsening(it) > 0).map(|(line, _)| Fact::OutOfOrder(line.clone())),
        better.pair.filter(|it| own.pair < better.pair && is_missed(it)).map(Fact::MissesPair),
        (own.gaps < better.gaps).then_some(Fact::FewerGaps([own.gaps, better.gaps])),
        (own.pairs < better.pairs).then_some(Fact::FewerPairs([own.pairs, better.pairs])),
    ];
    facts.into_iter().flatten().collect()
}
