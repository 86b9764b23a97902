//! The other tabs' questions and results as sentences.

use crate::engine::notation::{list, percent};
use crate::engine::odds::Goal;
use crate::engine::rules::Fraction;
use crate::engine::words::{claim, count, number, rounded};
use crate::teaching::jobs::ahead::{AheadQuestion, Values};
use crate::teaching::jobs::draws::{DrawTally, Experiment};
use crate::teaching::jobs::race::{Estimate, Race, RaceResults};
#[cfg(any(feature = "hydrate", test))]
use crate::teaching::jobs::{Job, Report};

/// "After Left, the chance that the game is over, given that …"
pub fn experiment(experiment: &Experiment) -> String {
    let Experiment { first, second, event, given, .. } = *experiment;
    let then = second.map(|second| format!(" then {second}")).unwrap_or_default();
    let given = given
        .map(|given| format!(", given that {}", claim(given, second.is_some())))
        .unwrap_or_default();
    format!("After {first}{then}, the chance that {}{given}", claim(event, second.is_some()))
}

pub fn exact_chance(asked: &Experiment) -> String {
    match asked.chance(&asked.tree()) {
        Some(chance) => format!("{}: {}.", experiment(asked), number(&chance)),
        None => "That cannot happen, so there is no chance to work out.".to_owned(),
    }
}

pub fn question(question: &AheadQuestion) -> String {
    let moves = count(question.horizon as usize, "move");
    match question.goal {
        Goal::Survive => format!("Chance of surviving {moves}"),
        Goal::Reach(tile) => format!("Chance of reaching {tile} within {moves}"),
        Goal::Points => format!("Expected points over {moves}"),
    }
}

/// What follows a tie for best.
pub const CANNOT_TELL: &str = "This question cannot tell them apart.";

/// Why the answers cannot tell the moves apart, if they cannot, and what to ask instead.
pub fn why_undecided(question: &AheadQuestion, values: &Values) -> Option<String> {
    let all = |test: fn(&Fraction) -> bool| values.values().flatten().all(test);
    let moves = count(question.horizon as usize, "move");
    values.values().flatten().next()?;
    Some(match question.goal {
        Goal::Reach(tile) if question.board.reaches(tile) => {
            format!("A tile of {tile} or more is on the board already. Aim for a larger one.")
        }
        Goal::Reach(tile) if all(Fraction::is_zero) => {
            format!("No play can make {tile} within {moves}. Try more moves or a smaller tile.")
        }
        Goal::Survive if all(Fraction::is_one) => {
            format!(
                "Every move can survive {moves} for certain, so this question cannot tell them apart. Ask about more moves, or about points."
            )
        }
        Goal::Survive if all(Fraction::is_zero) => format!("No play survives {moves}. Try fewer."),
        _ => return None,
    })
}

/// Whether there is a choice of moves, and all of them tie.
pub fn is_level(values: &Values) -> bool {
    let tied = values.best().1.len();
    tied > 1 && tied == values.values().flatten().count()
}

pub fn best_moves(goal: Goal, values: &Values) -> String {
    let (Some(most), directions) = values.best() else { return "There is no move.".to_owned() };
    let names = list(directions.iter());
    let most = match goal {
        Goal::Points => format!("{} points{}", number(most), roughly(most)),
        Goal::Survive | Goal::Reach(_) => format!("chance {}", number(most)),
    };
    match directions.len() {
        1 => format!("{names} is best, with {most}."),
        _ => format!("{names} tie for best, with {most}. {CANNOT_TELL}"),
    }
}

/// " (about 12.4)" beside a short fraction of points, which is hard to size up by eye.
pub fn roughly(points: &Fraction) -> String {
    if points.fits_in(0) || rounded(points).is_some() {
        return String::new();
    }
    format!(" ({}{})", if points.fits_in(2) { "" } else { "about " }, points.to_decimal(2))
}

pub fn cut_short(asked: u32, finished: u32) -> String {
    format!(
        "Looking {asked} moves ahead needs more than the work budget, so the search stopped. The \
         deepest it finished is {}. These answers are exact for that.",
        count(finished as usize, "move"),
    )
}

pub fn tally(tally: &DrawTally, trials: u32) -> String {
    let Some(&(kept, hits)) = tally.points.last() else {
        return if trials == 0 {
            "Nothing is drawn yet."
        } else {
            "No trial has met the condition yet."
        }
        .to_owned();
    };
    let share = percent(&Fraction::ratio(hits.into(), kept.into()));
    let dropped = if kept < trials {
        format!(" The other {} did not meet the condition.", trials - kept)
    } else {
        String::new()
    };
    format!("It happened in {hits} of {}: {share}.{dropped}", count(kept as usize, "trial"))
}

/// Tenths of a point as a decimal. Large numbers are whole, as their tenths mean nothing.
pub fn tenths(value: i64) -> String {
    let (sign, size) = (if value < 0 { "−" } else { "" }, value.unsigned_abs());
    if size >= 1_000 {
        format!("{sign}{}", (size + 5) / 10)
    } else {
        format!("{sign}{}.{}", size / 10, size % 10)
    }
}

pub fn interval(Estimate { mean, margin }: Estimate) -> String {
    format!("{} to {}", tenths(mean - margin), tenths(mean + margin))
}

pub fn race(race: &Race, results: &RaceResults) -> String {
    let lead = Estimate { mean: results.lead.mean.abs(), ..results.lead };
    let (ahead, behind) = if results.lead.mean < 0 { (0, 1) } else { (1, 0) };
    let (ahead, behind) = (race.policies[ahead], race.policies[behind]);
    if ahead == behind {
        return "The same policy on the same seeds plays the same games. Choose two different ones.".to_owned();
    }
    let verdict = if lead.mean > lead.margin {
        "That leaves out 0, so luck alone is a poor explanation."
    } else {
        "That includes 0, so these games do not show which is better."
    };
    format!(
        "Over {} games each, {ahead} scored {} points a game more than {behind}. The 95% interval for that lead is {}. {verdict}",
        results.games,
        tenths(lead.mean),
        interval(lead),
    )
}

/// What a screen reader is told when a report arrives. A node's is left out unless the reader
/// opened it, since it follows straight after the answer.
#[cfg(any(feature = "hydrate", test))]
pub fn announcement(job: &Job, report: &Report) -> String {
    match (job, report) {
        (_, Report::Stopped(why)) => why.clone(),
        (Job::Odds(asked), Report::Odds(answer)) => {
            let stopped = if answer.is_cut_short {
                cut_short(asked.horizon, answer.horizon)
            } else {
                String::new()
            };
            let finished = question(&AheadQuestion { horizon: answer.horizon, ..*asked });
            format!("{stopped} {finished}: {}", best_moves(asked.goal, &answer.values))
        }
        (Job::Node(node), Report::Node(working))
            if node.opened.is_some() || !node.path.is_empty() =>
        {
            format!(
                "{}: {} {} is open.",
                question(&node.question()),
                best_moves(node.root.goal, &working.values),
                working.opened
            )
        }
        (Job::Draws(draws), Report::Draws(drawn)) => tally(drawn, draws.trials),
        (Job::Race(asked), Report::Race(results)) => race(asked, results),
        _ => String::new(),
    }
}
