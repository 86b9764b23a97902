//! One mistake to try again, and then what it risked beside the better move.

use leptos::prelude::AnyView;

use super::heading;
use crate::engine::analysis::Analysis;
use crate::engine::rules::{Direction, Rules};
use crate::features::replay::Viewer;
use crate::features::replay::coaching::Retry;
use crate::features::replay::names::ViewerCommand;
use crate::teaching::coach::Grade;
use crate::teaching::coach::play_out::with_worst_luck;
use crate::teaching::coach::reasons::Standing;
use crate::teaching::coach::review::{Mistake, PlayedMove};
use crate::ui::Ui;
use crate::ui::widgets::advice::{graded_move, line_of_play};
use crate::ui::widgets::buttons::Button;
use crate::ui::widgets::moving_board::{Motion, moving_board};
use crate::ui::widgets::swipeable::board_to_choose_on;
use crate::ui::widgets::text::{group, optional, paragraph};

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
    let go_on =
        if again.has_given_up { ViewerCommand::Retry } else { ViewerCommand::RetryAfterMending };
    let onward = match again.index + 1 {
        _ if answer.is_none() => Button::new(ui, ViewerCommand::GiveUp, "Show me"),
        next if next < count => Button::new(ui, go_on(next), "Next mistake").class("primary"),
        next => Button::new(ui, go_on(next), "Finish").class("primary"),
    };
    let wrong = again.tried.filter(|_| answer.is_none());
    let beside = vec![
        paragraph("position", again.status(mistake)),
        optional(wrong.map(|way| paragraph("", mistake.faults(rules, way)))),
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
    let (played, shortfalls) = (mistake.turn.played, mistake.shortfalls);
    let card = |way, standing| {
        graded_move(&analysis, way, shortfalls[way].map(Grade::of_shortfall), standing)
    };
    let cards = vec![card(played, Standing::Below(better)), card(better, Standing::Above(played))];
    group("slides two", cards)
}

fn played_out(rules: Rules, mistake: &Mistake, better: Direction) -> AnyView {
    let PlayedMove { board, played, .. } = mistake.turn;
    let line = |title, way| line_of_play(title, with_worst_luck(board, rules, way));
    let parts = vec![
        paragraph("position", "What if each new tile is the one that hurts most?"),
        line(format!("Your {played}, and then the coach plays on"), played),
        line(format!("The same after {better}"), better),
    ];
    group("stack played-out", parts)
}
