//! A student's results, and the puzzle that they call for next.

use super::{Puzzle, Theme};
use crate::form::wire::Wire;
use crate::teaching::exercise::Level;

/// How many other puzzles come before a missed one returns.
const RETURNS_AFTER: usize = 3;
/// How many puzzles in a row take a student up a level. A miss takes back two.
const STEPS_IN_A_LEVEL: usize = 3;
const MAX_RESULTS: usize = 2_000;

/// Each puzzle's number and whether it was solved, once, in the order of their latest results.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleLog(Vec<(u32, bool)>);

impl PuzzleLog {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn result(&self, number: u32) -> Option<bool> {
        self.0.iter().find(|it| it.0 == number).map(|it| it.1)
    }

    /// Those that were missed long enough ago, the oldest first.
    fn due(&self) -> impl Iterator<Item = u32> {
        self.0[..self.0.len().saturating_sub(RETURNS_AFTER)]
            .iter()
            .filter(|it| !it.1)
            .map(|it| it.0)
    }

    /// Solving a puzzle straight after missing it does not count, since its answer was shown.
    pub fn record(&mut self, number: u32, is_solved: bool) {
        let counts = match self.result(number) {
            None => self.0.len() < MAX_RESULTS,
            Some(was_solved) => !was_solved && self.due().any(|it| it == number),
        };
        if counts {
            self.0.retain(|it| it.0 != number);
            self.0.push((number, is_solved));
        }
    }

    /// Adds the puzzles that only `other` has tried or solved. Doing it again changes nothing.
    pub fn join(&mut self, other: &PuzzleLog) {
        for &(number, is_solved) in &other.0 {
            match self.0.iter_mut().find(|it| it.0 == number) {
                Some(own) => own.1 |= is_solved,
                None => self.record(number, is_solved),
            }
        }
    }

    pub fn level(&self) -> Level {
        let top = Level::ALL.len() * STEPS_IN_A_LEVEL - 1;
        let climb = |steps: usize, result: &(u32, bool)| {
            if result.1 { top.min(steps + 1) } else { steps.saturating_sub(2) }
        };
        Level::ALL[self.0.iter().fold(0, climb) / STEPS_IN_A_LEVEL]
    }

    /// A missed puzzle that is due, or else a new one.
    pub fn next(&self, current: u32, theme: Option<Theme>) -> u32 {
        let due = self.due().find(|&it| can_follow(current, theme, it));
        due.unwrap_or_else(|| self.next_new(current, theme))
    }

    /// The first after `current` that has not been tried, at the student's level if there is one.
    pub fn next_new(&self, current: u32, theme: Option<Theme>) -> u32 {
        let onward = Puzzle::all().skip(current as usize).chain(Puzzle::all());
        let level = self.level();
        let rank =
            |&(number, puzzle): &(u32, &Puzzle)| (self.result(number), puzzle.level != level);
        onward
            .filter(|it| can_follow(current, theme, it.0))
            .min_by_key(rank)
            .map_or(current, |it| it.0)
    }
}

fn can_follow(current: u32, theme: Option<Theme>, number: u32) -> bool {
    let fits = |puzzle: &Puzzle| theme.is_none_or(|theme| puzzle.theme == theme);
    number != current && Puzzle::numbered(number).is_some_and(fits)
}

/// Like `1.12s.7m`: the version, and then each number with `s` for solved or `m` for missed.
impl Wire for PuzzleLog {
    fn write(&self) -> String {
        self.0.iter().fold("1".to_owned(), |text, &(number, is_solved)| {
            format!("{text}.{number}{}", if is_solved { 's' } else { 'm' })
        })
    }

    fn read(text: &str) -> Option<PuzzleLog> {
        let mut parts = text.split('.');
        parts.next().filter(|&version| version == "1")?;
        let result =
            |part: &str| Some((part.strip_suffix(['s', 'm'])?.parse().ok()?, part.ends_with('s')));
        parts.take(MAX_RESULTS).map(result).collect::<Option<_>>().map(PuzzleLog)
    }
}
