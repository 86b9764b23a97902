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
/// The smallest tile whose merge is worth a mention.
const NOTABLE: u64 = 8;
/// How far the exact look-ahead goes for a reason. It runs as a page is drawn, within a millisecond.
const SOON: u32 = 4;
const BUDGET: Budget = Budget(600_000);

/// How a move stands beside those that it is being compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// No move is ranked higher.
    Best,
    Above(Direction),
    Below(Direction),
}

/// The weightiest facts that set the move `way` apart: its merits, or where it falls short. They
/// name no other move. A risk is told either way, and a blocked move has no facts.
pub fn reasons(analysis: &Analysis, way: Direction, standing: Standing) -> Vec<Reason> {
    let (played, open) = (&analysis[way], analysis.board().directions());
    if !open.contains(way) {
        return Vec::new();
    }
    let others = Vec::from_iter(open.iter().filter(|&it| it != way));
    let rivals = match standing {
        Standing::Best => others.clone(),
        Standing::Above(rival) | Standing::Below(rival) => vec![rival],
    };
    let shape = |way: Direction| Shape::after(analysis[way].slide());
    let shapes = |ways: &[Direction]| Vec::from_iter(ways.iter().copied().map(shape));
    let is_below = matches!(standing, Standing::Below(_));
    let mut facts = Vec::from_iter(safety(analysis, way, &rivals, is_below));
    facts.extend(match standing {
        _ if played.ends_in_win() => return vec![Reason { way, fact: Fact::Wins }],
        _ if others.is_empty() => vec![Fact::IsOnly],
        Standing::Below(better) => faults(&shape(way), &shape(better)),
        _ => widest_merits(&shape(way), &shapes(&others), &shapes(&rivals)),
    });
    if facts.is_empty() {
        facts.push(if is_below { Fact::NoFault } else { Fact::NoMerit });
    }
    if let Some(risk) = risk(played).map(Fact::Risks).filter(|it| !facts.contains(it)) {
        facts.insert(0, risk);
    }
    facts.into_iter().take(MOST_REASONS).map(|fact| Reason { way, fact }).collect()
}

/// The same, as one paragraph.
pub fn told(analysis: &Analysis, way: Direction, standing: Standing) -> String {
    reasons(analysis, way, standing).iter().map(Reason::to_string).collect::<Vec<_>>().join(" ")
}

fn risk(played: &Move) -> Option<Fraction> {
    played.chance_stuck().filter(|it| !it.is_zero())
}

/// How the exact odds of this turn, or else of the next few on a crowded board, bear the ranking out.
fn safety(
    analysis: &Analysis,
    way: Direction,
    rivals: &[Direction],
    is_below: bool,
) -> Option<Fact> {
    let (board, own) = (analysis.board(), risk(&analysis[way]));
    let mut risks = rivals.iter().map(|&it| risk(&analysis[it]));
    if is_below && risks.any(|it| it < own) {
        return own.map(Fact::Risks);
    } else if !is_below && own.is_none() && risks.any(|it| it.is_some()) {
        return Some(Fact::IsSafe);
    } else if board.gaps().count() >= SOON as usize {
        return None;
    }
    let odds = Search::new(analysis.rules(), Goal::Survive, BUDGET).odds(&board, SOON).ok()?;
    let (own, mut others) = (&odds.moves[way], rivals.iter().map(|&it| &odds.moves[it]));
    match is_below {
        true if others.any(|it| it > own) => {
            Fraction::from(1).checked_sub(own.as_ref()?).map(Fact::RisksSoon)
        }
        false if odds.best().contains(way) && others.any(|it| it < own) => Some(Fact::IsSafest),
        _ => None,
    }
}

/// A merit that more rivals lack comes first.
fn widest_merits(own: &Shape, others: &[Shape], rivals: &[Shape]) -> Vec<Fact> {
    let over_each = Vec::from_iter(rivals.chunks(1).map(|rival| merits(own, others, rival)));
    let mut all = merits(own, others, rivals);
    all.sort_by_key(|fact| over_each.iter().filter(|it| !it.contains(fact)).count());
    all
}

/// Each is one that a rival lacks. To lead in a count is to be behind none of the `others`.
fn merits(own: &Shape, others: &[Shape], rivals: &[Shape]) -> Vec<Fact> {
    let any = |test: &dyn Fn(&Shape) -> bool| rivals.iter().any(test);
    let leads = |count: fn(&Shape) -> usize| {
        let is_top = others.iter().all(|it| count(it) <= count(own));
        (is_top && any(&|it| count(it) < count(own))).then(|| count(own))
    };
    let is_notable = |tile: &Tile| tile.value() >= NOTABLE;
    let cornered = own.cornered.filter(|_| any(&|it| it.cornered.is_none()));
    let on_edge = own.on_edge.filter(|_| cornered.is_none() && any(&|it| it.on_edge.is_none()));
    let facts = [
        cornered.map(if own.was_cornered == cornered {
            Fact::KeepsCorner
        } else {
            Fact::EntersCorner
        }),
        own.made
            .filter(|it| is_notable(it) && any(&|other| other.made < own.made))
            .map(Fact::Makes),
        on_edge.map(Fact::OnEdge),
        own.joined.iter().find(|&&two| any(&|it| it.holds_apart(two))).copied().map(Fact::Joins),
        own.pair
            .filter(|it| is_notable(it) && any(&|other| other.pair < own.pair))
            .map(Fact::LinesUp),
        leads(|it| it.pairs).map(Fact::MostPairs),
        leads(|it| it.gaps).map(Fact::MostGaps),
        leads(|it| it.lines.iter().filter(|line| line.disorder() == 0).count())
            .map(|count| Fact::MostInOrder([count, own.lines.len()])),
    ];
    facts.into_iter().flatten().collect()
}

fn faults(own: &Shape, better: &Shape) -> Vec<Fact> {
    let uncornered = own.largest.filter(|_| own.cornered.is_none() && better.cornered.is_some());
    let missed_corner = uncornered.filter(|_| uncornered == better.cornered);
    let inside = own.largest.filter(|_| own.on_edge.is_none() && better.on_edge.is_some());
    let spoilt = own.lines.iter().zip(&better.lines).filter(|(_, other)| other.disorder() == 0);
    let worst_line = spoilt.map(|(line, _)| line).max_by_key(|line| line.disorder());
    let is_missed =
        |tile: &Tile| tile.value() >= NOTABLE && own.made.is_none_or(|made| made < *tile);
    let facts = [
        match uncornered {
            Some(tile) if own.was_cornered == uncornered => Some(Fact::LeavesCorner(tile)),
            _ => inside.map(Fact::Inside).or(missed_corner.map(Fact::MissesCorner)),
        },
        own.trap.filter(|_| better.trap.is_none()).map(Fact::Traps),
        better.joined.iter().find(|&&two| own.holds_apart(two)).copied().map(Fact::Parts),
        better.made.filter(is_missed).map(Fact::MissesMerge),
        worst_line.filter(|it| it.disorder() > 0).cloned().map(Fact::OutOfOrder),
        better
            .pair
            .filter(|it| own.pair < better.pair && better.made != better.pair && is_missed(it))
            .map(Fact::MissesPair),
        (own.gaps < better.gaps).then_some(Fact::FewerGaps([own.gaps, better.gaps])),
        (own.pairs < better.pairs).then_some(Fact::FewerPairs([own.pairs, better.pairs])),
    ];
    facts.into_iter().flatten().collect()
}
