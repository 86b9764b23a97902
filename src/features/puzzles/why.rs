//! The tree behind a puzzle: each first move's chance, and the new tiles that it averages.

use leptos::prelude::*;

use super::Puzzles;
use crate::engine::analysis::{Move, Outcome};
use crate::engine::notation::percent;
use crate::engine::odds::Goal;
use crate::engine::rules::{Direction, Fraction};
use crate::engine::words::number;
use crate::features::Page;
use crate::form::position_link;
use crate::form::wire::Wire;
use crate::teaching::jobs::ahead::AheadQuestion;
use crate::teaching::jobs::ahead::Values;
use crate::teaching::jobs::words::question as asked;
use crate::teaching::puzzles::{Choice, Line, Puzzle};
use crate::ui::Erase;
use crate::ui::widgets::advice::line_of_play;
use crate::ui::widgets::board::{BoardTable, Marks};
use crate::ui::widgets::table::DataTable;
use crate::ui::widgets::text::{disclosure, group, landmark, link, optional, paragraph};
use crate::ui::widgets::values::value_rows;

/// It explains the first wrong choice, or else the first move and its nearest rival.
pub fn why(page: &Puzzles) -> AnyView {
    let Line { puzzle, choices, .. } = &page.line;
    let wrong = choices.iter().position(|it| !it.is_right());
    let question = wrong.map_or(puzzle.question(), |index| choices[index].question);
    let values = Choice::values(question);
    let best = values.best().1.iter().next().map(|way| branch(question, way));
    let others = question.board.directions().iter().filter(|&way| !values.best().1.contains(way));
    let runner_up = others.max_by_key(|&way| &values[way]);
    let worse = wrong.map(|index| choices[index].step.direction).or(runner_up);
    let (title, point) = puzzle.theme.words();
    let lead = match wrong {
        Some(index @ 1..) => {
            format!("Your first move was right. This is the board before move {}.", index + 1)
        }
        _ => format!("{title}. {point}"),
    };
    let example = wrong
        .is_none_or(|it| it == 0)
        .then(|| line_of_play("One way that it works", Line::example(puzzle)));
    let parts = vec![
        paragraph("", lead),
        overview(&question, &values),
        optional(example),
        optional(best),
        optional(worse.map(|way| branch(question, way))),
        links(page, question),
    ];
    landmark("why", "stack", "Why", parts)
}

pub fn first_moves(puzzle: &Puzzle) -> AnyView {
    overview(&puzzle.question(), &Choice::values(puzzle.question()))
}

fn overview(question: &AheadQuestion, values: &Values) -> AnyView {
    let (caption, rows) = (asked(question), value_rows(values, true));
    group(
        "overview",
        vec![
            view! { <BoardTable board=question.board caption="The board to move on" /> }.erase(),
            view! { <DataTable class="bars" caption columns=&["Move", "Value", "Verdict"] rows /> }
                .erase(),
        ],
    )
}

fn branch(question: AheadQuestion, way: Direction) -> AnyView {
    let played = Move::new(&question.board, way, question.rules);
    let working =
        Choice::working(question, way).filter(|_| question.settled_by_slide(&played).is_none());
    let Some(working) = working else {
        return optional(question.settled_by_slide(&played).map(|why| paragraph("", why)));
    };
    let outcomes = played.ledger().outcomes();
    let card = |(row, outcome): (usize, &Outcome)| {
        let worth: Fraction = working.worth(&question, row, outcome);
        let best = working.replies.get(row).and_then(|it| it.best().1.iter().next());
        let reply = match (question.settled(outcome), best) {
            (Some((_, why)), _) => format!("{why}."),
            (None, Some(best)) if !worth.is_zero() => {
                format!("Then {best} succeeds {} of the time.", percent(&worth))
            }
            _ => "Then no play succeeds.".to_owned(),
        };
        let marks = Marks { new_tile: Some(outcome.cell), ..Marks::default() };
        let caption = format!("Chance {}", number(&outcome.chance));
        group(
            if worth.is_zero() { "outcome lost" } else { "outcome" },
            vec![
                view! { <BoardTable board=outcome.board caption class="mini" marks /> }.erase(),
                paragraph("", reply),
            ],
        )
    };
    let value = working.values[way].as_ref().map(percent).unwrap_or_default();
    let title = format!("Tile by tile: why {way} succeeds {value} of the time");
    let cards = group("outcomes", outcomes.iter().enumerate().map(card).collect());
    // A long list waits until it is asked for.
    if outcomes.len() > 6 {
        disclosure(title, cards)
    } else {
        group("stack", vec![paragraph("position", title), cards])
    }
}

fn links(page: &Puzzles, question: AheadQuestion) -> AnyView {
    let mut lab = position_link(question.board, question.rules);
    lab.push("tab", "ahead");
    if let Goal::Reach(tile) = question.goal {
        lab.push("goal", "reach");
        lab.push("tile", &tile.write());
    }
    lab.push("moves", &question.horizon.write());
    let href = format!("{}#tree", page.links.with(Page::Lab, &lab));
    group("tools links", vec![link(href, "Open the whole tree in the lab")])
}
