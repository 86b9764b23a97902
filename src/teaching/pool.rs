//! An experiment that a whole class runs, each pupil with their own draws.

use crate::engine::analysis::{Claim, Move, Outcome, SpawnTree};
use crate::engine::notation::list;
use crate::engine::rules::{Direction, Fraction, Tile};
use crate::engine::words;
use crate::form::wire::Wire;
use crate::form::{Fields, Problem};
use crate::teaching::exercise::{Picture, Show};
use crate::teaching::experiment::{self, Event, Experiment, Start, Trial};

#[derive(Clone, Debug)]
pub struct Pool {
    /// What one trial is.
    pub setting: String,
    /// Such as "P(both red)".
    pub event: String,
    pub start: Option<Picture>,
    pub exact: Fraction,
    /// How many trials each pupil runs.
    pub trials: usize,
    outcomes: Vec<Drawn>,
    /// For each outcome, how many of the 2³² draws give it or an earlier one.
    bounds: Vec<u64>,
}

/// One way that a trial can go.
#[derive(Clone, Debug)]
pub struct Drawn {
    pub told: String,
    pub picture: Option<Picture>,
    /// `None` if the event has a condition, and that failed.
    pub is_hit: Option<bool>,
}

/// Hits among the trials that count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub hits: u64,
    pub counted: u64,
}

type Ways = Vec<(Fraction, Drawn)>;

impl Pool {
    pub const MAX_TRIALS: usize = 100;
    const USUAL_TRIALS: usize = 10;

    /// The fields of an experiment on a bag or a board, with `event` and perhaps `given` and
    /// `trials`. With `then`, a board gets two moves, and the events are those of a plan.
    pub fn from_fields(fields: &Fields) -> Result<Pool, Problem> {
        let trial = Trial::from_fields(fields)?;
        let event =
            fields.filled("event").ok_or(Problem::new("event", "Name the event to count."))?;
        let (start, given) = (trial.start(), fields.filled("given"));
        let (setting, event, ways) = match fields.filled("then") {
            Some(then) => two_moves(&trial, then, event, given)?,
            None => draws(Experiment::new(trial), event, given)?,
        };
        let chance = |test: fn(Option<bool>) -> bool| -> Fraction {
            ways.iter().filter(|(_, it)| test(it.is_hit)).map(|(chance, _)| chance).sum()
        };
        let exact = chance(|it| it == Some(true)).checked_div(&chance(|it| it.is_some()));
        let exact = exact.ok_or(Problem::new("given", "The condition cannot happen."))?;
        let trials = fields.filled("trials").map_or(Some(Pool::USUAL_TRIALS), usize::read);
        let trials = trials.filter(|it| (1..=Pool::MAX_TRIALS).contains(it)).ok_or_else(|| {
            Problem::new("trials", format!("Each pupil runs 1 to {} trials.", Pool::MAX_TRIALS))
        })?;
        let mut so_far = Fraction::from(0);
        let bound = |(chance, _): &(Fraction, Drawn)| {
            so_far = &so_far + chance;
            (&so_far * &Fraction::from(1 << 32)).to_decimal(0).parse().unwrap_or(u64::MAX)
        };
        Ok(Pool {
            setting,
            event,
            start: start.map(picture_of),
            exact,
            trials,
            bounds: ways.iter().map(bound).collect(),
            outcomes: ways.into_iter().map(|(_, drawn)| drawn).collect(),
        })
    }

    /// The index of the outcome that a random number gives.
    pub fn draw(&self, random: u32) -> usize {
        self.bounds.partition_point(|&bound| bound <= u64::from(random))
    }

    pub fn outcome(&self, index: usize) -> Option<&Drawn> {
        self.outcomes.get(index)
    }

    pub fn tally(&self, drawn: &[usize]) -> Tally {
        let results = || drawn.iter().filter_map(|&index| self.outcome(index)?.is_hit);
        let hits = results().filter(|&is_hit| is_hit).count() as u64;
        Tally { hits, counted: results().count() as u64 }
    }
}

impl Tally {
    pub fn relative_frequency(self) -> Option<Fraction> {
        Fraction::new(self.hits, self.counted)
    }
}

fn picture_of(start: Start) -> Picture {
    let caption = start.slide.map_or("The board".to_owned(), |way| format!("After {way}"));
    Picture::new(start.slid(), caption, Show::SpawnCells)
}

fn probability(event: &str, given: Option<&str>) -> String {
    given.map_or(format!("P({event})"), |given| format!("P({event}, given {given})"))
}

fn draws(
    experiment: Experiment,
    event: &str,
    given: Option<&str>,
) -> Result<(String, String, Ways), Problem> {
    if let Trial::Pick(_) = experiment.trial {
        return Err(Problem::new("counts", "A pooled experiment needs a bag or a board."));
    }
    let read = |field, text| experiment.event(text).map_err(|why| Problem::new(field, why));
    let (event, given) = (read("event", event)?, given.map(|it| read("given", it)).transpose()?);
    let total = experiment.total();
    let way = |(index, outcome): (usize, &experiment::Outcome)| {
        let counts = given.as_ref().is_none_or(|given| given.holds[index]);
        let (told, picture) = drawn(&experiment, outcome);
        let is_hit = counts.then_some(event.holds[index]);
        (Fraction::ratio(outcome.weight, total), Drawn { told, picture, is_hit })
    };
    let ways = experiment.outcomes.iter().enumerate().map(way).collect();
    let label = probability(event.label(), given.as_ref().map(Event::label));
    Ok((experiment.trial.setting(), label, ways))
}

fn drawn(experiment: &Experiment, outcome: &experiment::Outcome) -> (String, Option<Picture>) {
    let faces: Vec<_> =
        outcome.faces.iter().zip(&experiment.stages).map(|(&at, of)| &of[at]).collect();
    let labels = Vec::from_iter(faces.iter().map(|face| face.label.as_str()));
    let Some(start) = experiment.trial.start() else { return (labels.join(", then "), None) };
    let (told, tile) = match (&experiment.trial, &labels[..]) {
        (Trial::Spawn { .. }, [cell, tile]) => (format!("A {tile} at {cell}"), *tile),
        _ => (list(&labels), "2"),
    };
    let cells = || faces.iter().filter_map(|face| face.cell);
    let board = cells().fold(start.slid(), |board, cell| board.with(cell, Tile::read(tile)));
    let show = cells().next_back().map_or(Show::Plain, Show::NewTile);
    (told.clone(), Some(Picture::new(board, told, show)))
}

fn two_moves(
    trial: &Trial,
    then: &str,
    event: &str,
    given: Option<&str>,
) -> Result<(String, String, Ways), Problem> {
    let (&Trial::Spawn { start: Start { board, slide: Some(first) }, rules }, Some(then)) =
        (trial, Direction::read(then))
    else {
        return Err(Problem::new("then", "Two moves need a board, and two directions."));
    };
    let read = |field, text: &str| {
        let why = format!("“{text:.60}” is not an event. Write one like four or second-stuck.");
        Claim::read(text).ok_or(Problem::new(field, why))
    };
    let (event, given) = (read("event", event)?, given.map(|it| read("given", it)).transpose()?);
    let mut ways = Ways::new();
    for branch in SpawnTree::new(&board, rules, first, Some(then)).branches() {
        let mut add = |second: Option<&Outcome>| {
            let (first, last) = (&branch.first, second.unwrap_or(&branch.first));
            let told = match second {
                Some(second) => format!("A {}, then a {}", first.tile, second.tile),
                None if Move::new(&first.board, then, rules).slide().changed() => {
                    format!("A {}, and the round is won", first.tile)
                }
                None => format!("A {}, and {then} is blocked", first.tile),
            };
            let picture = Some(Picture::new(last.board, told.as_str(), Show::NewTile(last.cell)));
            let counts = branch.satisfies(given.as_slice(), second);
            let is_hit = counts.then(|| branch.satisfies(&[event], second));
            let chance = second.map_or(first.chance.clone(), |it| &first.chance * &it.chance);
            ways.push((chance, Drawn { told, picture, is_hit }));
        };
        match branch.second.outcomes() {
            [] => add(None),
            seconds => seconds.iter().map(Some).for_each(add),
        }
    }
    let setting =
        format!("One new tile lands on this board. Then you play {then}, and take another.");
    let [event, given] = [Some(event), given].map(|it| it.map(|claim| words::claim(claim, true)));
    Ok((setting, probability(&event.unwrap_or_default(), given.as_deref()), ways))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pool(fields: &str) -> Result<Pool, Problem> {
        Pool::from_fields(&Fields::parse(fields))
    }

    #[test]
    fn evenly_spaced_draws_give_the_exact_value() {
        for (fields, exact) in [
            ("bag=red:3,blue:2&draws=2&event=all red", (3, 10)),
            ("bag=red:1,blue:2&draws=2&event=all red", (0, 1)),
            ("bag=red:3,blue:2&draws=2&event=first red&given=second red", (1, 2)),
            ("board=2,2,8,16/8,16,32,4/16,32,64,8/32,64,128,16&dir=left&event=stuck", (9, 10)),
            ("board=0,0,0/0,0,0&draws=2&event=all top row", (1, 5)),
            ("board=2,2,4/4,2,8&dir=left&then=down&event=four&given=second-not-stuck", (10, 19)),
        ] {
            let (pool, exact) = (pool(fields).unwrap(), Fraction::ratio(exact.0, exact.1));
            let middles = (0..3_000u64).map(|at| (((2 * at + 1) << 31) / 3_000) as u32);
            let drawn: Vec<_> = middles.map(|random| pool.draw(random)).collect();
            assert_eq!(pool.exact, exact, "{fields}");
            assert_eq!(pool.tally(&drawn).relative_frequency(), Some(exact), "{fields}");
            assert!([0, u32::MAX].iter().all(|&end| pool.outcome(pool.draw(end)).is_some()));
        }
    }

    #[test]
    fn a_fault_names_its_field() {
        for (fields, field) in [
            ("bag=die", "event"),
            ("bag=die&event=purple", "event"),
            ("bag=die&event=6&trials=101", "trials"),
            ("bag=die&event=6&then=up", "then"),
            ("bag=red:1,blue:2&draws=2&event=same&given=all red", "given"),
        ] {
            assert_eq!(pool(fields).unwrap_err().control, field, "{fields}");
        }
    }
}
