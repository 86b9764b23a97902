//! What can be said for or against a move. Each reason is a fact about this board.

use std::fmt;

use crate::engine::analysis::{Analysis, Move};
use crate::engine::notation::percent;
use crate::engine::odds::{Budget, Goal, Search};
use crate::engine::rules::{Board, Cell, Direction, Fraction, Slide, Tile};
use crate::engine::words::number;

/// Smaller tiles come and go too quickly to be worth a corner.
const LARGE: u64 = 32;
const MOST_REASONS: usize = 2;
/// How far the exact look-ahead goes for a reason. It runs as a page is drawn, within a millisecond.
const SOON: u32 = 4;
const BUDGET: Budget = Budget(600_000);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub way: Direction,
    pub fact: Fact,
}

/// The weightiest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    Wins,
    /// The chance that the new tile ends the game.
    Risks(Fraction),
    IsSafe,
    /// The chance of losing within [`SOON`] moves, which another move would make smaller.
    RisksSoon(Fraction),
    /// No move has a better chance of surviving them, and some move has a worse.
    IsSafest,
    LeavesCorner(Tile),
    EntersCorner(Tile),
    /// Before the move, no tile stood so.
    Traps {
        small: Tile,
        between: [Tile; 2],
    },
    KeepsCorner(Tile),
    Makes(Tile),
    LinesUp(Tile),
    MostPairs(usize),
    MostGaps(usize),
    Gaps(usize),
}

/// The weightiest facts about the move `way`. A blocked move has none.
pub fn reasons(analysis: &Analysis, way: Direction) -> Vec<Reason> {
    let (played, slide) = (&analysis[way], analysis[way].slide());
    if !slide.changed() {
        return Vec::new();
    }
    if played.ends_in_win() {
        return vec![Reason { way, fact: Fact::Wins }];
    }
    let others =
        || analysis.moves().filter(|it| it.slide().changed() && it.slide().direction() != way);
    let risk = |played: &Move| played.chance_stuck().filter(|it| !it.is_zero());
    let is_safer = others().any(|it| risk(it).is_some());
    let holds_corner = others().any(|it| leaves_corner(it.slide()));
    let (before, after, gaps) = (slide.before(), slide.after(), played.gaps_before_spawn());
    let has_most_gaps = others().map(Move::gaps_before_spawn).max().is_some_and(|most| gaps > most);
    let pairs = |played: &Move| played.slide().after().equal_pairs().count();
    let has_most_pairs = others().all(|it| pairs(it) <= pairs(played))
        && others().any(|it| pairs(it) < pairs(played));
    let made = slide.merges().iter().filter_map(|merge| after.get(merge.cell)).max();
    let is_crowded = !is_safer && risk(played).is_none() && before.gaps().count() < SOON as usize;
    let facts = [
        risk(played).map(Fact::Risks).or(is_safer.then_some(Fact::IsSafe)),
        is_crowded.then(|| outlook(analysis, way)).flatten(),
        cornered(&before).filter(|_| leaves_corner(slide)).map(Fact::LeavesCorner),
        cornered(&after).filter(|_| cornered(&before).is_none()).map(Fact::EntersCorner),
        trap(&after).filter(|_| trap(&before).is_none()),
        cornered(&before).filter(|_| holds_corner && !leaves_corner(slide)).map(Fact::KeepsCorner),
        made.filter(|it| it.value() >= 8).map(Fact::Makes),
        largest_pair(&after)
            .filter(|it| it.value() >= 8 && Some(*it) > largest_pair(&before))
            .map(Fact::LinesUp),
        has_most_pairs.then(|| Fact::MostPairs(pairs(played))),
        has_most_gaps.then_some(Fact::MostGaps(gaps)),
    ];
    let fallback = facts.iter().all(Option::is_none).then_some(Fact::Gaps(gaps));
    facts
        .into_iter()
        .chain([fallback])
        .flatten()
        .take(MOST_REASONS)
        .map(|fact| Reason { way, fact })
        .collect()
}

fn outlook(analysis: &Analysis, way: Direction) -> Option<Fact> {
    let odds =
        Search::new(analysis.rules(), Goal::Survive, BUDGET).odds(&analysis.board(), SOON).ok()?;
    match odds.best().contains(way) {
        true => (odds.best() != analysis.board().directions()).then_some(Fact::IsSafest),
        false => Some(Fact::RisksSoon(Fraction::from(1).checked_sub(odds.moves[way].as_ref()?)?)),
    }
}

/// The reasons for the move `way`, as one paragraph.
pub fn told(analysis: &Analysis, way: Direction) -> String {
    reasons(analysis, way).iter().map(Reason::to_string).collect::<Vec<_>>().join(" ")
}

pub fn leaves_corner(slide: &Slide) -> bool {
    cornered(&slide.before()).is_some() && cornered(&slide.after()).is_none()
}

/// The largest tile, if it is large and one such stands in a corner.
fn cornered(board: &Board) -> Option<Tile> {
    let (rows, columns) = (board.size().rows() - 1, board.size().columns() - 1);
    let corners = [(0, 0), (0, columns), (rows, 0), (rows, columns)];
    let largest = board.max_tile().filter(|it| it.value() >= LARGE)?;
    corners
        .iter()
        .any(|&(row, column)| board.get(Cell::at(row, column)) == Some(largest))
        .then_some(largest)
}

fn largest_pair(board: &Board) -> Option<Tile> {
    board.equal_pairs().filter_map(|pair| board.get(pair.cells()[0])).max()
}

/// A small tile whose neighbours on two opposite sides are large, and at least eight times its size.
fn trap(board: &Board) -> Option<Fact> {
    board.tiles().find_map(|(cell, small)| {
        [(0, 1), (1, 0)].into_iter().find_map(|(down, across)| {
            let first =
                Cell::new(cell.row().checked_sub(down)?, cell.column().checked_sub(across)?)?;
            let last = Cell::new(cell.row() + down, cell.column() + across)?;
            let between = [board.get(first)?, board.get(last)?];
            let is_wall = |it: &Tile| it.value() >= LARGE.max(8 * small.value());
            between.iter().all(is_wall).then_some(Fact::Traps { small, between })
        })
    })
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let way = self.way;
        match &self.fact {
            Fact::Wins => write!(f, "{way} wins the round."),
            Fact::Risks(risk) if risk.is_one() => {
                write!(f, "After {way}, any new tile ends the game.")
            }
            Fact::Risks(risk) => {
                write!(
                    f,
                    "After {way}, the new tile ends the game with probability {}.",
                    number(risk)
                )
            }
            Fact::IsSafe => write!(f, "After {way}, no new tile can end the game."),
            Fact::RisksSoon(risk) => write!(
                f,
                "After {way}, even the safest play loses within {SOON} moves {} of the time.",
                percent(risk)
            ),
            Fact::IsSafest => write!(f, "Over {SOON} moves, nothing is safer than {way}."),
            Fact::LeavesCorner(tile) => write!(f, "{way} pulls the {tile} out of its corner."),
            Fact::EntersCorner(tile) => write!(f, "{way} puts the {tile} in a corner."),
            Fact::Traps { small, between: [first, last] } => {
                write!(f, "{way} leaves the {small} between the {first} and the {last}.")
            }
            Fact::KeepsCorner(tile) => {
                write!(f, "{way} keeps the largest tile, {tile}, in a corner.")
            }
            Fact::Makes(tile) => write!(f, "{way} makes {tile}."),
            Fact::LinesUp(tile) => write!(f, "{way} puts two {tile}s side by side."),
            Fact::MostPairs(1) => {
                write!(f, "{way} leaves 1 pair ready to merge, and no move leaves more.")
            }
            Fact::MostPairs(pairs) => {
                write!(f, "{way} leaves {pairs} pairs ready to merge, and no move leaves more.")
            }
            Fact::MostGaps(gaps) => write!(f, "{way} leaves the most gaps: {gaps}."),
            Fact::Gaps(1) => write!(f, "{way} leaves 1 gap."),
            Fact::Gaps(gaps) => write!(f, "{way} leaves {gaps} gaps."),
        }
    }
}
