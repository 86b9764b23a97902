//! What to simulate.

use super::Policy;
use crate::engine::rules::{AtTarget, Rules, Size};

/// A numbered series of games: a policy, a board, rules and a seed.
///
/// ```
/// use tilelab::simulation::{Policy, Simulation};
/// use tilelab::{Rules, Size};
///
/// let small = Simulation::new(Policy::Corner, 7).with_size(Size::new(3, 3)?)?;
/// assert!(small.with_rules(Rules::DOUBLING).game(0).max_tile.value() <= 128);
/// assert!(small.with_size(Size::new(5, 5)?).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Simulation {
    pub(super) policy: Policy,
    pub(super) size: Size,
    pub(super) rules: Rules,
    pub(super) seed: u32,
}

/// The board has more than [`Simulation::MAX_CELLS`] cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a {0} board has {cells} cells, and the simulator takes up to {limit}: on larger boards one \
     game can last millions of moves",
    cells = .0.area(),
    limit = Simulation::MAX_CELLS
)]
pub struct BoardTooLarge(Size);

impl Simulation {
    /// The most cells that a board may have. It keeps every game below 2¹⁷ moves.
    pub const MAX_CELLS: usize = 16;

    /// Games on a 4×4 board under [`Rules::CLASSIC`].
    pub const fn new(policy: Policy, seed: u32) -> Simulation {
        Simulation { policy, size: Size::STANDARD, rules: Rules::CLASSIC, seed }
    }

    /// The same on a board of another shape, of up to [`Simulation::MAX_CELLS`] cells.
    pub const fn with_size(self, size: Size) -> Result<Simulation, BoardTooLarge> {
        if size.area() > Simulation::MAX_CELLS {
            return Err(BoardTooLarge(size));
        }
        Ok(Simulation { size, ..self })
    }

    /// The same under other rules.
    #[must_use]
    pub const fn with_rules(self, rules: Rules) -> Simulation {
        Simulation { rules, ..self }
    }

    /// How moves are chosen.
    pub const fn policy(&self) -> Policy {
        self.policy
    }

    /// The board's shape.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The seed of the whole series.
    pub const fn seed(&self) -> u32 {
        self.seed
    }

    /// Roughly how many nanoseconds a move takes in [`Simulation::game`], in a native release
    /// build. It comes from a fixed table, so work can be budgeted without a clock.
    pub fn move_cost(&self) -> u64 {
        let cells = self.size.area() as u64;
        match (self.policy, self.size == Size::STANDARD) {
            (Policy::Coach, _) => 600_000,
            (Policy::Expectimax, true) if self.rules.at_target() == AtTarget::EndRound => 3000,
            (Policy::Expectimax, true) => 1500,
            (_, true) => 45,
            (Policy::Expectimax, false) => 170 * cells * cells,
            (_, false) => 200 + 45 * cells,
        }
    }
}
