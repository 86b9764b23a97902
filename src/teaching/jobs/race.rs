//! Plays two policies on the same seeds and sums up their scores.

use serde::{Deserialize, Serialize};

use super::{OnProgress, hundredths};
use crate::engine::rules::{Board, Rules};
use crate::engine::simulation::{Policy, Simulation, student_95};
use crate::form::wire;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Race {
    /// Only its size matters: every game starts afresh.
    #[serde(with = "wire")]
    pub board: Board,
    #[serde(with = "wire")]
    pub rules: Rules,
    #[serde(with = "wire")]
    pub policies: Vec<Policy>,
    pub seed: u32,
    pub games: u32,
}

/// A mean and the half-width of its 95% confidence interval, both in tenths of a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Estimate {
    pub mean: i64,
    pub margin: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RaceResults {
    /// How many games each policy played.
    pub games: u32,
    pub is_cut_short: bool,
    /// The width of the histograms' bins, which start at 0.
    pub bin_width: u64,
    pub entrants: [Entrant; 2],
    /// The second policy's score minus the first's, game by game.
    pub lead: Estimate,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub score: Estimate,
    pub bins: Vec<u32>,
    pub best_tile: u64,
}

impl Race {
    /// The coach takes seconds over one game, so it does not race.
    pub const POLICIES: [Policy; 4] =
        [Policy::Random, Policy::Greedy, Policy::Corner, Policy::Expectimax];
    /// Scores are skewed, so an interval from fewer games than this is not to be trusted.
    const FEWEST_GAMES: usize = 30;
    const MOST_BINS: u64 = 25;

    pub fn run(&self, limit: u64, progress: &OnProgress) -> Result<RaceResults, String> {
        let simulation = |index: usize| {
            Simulation::new(self.policies[index], self.seed)
                .with_rules(self.rules)
                .with_size(self.board.size())
                .map_err(|error| error.to_string())
        };
        let simulations = [simulation(0)?, simulation(1)?];
        let (mut scores, mut best_tiles, mut spent) = (Vec::new(), [0; 2], 0u64);
        while scores.len() < self.games as usize && spent < limit {
            let index = scores.len() as u64;
            scores.push([0, 1].map(|side| {
                let game = simulations[side].game(index);
                spent = spent.saturating_add(game.moves * simulations[side].move_cost());
                best_tiles[side] = game.max_tile.value().max(best_tiles[side]);
                game.score
            }));
            progress(hundredths(index + 1, self.games.into()));
        }
        if scores.len() < Race::FEWEST_GAMES {
            return Err(format!(
                "The work budget ran out after {} games each, which is too few to compare. Try a smaller board or a quicker policy.",
                scores.len()
            ));
        }

        let top = scores.iter().flatten().copied().max().unwrap_or(0);
        let widths = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
        let bin_width = { widths }.find(|width| top / width < Race::MOST_BINS).unwrap_or(top);
        let entrant = |side: usize| {
            let mut bins = vec![0; (top / bin_width) as usize + 1];
            scores.iter().for_each(|pair| bins[(pair[side] / bin_width) as usize] += 1);
            Entrant {
                score: estimate(&scores, &|pair| pair[side] as f64),
                bins,
                best_tile: best_tiles[side],
            }
        };
        Ok(RaceResults {
            games: scores.len() as u32,
            is_cut_short: scores.len() < self.games as usize,
            entrants: [entrant(0), entrant(1)],
            lead: estimate(&scores, &|[first, second]| second as f64 - first as f64),
            bin_width,
        })
    }
}

fn estimate(scores: &[[u64; 2]], measure: &dyn Fn([u64; 2]) -> f64) -> Estimate {
    let count = scores.len() as f64;
    let values = || scores.iter().map(|&pair| measure(pair));
    let mean = values().sum::<f64>() / count;
    let variance =
        values().map(|value| (value - mean) * (value - mean)).sum::<f64>() / (count - 1.0);
    let tenths = |value: f64| (value * 10.0).round() as i64;
    Estimate {
        mean: tenths(mean),
        margin: tenths(student_95(scores.len() as u64 - 1) * (variance / count).sqrt()),
    }
}
