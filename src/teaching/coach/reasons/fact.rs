//! The facts that can be told of a move, and their words.

use std::fmt;

use super::SOON;
use super::shape::Line;
use crate::engine::notation::percent;
use crate::engine::rules::{Direction, Fraction, Tile};
use crate::engine::words::{count, number};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub way: Direction,
    pub fact: Fact,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    Wins,
    IsOnly,
    /// The chance that the new tile ends the game.
    Risks(Fraction),
    IsSafe,
    /// The chance of losing within [`SOON`] moves, which another move would make smaller.
    RisksSoon(Fraction),
    /// No move has a better chance of surviving them, and some move has a worse.
    IsSafest,

    EntersCorner(Tile),
    KeepsCorner(Tile),
    Makes(Tile),
    OnEdge(Tile),
    Joins([Tile; 2]),
    LinesUp(Tile),
    MostPairs(usize),
    MostGaps(usize),
    /// How many lines, and of how many.
    MostInOrder([usize; 2]),

    LeavesCorner(Tile),
    MissesCorner(Tile),
    Inside(Tile),
    Traps([Tile; 3]),
    Parts([Tile; 2]),
    MissesMerge(Tile),
    OutOfOrder(Line),
    MissesPair(Tile),
    /// This move's number, and then the better one's.
    FewerGaps([usize; 2]),
    FewerPairs([usize; 2]),

    /// These two are for a move that nothing else sets apart.
    NoMerit,
    NoFault,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let way = self.way;
        f.write_str(&match &self.fact {
            Fact::Wins => format!("{way} wins the round."),
            Fact::IsOnly => format!("{way} is the only move."),
            Fact::Risks(risk) if risk.is_one() => {
                format!("After {way}, any new tile ends the game.")
            }
            Fact::Risks(risk) => {
                format!(
                    "After {way}, the new tile ends the game with probability {}.",
                    number(risk)
                )
            }
            Fact::IsSafe => format!("After {way}, no new tile can end the game."),
            Fact::RisksSoon(risk) => format!(
                "After {way}, even the safest play loses within {SOON} moves {} of the time.",
                percent(risk)
            ),
            Fact::IsSafest => format!("Over {SOON} moves, nothing is safer than {way}."),

            Fact::EntersCorner(tile) => format!("{way} puts the {tile} in a corner."),
            Fact::KeepsCorner(tile) => {
                format!("{way} keeps the largest tile, {tile}, in a corner.")
            }
            Fact::Makes(tile) => format!("{way} makes {tile}."),
            Fact::OnEdge(tile) => format!("{way} leaves the largest tile, {tile}, on an edge."),
            Fact::Joins([large, half]) => format!("{way} leaves the {half} next to the {large}."),
            Fact::LinesUp(tile) => format!("{way} leaves two {tile}s side by side."),
            Fact::MostPairs(pairs) => {
                format!(
                    "{way} leaves {} ready to merge, and no move leaves more.",
                    count(*pairs, "pair")
                )
            }
            Fact::MostGaps(gaps) => {
                format!("{way} leaves {}, and no move leaves more.", count(*gaps, "gap"))
            }
            Fact::MostInOrder([tidy, all]) => format!(
                "After {way}, {tidy} of the {all} rows and columns run in order of size. No move does better."
            ),

            Fact::LeavesCorner(tile) => format!("{way} pulls the {tile} out of its corner."),
            Fact::MissesCorner(tile) => {
                format!("{way} misses a chance to put the {tile} in a corner.")
            }
            Fact::Inside(tile) => format!("{way} leaves the {tile} away from every edge."),
            Fact::Traps([first, small, last]) => {
                format!("{way} leaves the {small} between the {first} and the {last}.")
            }
            Fact::Parts([large, half]) => format!("{way} leaves the {large} and the {half} apart."),
            Fact::MissesMerge(tile) => format!("{way} misses a chance to make {tile}."),
            Fact::OutOfOrder(Line { is_row, number, tiles }) => {
                let tiles = Vec::from_iter(tiles.iter().map(Tile::to_string)).join(", ");
                match is_row {
                    true => format!("{way} leaves row {number} out of order: {tiles}."),
                    false => format!("{way} leaves column {number} out of order: {tiles}."),
                }
            }
            Fact::MissesPair(tile) => {
                format!("{way} misses a chance to leave two {tile}s side by side.")
            }
            Fact::FewerGaps([own, most]) => {
                format!("{way} leaves {}, where another move leaves {most}.", count(*own, "gap"))
            }
            Fact::FewerPairs([own, most]) => format!(
                "{way} leaves {} ready to merge, where another move leaves {most}.",
                count(*own, "pair")
            ),

            Fact::NoMerit => format!("Nothing simple favours {way}. The ranking comes from looking ahead."),
            Fact::NoFault => format!("Nothing simple puts {way} behind. The coach sees a cost further on."),
        })
    }
}
