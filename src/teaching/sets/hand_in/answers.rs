//! One question's answers as text: what each control held, in the key's order and without names.

use crate::engine::rules::Direction;
use crate::form::{AnswerControl, Verdict};
use crate::teaching::exercise::reading::NO_DIRECTION;
use crate::teaching::exercise::{Answer, Attempt, Blank, Expects, Marked};
use crate::teaching::sets::Task;

const BETWEEN_CONTROLS: &str = "\u{1f}";

/// An untouched attempt at the question in this place, counted from 0.
pub fn fresh(index: usize, task: &Task) -> Attempt {
    Attempt::new(&format!("q{}", index + 1), task.key.clone())
}

pub fn write(attempt: &Attempt) -> String {
    completed("", attempt, &|_| true)
}

/// `first` with each answer that the attempt's last check marked for the first time. A written
/// answer has no mark, so any counts.
pub fn with_marked(first: &str, attempt: &Attempt) -> String {
    let counts = |it: &Marked| {
        it.mark.verdict != Verdict::Unmarked || matches!(it.answer, Some(Answer::Text(_)))
    };
    let is_checked = attempt.sheet().is_checked();
    completed(first, attempt, &|blank| is_checked && counts(&attempt.marks()[blank]))
}

/// `earlier` is such a text. Each blank that it leaves empty, and whose index `is_taken`, gets its
/// answer from `attempt`.
pub fn completed(earlier: &str, attempt: &Attempt, is_taken: &dyn Fn(usize) -> bool) -> String {
    let (mut earlier, mut all) = (earlier.split(BETWEEN_CONTROLS), Vec::new());
    for (index, blank) in attempt.key().blanks.iter().enumerate() {
        let names = controls(blank);
        let mut held: Vec<&str> = names.iter().map(|_| earlier.next().unwrap_or("")).collect();
        if held.iter().all(|text| text.is_empty()) && is_taken(index) {
            held = names.iter().map(|name| attempt.sheet().answer(name)).collect();
        }
        all.extend(held);
    }
    joined(all)
}

/// The text for what a question's controls hold, in the order of [`control_names`].
pub fn joined<'a>(held: impl IntoIterator<Item = &'a str>) -> String {
    // What stands in for a separator is as unreadable as the separator was.
    let separators = [super::BEFORE_TRIES, super::BETWEEN_QUESTIONS, '\u{1f}'];
    let all = Vec::from_iter(held.into_iter().map(|text| text.replace(separators, "\u{fffd}")));
    all.join(BETWEEN_CONTROLS).trim_end_matches(BETWEEN_CONTROLS).to_owned()
}

pub fn control_names(attempt: &Attempt) -> Vec<AnswerControl> {
    let names = attempt.key().blanks.iter().flat_map(controls);
    names.map(|name| attempt.sheet().control(&name)).collect()
}

/// The attempt that was written as `text`, checked.
pub fn read(index: usize, task: &Task, text: &str) -> Attempt {
    let mut attempt = read_unchecked(index, task, text);
    attempt.check();
    attempt
}

pub fn read_unchecked(index: usize, task: &Task, text: &str) -> Attempt {
    let mut attempt = fresh(index, task);
    for (control, value) in control_names(&attempt).iter().zip(text.split(BETWEEN_CONTROLS)) {
        attempt.set(control, value);
    }
    attempt
}

/// Codes that have been handed in depend on this order.
fn controls(blank: &Blank) -> Vec<String> {
    let ways = Direction::ALL.iter().map(|way| blank.part(way.name()));
    match (&blank.expects, &blank.right) {
        (Expects::Board, Answer::Board(right)) => {
            right.size().cells().map(|cell| blank.part(&cell.to_string())).collect()
        }
        (Expects::Directions | Expects::BestOf, _) => {
            ways.chain([blank.part(NO_DIRECTION)]).collect()
        }
        (Expects::Change { .. }, _) => vec![blank.part("cell"), blank.part("tile")],
        (Expects::Outcomes(names) | Expects::Several(names), _) => {
            (0..names.len()).map(|outcome| blank.part(&outcome.to_string())).collect()
        }
        _ => vec![blank.name.clone()],
    }
}
