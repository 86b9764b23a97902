//! `tilelab solve`: the whole game on a small board under perfect play.

mod json;
mod report;

use clap::{ArgGroup, Args};

use super::failure::Failure;
use super::rules_flags::{RulesFlags, parse_tile};
use super::threads::Threads;
use super::{output, progress};
use crate::engine::notation::read_size;
use crate::engine::rules::{Rules, Size, Tile};
use crate::engine::simulation::coach::Audit;
use crate::engine::solver::{self, EXACT_CELLS, Objective, Progress, Solution};

const EXAMPLES: &str = "\
Examples:
  tilelab solve --size 2x2 --reach 16
  tilelab solve --size 2x3 --score --rules doubling --layers
  tilelab solve --size 3x3 --score --json";

/// Find the best expected score, or chance of a tile, on a board of up to 9 cells
#[derive(Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("objective").required(true))]
pub struct Solve {
    /// Rows by columns, such as 3x3. Up to 6 cells, the answer is also an exact fraction
    #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = read_size)]
    size: Size,

    /// Play for the best chance of this tile
    #[arg(long, value_name = "TILE", value_parser = parse_tile, group = "objective")]
    reach: Option<Tile>,

    /// Play for the best expected score
    #[arg(long, group = "objective")]
    score: bool,

    #[command(flatten)]
    threads: Threads,

    /// List how many states have each tile sum
    #[arg(long)]
    layers: bool,

    /// Compare the coach with perfect play, on up to 6 cells
    #[arg(long, requires = "score", conflicts_with = "reach")]
    coach: bool,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    rules: RulesFlags,
}

/// A solution with the question that it answers.
struct Solved {
    size: Size,
    rules: Rules,
    objective: Objective,
    solution: Solution,
    coach: Option<Audit>,
}

impl Solve {
    pub fn run(self) -> Result<(), Failure> {
        let (size, rules) = (self.size, self.rules.rules()?);
        if self.coach && size.area() > EXACT_CELLS {
            return Err(Failure::BadInput(format!(
                "--coach takes up to {EXACT_CELLS} cells. On {size}, use `simulate --policy coach`."
            )));
        }
        let objective = self.reach.map_or(Objective::Score, Objective::Reach);
        let solve = || solver::solve(size, rules, objective, show_progress());
        let solution = self.threads.run(solve)?.map_err(Failure::bad_input)?;

        let coach = self.coach.then(|| Audit::of(size, rules));
        let solved = Solved { size, rules, objective, solution, coach };
        if self.json {
            output::json(&json::SolvedJson::new(&solved, self.layers))
        } else {
            output::text(&report::write(&solved, self.layers))
        }
    }
}

fn show_progress() -> impl FnMut(Progress) {
    let bar = progress::bar("Solving {wide_bar} {percent:>3}%", None);
    move |progress| {
        bar.update(|state| {
            state.set_len(progress.total as u64);
            state.set_pos(progress.done as u64);
        });
    }
}
