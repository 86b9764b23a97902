//! `tilelab puzzles`: finds and proves puzzles in seeded games.

use clap::Args;

use super::failure::Failure;
use super::{output, whole_number};
use crate::teaching::puzzles::find::find;

const AFTER_HELP: &str = "\
Each line has a board, a goal (survive, or a tile to make), the number of moves, a theme and a level.
With no options it takes about a minute, and prints the puzzles of /puzzles.

Examples:
  tilelab puzzles --seed 7 --games 5";

/// Find positions in seeded games where one move is provably best
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub struct Puzzles {
    /// From 0 to 4294967295. The same seed always gives the same puzzles
    #[arg(long, value_name = "S", default_value_t = 1)]
    #[arg(value_parser = whole_number::between::<u32>(0, u32::MAX.into()))]
    seed: u32,

    /// The most puzzles of each theme and level, up to 1000
    #[arg(long, value_name = "N", default_value_t = 24)]
    #[arg(value_parser = whole_number::between::<u32>(1, 1_000))]
    each: u32,

    /// The most games to search, up to 100000
    #[arg(long, value_name = "N", default_value_t = 1_000)]
    #[arg(value_parser = whole_number::between::<u32>(1, 100_000))]
    games: u32,
}

impl Puzzles {
    pub fn run(self) -> Result<(), Failure> {
        let found = find(self.seed, self.each as usize, self.games);
        found.iter().try_for_each(|puzzle| output::text(&puzzle.to_string()))
    }
}
