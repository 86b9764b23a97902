//! A replayed game and its review, written for a person.

use crate::cli::layout::{Align, grouped, paragraph, table};
use crate::cli::{drawing, rules_text};
use crate::engine::game::Start;
use crate::engine::notation::list;
use crate::engine::rules::{Rules, Tile};
use crate::engine::words;
use crate::teaching::coach::review::{CoachReview, Mistake};
use crate::teaching::replay::review::{Review, ReviewedMove};
use crate::teaching::replay::timeline::Timeline;
use crate::teaching::sets::link::MAX_CHARS;

pub fn write(timeline: &Timeline, path: &str, review: Option<&(Review, CoachReview)>) -> String {
    let mut sections = vec![
        rules_text::write(timeline.end().rules()),
        drawing::labelled_board(&timeline.end().board()),
        figures(timeline),
    ];
    if let Some((review, coached)) = review {
        let ending = &review.ending;
        sections.push(paragraph(&format!("{}. {}", ending.verdict.names().1, ending.reasons)));
        sections.push(paragraph(&review.summary()));
        sections.extend(poor_choices(review));
        sections.extend(mistakes(coached, timeline.end().rules()));
    }
    sections.push(match path.len() <= MAX_CHARS {
        true => format!("Step through it at this path of `tilelab serve`:\n{path}"),
        false => "To step through it, load the log at /replay of `tilelab serve`.".to_owned(),
    });
    sections.join("\n\n")
}

fn figures(timeline: &Timeline) -> String {
    let (Start { seed, pick, .. }, end) = (timeline.record().start, timeline.end());
    let lines = [
        format!("{}.", words::status(end.status())),
        format!("Seed: {seed}, with the {} cell pick", pick.name()),
        format!("Score: {}", grouped(end.score())),
        format!("Largest tile: {}", end.board().max_tile().map_or(0, Tile::value)),
        format!("Merges: {}", grouped(end.merges().into())),
        format!("Moves: {}", grouped(end.moves().into())),
        timeline.presses_told(),
    ];
    lines.join("\n")
}

fn mistakes(coached: &CoachReview, rules: Rules) -> Option<String> {
    let mistakes = Some(coached.mistakes()).filter(|all| !all.is_empty())?;
    let row = |mistake: &Mistake| {
        let (turn, best) = (mistake.turn, list(mistake.best().iter()));
        let told = format!(
            "The coach prefers {best} to {}. {} Board: {}",
            turn.played,
            mistake.reasons(rules),
            turn.board
        );
        [turn.number.to_string(), told]
    };
    let columns =
        [("Move", Align::Right), ("The costliest moves, in the coach’s opinion", Align::Left)];
    Some(table(columns, mistakes.into_iter().map(row)))
}

fn poor_choices(review: &Review) -> Option<String> {
    let poor = Some(review.poor_choices()).filter(|poor| !poor.is_empty())?;
    let row = |turn: &ReviewedMove| {
        let told = format!("{} {} Board: {}", turn.compared(), review.outcome(turn), turn.board);
        [turn.number.to_string(), told]
    };
    let columns = [("Move", Align::Right), ("The choice, costliest first", Align::Left)];
    Some(table(columns, poor.into_iter().map(row)))
}
