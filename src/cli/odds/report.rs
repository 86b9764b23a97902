//! The odds written for a person.

use super::AheadQuestion;
use crate::cli::layout::Align::{Left, Right};
use crate::cli::layout::{self, paragraph};
use crate::cli::{drawing, rules_text};
use crate::engine::notation::{decimal, list, percent};
use crate::engine::odds::{Goal, Odds};
use crate::engine::rules::{Fraction, Status};
use crate::engine::words;
use crate::teaching::jobs::words::{CANNOT_TELL, why_undecided};

const BAR_WIDTH: u64 = 20;
/// The longest fraction that fits in the table.
const SHORT_FRACTION: usize = 25;

/// The whole report. Fractions too long for the table follow it if `exact` is set.
pub fn write(question: &AheadQuestion, odds: &Odds, exact: bool) -> String {
    let mut sections =
        vec![rules_text::write(question.rules), drawing::labelled_board(&question.board)];
    if odds.horizon < question.horizon {
        sections.push(paragraph(&format!(
            "The work budget ran out. These are the exact odds over {}, not the {} asked for.",
            moves(odds.horizon),
            question.horizon
        )));
    }
    match odds.value() {
        Some(best) => {
            sections.push(paragraph(&heading(question.goal, odds.horizon)));
            sections.push(table(question.goal, odds, best));
            sections.push(verdict(odds));
            let finished = AheadQuestion { horizon: odds.horizon, ..*question };
            let tie = (odds.best().len() > 1).then(|| CANNOT_TELL.to_owned());
            let why = why_undecided(&finished, &odds.moves).or(tie);
            sections.extend(why.map(|why| paragraph(&why)));
            sections.extend(long_fractions(odds, exact));
        }
        None if question.rules.status(&question.board) == Status::Empty => {
            sections.push("The board is empty: there is no tile to slide.".into());
        }
        None => sections.push("Game over: no direction changes the board.".into()),
    }
    sections.join("\n\n")
}

fn moves(count: u32) -> String {
    words::count(count as usize, "move")
}

fn heading(goal: Goal, horizon: u32) -> String {
    let subject = match goal {
        Goal::Survive => format!("The chance of surviving {}", moves(horizon)),
        Goal::Reach(tile) => format!("The chance of reaching {tile} within {}", moves(horizon)),
        Goal::Points => format!("The expected points over {}", moves(horizon)),
    };
    format!("{subject}{}:", if horizon > 1 { ", with the best play after the first" } else { "" })
}

fn table(goal: Goal, odds: &Odds, best: &Fraction) -> String {
    let (title, written, full_bar): (_, fn(&Fraction) -> String, _) = match goal {
        Goal::Points => ("Points", decimal, best.clone()),
        _ => ("Chance", percent, Fraction::from(1)),
    };
    let rows = odds.moves.iter().map(|(direction, value)| match value {
        None => [direction.to_string(), "blocked".into(), String::new(), String::new()],
        Some(value) => {
            let fraction = Some(value.to_string()).filter(|text| text.len() <= SHORT_FRACTION);
            let fraction = fraction.unwrap_or_else(|| "(long)".into());
            [direction.to_string(), written(value), bar(value, &full_bar), fraction]
        }
    });
    layout::table([("Move", Left), (title, Right), ("", Left), ("Exactly", Left)], rows)
}

/// Rounds down, so only `full` itself fills the bar.
fn bar(value: &Fraction, full: &Fraction) -> String {
    let is_filled = |step| !value.is_zero() && *value >= full * &Fraction::ratio(step, BAR_WIDTH);
    (1..=BAR_WIDTH).map(|step| if is_filled(step) { '█' } else { '·' }).collect()
}

fn verdict(odds: &Odds) -> String {
    let best = odds.best();
    format!("Best: {}{}.", list(best.iter()), if best.len() > 1 { ", exactly tied" } else { "" })
}

fn long_fractions(odds: &Odds, exact: bool) -> Option<String> {
    let written =
        odds.moves.iter().filter_map(|(way, value)| Some((way, value.as_ref()?.to_string())));
    let long = written.filter(|(_, text)| text.len() > SHORT_FRACTION);
    let lines: Vec<_> = long.map(|(direction, text)| format!("{direction}: {text}")).collect();
    (!lines.is_empty()).then(|| {
        if exact { lines.join("\n") } else { "Add --exact to print the long fractions.".into() }
    })
}
