//! What `solve --json` prints. Other programs rely on it: add fields, but never rename one.

use serde::Serialize;

use super::Solved;
use crate::cli::wire::RulesJson;
use crate::engine::solver::Layer;

#[derive(Serialize)]
pub struct SolvedJson {
    states: u64,
    value: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    exact: Option<String>,
    largest_tile: u64,
    widest_layer: LayerJson,
    rules: RulesJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    layers: Option<Vec<LayerJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    coach: Option<CoachJson>,
}

#[derive(Serialize)]
struct CoachJson {
    value: f64,
    choices: f64,
    agreements: f64,
}

#[derive(Serialize)]
struct LayerJson {
    tile_sum: u64,
    states: u64,
}

impl SolvedJson {
    pub(super) fn new(
        Solved { rules, solution, coach, .. }: &Solved,
        with_layers: bool,
    ) -> SolvedJson {
        let layer = |layer: &Layer| LayerJson { tile_sum: layer.tile_sum, states: layer.states };
        SolvedJson {
            states: solution.states,
            value: solution.value,
            exact: solution.exact.as_ref().map(ToString::to_string),
            largest_tile: solution.largest_tile.value(),
            widest_layer: layer(&solution.widest_layer()),
            rules: (*rules).into(),
            layers: with_layers.then(|| solution.layers.iter().map(layer).collect()),
            coach: coach.map(|it| CoachJson {
                value: it.score,
                choices: it.choices,
                agreements: it.agreements,
            }),
        }
    }
}
