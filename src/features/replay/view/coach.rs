//! The coach's view of the whole game, and the moves that cost most.

use leptos::prelude::*;

use super::charts::chart_of_moves;
use super::{heading, retry, section};
use crate::engine::notation::list;
use crate::engine::rules::Rules;
use crate::engine::simulation::coach::Opinion;
use crate::features::replay::names::ViewerCommand;
use crate::features::replay::{COACH, Viewer};
use crate::teaching::coach::review::{CoachReview, CoachedSpan, Mistake};
use crate::teaching::replay::timeline::Timeline;
use crate::ui::widgets::board::BoardTable;
use crate::ui::widgets::buttons::Button;
use crate::ui::widgets::table::{DataTable, Row};
use crate::ui::widgets::text::{disclosure, group, optional, paragraph, plain};
use crate::ui::{Erase, Ui};

const NAME: &str = "The coach’s view";
const TABLE_ROWS: usize = 20;

/// `None` for a game with no moves.
pub fn coach(
    ui: Ui<'_, Viewer>,
    viewer: &Viewer,
    timeline: &Timeline,
    review: &CoachReview,
) -> Option<AnyView> {
    let (first, last) = review.extent()?;
    let (mistakes, rules) = (review.mistakes(), timeline.end().rules());
    if let Some((again, mistake)) = viewer.retried() {
        return Some(section(COACH, NAME, retry::retry(ui, rules, again, mistake, mistakes.len())));
    }
    let found = match (&viewer.coach_fault, mistakes.len()) {
        (Some(why), _) => why.clone(),
        _ if !review.is_done() => {
            format!(
                "The coach has reached move {} of {last}.",
                review.spans.last().map_or(first, |it| it.last)
            )
        }
        (_, 0) => "The coach finds no move that was clearly worse than its own.".to_owned(),
        (_, 1) => "One move cost you most.".to_owned(),
        (_, count) => format!("These {count} moves cost you most."),
    };
    let learn =
        Button::new(ui, ViewerCommand::Retry(0), "Learn from your mistakes").class("primary");
    let can_learn = review.is_done() && !mistakes.is_empty();
    let caveat = "This part is the coach’s opinion, from looking ahead and rules of thumb. The probabilities below it are exact.";
    let summary = vec![
        optional(viewer.retry_result().map(|it| paragraph("notice done", it))),
        paragraph("position", found),
        group("tools", vec![learn.idle(!can_learn).moves_page().view()]),
        paragraph("hint", caveat),
        optional((first > 1).then(|| {
            paragraph("hint", format!("The game is long, so the coach starts at move {first}."))
        })),
    ];
    let cards = mistakes.iter().map(|it| card(it, rules)).collect();
    Some(section(
        COACH,
        NAME,
        vec![
            heading(NAME),
            group(
                "plotted",
                vec![
                    group("stack", vec![chart(review, first, last)]),
                    group("stack summary", summary),
                ],
            ),
            group("costliest", cards),
            disclosure("The coach’s chart as a table", table(review)),
        ],
    ))
}

/// From 0 for a tidy board to 1 for a lost one. The root keeps small troubles visible.
fn height(trouble: u32) -> f64 {
    (f64::from(trouble) / f64::from(Opinion::LOST)).sqrt()
}

fn chart(review: &CoachReview, first: u32, last: u32) -> AnyView {
    let along = |number: u32| f64::from(number - first) / f64::from(last + 1 - first);
    let mut chart = chart_of_moves(first, last);
    chart.y_tick(0.0, "Tidy".to_owned());
    chart.y_tick(1.0, "Lost".to_owned());
    let corners = |span: &CoachedSpan| {
        [span.first, span.last + 1].map(|it| (along(it), height(span.trouble)))
    };
    let mut outline = vec![(0.0, 0.0)];
    outline.extend(review.spans.iter().flat_map(corners));
    outline.extend(review.spans.last().map(|span| (along(span.last + 1), 0.0)));
    chart.path("column", &outline);
    for mistake in review.mistakes() {
        let number = mistake.turn.number;
        let x = f64::midpoint(along(number), along(number + 1));
        chart.path("mistake", &[(x, 0.0), (x, 1.0)]);
    }
    chart.into_view("How much trouble the coach sees at each move. Lines mark the costliest moves. A table follows.".to_owned())
}

/// It folds away the better move, which the reader is about to look for.
fn card(mistake: &Mistake, rules: Rules) -> AnyView {
    let (turn, caption) = (mistake.turn, "The board before it");
    let better =
        format!("The coach’s choice is {}. {}", list(mistake.best().iter()), mistake.merits(rules));
    group(
        "stack turn",
        vec![
            view! { <h3>{format!("Move {}: {}", turn.number, turn.played)}</h3> }.erase(),
            view! { <BoardTable board=turn.board caption /> }.erase(),
            paragraph("", mistake.faults(rules, turn.played)),
            disclosure("The better move", paragraph("", better)),
        ],
    )
}

fn table(review: &CoachReview) -> AnyView {
    let row = |spans: &[CoachedSpan]| {
        let worst = spans.iter().map(|span| span.trouble).max().unwrap_or(0);
        let view = ["Tidy", "Untidy", "In trouble", "Nearly lost"]
            [((4.0 * height(worst)) as usize).min(3)];
        let moves = match (spans[0].first, spans[spans.len() - 1].last) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first} to {last}"),
        };
        Row::new(moves, vec![plain(view)])
    };
    let rows =
        review.spans.chunks(review.spans.len().div_ceil(TABLE_ROWS).max(1)).map(row).collect();
    view! { <DataTable class="" caption="The coach’s view by move" columns=&["Moves", "At its worst"] rows /> }.erase()
}
