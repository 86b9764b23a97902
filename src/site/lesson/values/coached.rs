//! `coached(2x3)` and `played(3x3, coach)`: the results of play that `scripts/solve-lessons` stores.

use serde::Deserialize;

use super::{Call, Object, Value, object, text};

/// From `tilelab solve --coach --json`.
#[derive(Debug, Deserialize)]
struct Audited {
    coach: Audit,
}

#[derive(Debug, Deserialize)]
struct Audit {
    value: f64,
    choices: f64,
    agreements: f64,
}

/// From `tilelab simulate --json`.
#[derive(Debug, Deserialize)]
struct Played {
    games: u64,
    mean_score: f64,
    interval_95: [f64; 2],
}

pub fn coached(call: &Call<'_>) -> Result<Value, String> {
    if call.word(0).unwrap_or_default() != "2x3" {
        return Err("the stored size is 2x3".to_owned());
    }
    let read =
        serde_json::from_str::<Audited>(include_str!("../../../../lessons/data/2x3-score.json"));
    read.map(|it| object(it.coach)).map_err(|error| error.to_string())
}

pub fn played(call: &Call<'_>) -> Result<Value, String> {
    let stored = match [0, 1].map(|index| call.word(index).unwrap_or_default()) {
        ["3x3", "coach"] => include_str!("../../../../lessons/data/3x3-coach.json"),
        ["3x3", "greedy"] => include_str!("../../../../lessons/data/3x3-greedy.json"),
        _ => return Err("the stored games are on 3x3, by coach or greedy".to_owned()),
    };
    serde_json::from_str::<Played>(stored).map(object).map_err(|error| error.to_string())
}

impl Object for Audit {
    fn get(&self, call: &Call<'_>) -> Result<Value, String> {
        match call.name {
            "score" => Ok(Value::Estimate(self.value)),
            "agreement" => Ok(Value::Estimate(self.agreements / self.choices)),
            _ => call.unknown("score, agreement"),
        }
    }
}

impl Object for Played {
    fn get(&self, call: &Call<'_>) -> Result<Value, String> {
        match call.name {
            "games" => Ok(text(self.games)),
            "score" => Ok(Value::Estimate(self.mean_score)),
            "low" => Ok(Value::Estimate(self.interval_95[0])),
            "high" => Ok(Value::Estimate(self.interval_95[1])),
            _ => call.unknown("games, score, low, high"),
        }
    }
}
