//! `tilelab simulate`: many seeded games under one policy.

mod json;
mod report;

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::failure::Failure;
use super::rules_flags::RulesFlags;
use super::threads::Threads;
use super::{output, progress, whole_number};

use crate::engine::notation::read_size;
use crate::engine::rules::Size;
use crate::engine::simulation::{Policy, Simulation};

const EXAMPLES: &str = "\
Examples:
  tilelab simulate --policy random --games 10000 --seed 42
  tilelab simulate --policy corner --games 1000 --size 3x3 --json
  tilelab simulate --policy expectimax --games 20 --rules doubling
  tilelab simulate --policy coach --games 4 --json";

/// Play many seeded games with one policy, and report the scores and largest tiles
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Simulate {
    /// How moves are chosen
    #[arg(long, value_name = "NAME", default_value = "random", ignore_case = true)]
    #[arg(value_parser = policy_parser())]
    policy: Policy,

    /// How many games to play, up to 1000000000
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = whole_number::between::<u64>(1, Simulation::MAX_GAMES))]
    games: u64,

    /// From 0 to 4294967295. The same seed always gives the same games
    #[arg(long, value_name = "S", default_value_t = 0)]
    #[arg(value_parser = whole_number::between::<u32>(0, u32::MAX.into()))]
    seed: u32,

    /// Rows by columns, with up to 16 cells
    #[arg(long, value_name = "ROWSxCOLUMNS", default_value = "4x4", value_parser = read_size)]
    size: Size,

    #[command(flatten)]
    threads: Threads,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    rules: RulesFlags,
}

impl Simulate {
    pub fn run(self) -> Result<(), Failure> {
        let simulation = Simulation::new(self.policy, self.seed)
            .with_rules(self.rules.rules()?)
            .with_size(self.size)
            .map_err(Failure::bad_input)?;
        let summary = self.threads.run(|| {
            let bar =
                progress::bar("Playing {wide_bar} {percent:>3}%, {eta} left", Some(self.games));
            simulation.run(self.games, |games| bar.inc(games))
        })?;
        if self.json {
            output::json(&json::SimulatedJson::new(&simulation, &summary))
        } else {
            output::text(&report::write(&simulation, &summary))
        }
    }
}

fn policy_parser() -> impl TypedValueParser<Value = Policy> {
    let described = |policy: &Policy| PossibleValue::new(policy.name()).help(policy.description());
    PossibleValuesParser::new(Policy::ALL.iter().map(described)).try_map(|name| name.parse())
}
