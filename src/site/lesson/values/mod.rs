//! The values that a lesson can ask the engine for, such as `B.left.stuck.percent`.

mod bag_chain;
mod board;
mod coached;
mod counters;
mod experiment;
mod invariants;
mod limits;
mod number;
mod odds;
mod perfect;
mod sampling;
mod seeded;
mod solved;
mod spawns;

use std::fmt::Debug;
use std::rc::Rc;

pub use number::calculate;

use super::expression::Call;
use crate::engine::analysis::{Move, Outcome};
use crate::engine::notation::list;
use crate::engine::rules::{Board, Fraction, Rules};
use crate::engine::words;
use crate::form::Fields;

/// What an expression can start with, besides a name, a board and a number.
pub const FUNCTIONS: &[(&str, Function)] = &[
    ("limits", |_| Ok(object(limits::Limits))),
    ("tally", invariants::tally),
    ("fewest_tiles", invariants::fewest_tiles),
    ("spawns", spawns::spawns),
    ("experiment", experiment::experiment),
    ("odds", odds::odds),
    ("trials", sampling::trials),
    ("intervals", sampling::intervals),
    ("race", sampling::race),
    ("perfect", perfect::perfect),
    ("images", perfect::images),
    ("counters", counters::counters),
    ("solved", solved::solved),
    ("coached", coached::coached),
    ("played", coached::played),
    ("chain", bag_chain::chain),
    ("bag", bag_chain::bag),
    ("stream", seeded::stream),
    ("replay", seeded::replay),
];

type Function = fn(&Call<'_>) -> Result<Value, String>;

#[derive(Clone, Debug)]
pub enum Value {
    Position(Board, Rules),
    Move(Move, Rules),
    Outcome(Outcome, Rules),
    Number(Fraction),
    /// A number that is not exact, so a lesson has to say how it is rounded.
    Estimate(f64),
    List(Vec<String>),
    Text(String),
    Object(Rc<dyn Object>),
}

/// A result with properties of its own.
pub trait Object: Debug {
    fn get(&self, call: &Call<'_>) -> Result<Value, String>;

    /// Its fields, if it is an experiment.
    fn experiment(&self) -> Option<Fields> {
        None
    }
}

fn object(object: impl Object + 'static) -> Value {
    Value::Object(Rc::new(object))
}

fn text(value: impl ToString) -> Value {
    Value::Text(value.to_string())
}

fn items(values: impl Iterator<Item: ToString>) -> Value {
    Value::List(values.map(|value| value.to_string()).collect())
}

/// The 0-based index in a name such as `row2`.
fn numbered(name: &str, prefix: &str) -> Option<usize> {
    name.strip_prefix(prefix)?.parse::<usize>().ok()?.checked_sub(1)
}

impl Value {
    /// A property, or a message that lists the properties there are.
    pub fn get(&self, call: &Call<'_>) -> Result<Value, String> {
        let name = call.name;
        let (found, kind, known) = match self {
            Value::Position(board, rules) => {
                (board::of_position(board, *rules, name), "a board", board::POSITION)
            }
            Value::Move(played, rules) => {
                (board::of_move(played, *rules, name), "a move", board::MOVE)
            }
            Value::Outcome(outcome, rules) => (
                board::of_outcome(outcome, name)
                    .or_else(|| board::of_position(&outcome.board, *rules, name)),
                "an outcome",
                "cell, tile, chance and all that a board has",
            ),
            Value::List(all) => (of_list(all, name), "a list", "count, sum, item1…"),
            Value::Object(object) => return object.get(call),
            Value::Number(_) | Value::Estimate(_) | Value::Text(_) => {
                return number::of_number(&self.number()?, call);
            }
        };
        found.ok_or_else(|| format!("{kind} has no `{name}` here; it has {known}"))
    }

    /// The board that this value stands for.
    pub fn position(&self) -> Result<(Board, Rules), String> {
        match self {
            Value::Position(board, rules) => Ok((*board, *rules)),
            Value::Move(played, rules) => Ok((played.slide().after(), *rules)),
            Value::Outcome(outcome, rules) => Ok((outcome.board, *rules)),
            other => Err(format!("`{}` is not a board", other.written().unwrap_or_default())),
        }
    }

    /// The fields of the experiment that this value stands for.
    pub fn experiment(&self) -> Result<Fields, String> {
        let fields = if let Value::Object(object) = self { object.experiment() } else { None };
        fields.ok_or("`from` takes what experiment(…) gives".to_owned())
    }

    /// The value as it reads in a lesson.
    pub fn written(&self) -> Result<String, String> {
        Ok(match self {
            Value::Position(..) | Value::Move(..) | Value::Outcome(..) => {
                self.position()?.0.to_string()
            }
            Value::Number(number) => words::fraction(number),
            Value::List(all) if all.is_empty() => "none".to_owned(),
            Value::List(all) => list(all),
            Value::Text(text) => text.clone(),
            Value::Estimate(_) => return Err("it is not exact, so add .places(N)".to_owned()),
            Value::Object(_) => return Err("name one of its properties".to_owned()),
        })
    }
}

fn of_list(all: &[String], name: &str) -> Option<Value> {
    match name {
        "count" => Some(text(all.len())),
        "sum" => Some(text(all.join(" + "))),
        _ => all.get(numbered(name, "item")?).map(text),
    }
}
