//! One mistake to try again, and then what it risked beside the better move.

use leptos::prelude::*;

use super::heading;
use crate::engine::analysis::Analysis;
use crate::engine::rules::{Direction, Rules};
use crate::features::replay::Viewer;
use crate::features::replay::coaching::Retry;
use crate::features::replay::names::ViewerCommand;
use crate::teaching::coach::Grade;
use crate::teaching::coach::play_out::{Turn, with_worst_luck};
use crate::teaching::coach::review::{Mistake, PlayedMove};
use crate::ui::widgets::advice::graded_move;
use crate::ui::widgets::board::{BoardTable, Marks};
use crate::ui::widgets::buttons::Button;
use crate::ui::widgets::moving_board::{Motion, moving_board};
use crate::ui::widgets::swipeable::board_to_choose_on;
use crate::ui::widgets::text::{arrow_class, group, optional, paragraph};
use crate::ui::{Erase, Ui};

pub fn retry(
    ui: Ui<'_, Viewer>,
    rules: Rules,
    again: Retry,
    mistake: &Mistake,
    count: usize,
) -> Vec<AnyView> {
    let (turn, answer) = (mistake.turn, again.answer(mistake));
    let caption = format!("Before move {}", turn.number);
    let shown = moving_board(&turn.board, "bare", caption, Motion::default());
    let arrow = |way, label: &str| {
        Button::new(ui, ViewerCommand::Try(way), label).pressed(again.tried == Some(way))
    };
    let onward = match again.index + 1 {
        _ if answer.is_none() => Button::new(ui, ViewerCommand::GiveUp, "Show me"),
        next if next < count => {
            Button::new(ui, ViewerCommand::Retry(next), "Next mistake").class("primary")
        }
        _ => Button::new(ui, ViewerCommand::Examine, "Finish").class("primary"),
    };
    let beside = vec![
        paragraph("position", again.status(mistake)),
        optional(answer.map(|better| compared(rules, mistake, better))),
        group(
            "tools",
            vec![
                onward.once().view(),
                Button::new(ui, ViewerCommand::EndRetry, "Back to the review")
                    .class("quiet")
                    .view(),
            ],
        ),
    ];
    vec![
        heading(format!("Mistake {} of {count}: move {}", again.index + 1, turn.number)),
        group(
            "board-and-verdict",
            vec![board_to_choose_on(turn.board.size(), "", shown, &arrow), group("stack", beside)],
        ),
        optional(answer.map(|better| played_out(rules, mistake, better))),
    ]
}

fn compared(rules: Rules, mistake: &Mistake, better: Direction) -> AnyView {
    let analysis = Analysis::new(mistake.turn.board, rules);
    let card = |way, better| {
        graded_move(&analysis, way, mistake.shortfalls[way].map(Grade::of_shortfall), better)
    };
    group("slides two", vec![card(mistake.turn.played, Some(better)), card(better, None)])
}

fn played_out(rules: Rules, mistake: &Mistake, better: Direction) -> AnyView {
    let PlayedMove { board, played, .. } = mistake.turn;
    let card = |Turn { way, board, new_tile, is_lost }| {
        let (caption, class) = (way.to_string(), arrow_class(way));
        let marks = Marks { new_tile: Some(new_tile), ..Marks::default() };
        let shown = view! { <BoardTable board caption class marks /> }.erase();
        group("slide", vec![shown, optional(is_lost.then(|| paragraph("risk", "Game over")))])
    };
    let line = |title: String, way| {
        let cards = with_worst_luck(board, rules, way).into_iter().map(card).collect();
        group("stack line", vec![view! { <h3>{title}</h3> }.erase(), group("slides", cards)])
    };
    let parts = vec![
        paragraph("position", "What if each new tile lands where it hurts most?"),
        line(format!("Your {played}, and then the coach plays on"), played),
        line(format!("The same after {better}"), better),
    ];
    group("stack played-out", parts)
}
