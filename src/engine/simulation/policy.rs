//! The ways of choosing a move, by name.

use std::fmt;
use std::str::FromStr;

/// A way of choosing among the directions that change the board.
///
/// ```
/// use tilelab::simulation::Policy;
///
/// let policy: Policy = "greedy".parse()?;
/// assert_eq!((policy.name(), policy.to_string().as_str()), ("greedy", "Greedy"));
/// # Ok::<(), tilelab::simulation::ParsePolicyError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Policy {
    /// Any of them, with equal chances.
    Random,
    /// One that earns the most points now. Ties are broken at random.
    Greedy,
    /// The first of Down, Left, Right and Up.
    Corner,
    /// The best on average over the next spawn and the best reply, by a rating of boards.
    Expectimax,
    /// The same, looking many moves ahead. One game on 4×4 takes seconds.
    Coach,
}

/// The text does not name a policy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a policy is random, greedy, corner, expectimax or coach")]
#[non_exhaustive]
pub struct ParsePolicyError;

impl Policy {
    /// Every policy, in the order that Tilelab lists them.
    pub const ALL: &[Policy] =
        &[Policy::Random, Policy::Greedy, Policy::Corner, Policy::Expectimax, Policy::Coach];

    /// The lower-case name used in links and JSON. `Display` writes it with a capital.
    pub const fn name(self) -> &'static str {
        ["random", "greedy", "corner", "expectimax", "coach"][self as usize]
    }

    /// What the policy does, in one plain sentence.
    pub const fn description(self) -> &'static str {
        match self {
            Policy::Random => "Picks any move that works, each with the same chance.",
            Policy::Greedy => {
                "Picks the move that earns the most points right now, and settles ties by chance."
            }
            Policy::Corner => {
                "Plays the first of Down, Left, Right and Up that works, so big tiles gather in \
                 one corner."
            }
            Policy::Expectimax => {
                "Tries each move with every tile that could follow, and picks the one that leads \
                 to the tidiest board on average."
            }
            Policy::Coach => {
                "Looks several moves ahead, and further on a crowded board, for the move that \
                 keeps the board tidiest."
            }
        }
    }
}

impl fmt::Display for Policy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["Random", "Greedy", "Corner", "Expectimax", "Coach"][*self as usize])
    }
}

impl FromStr for Policy {
    type Err = ParsePolicyError;

    fn from_str(name: &str) -> Result<Policy, ParsePolicyError> {
        let named = Policy::ALL.iter().find(|policy| policy.name().eq_ignore_ascii_case(name));
        named.copied().ok_or(ParsePolicyError)
    }
}
