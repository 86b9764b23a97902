//! One mistake to try again, and then what came of it beside the better move.

use leptos::prelude::*;

use super::heading;
use crate::engine::analysis::Analysis;
use crate::engine::rules::{Direction, Status};
use crate::features::replay::Viewer;
use crate::features::replay::coaching::Retry;
use crate::features::replay::names::ViewerCommand;
use crate::teaching::coach::Grade;
use crate::teaching::coach::review::Mistake;
use crate::teaching::replay::timeline::{GameStep, Timeline};
use crate::ui::widgets::advice::graded_move;
use crate::ui::widgets::board::{BoardTable, Marks};
use crate::ui::widgets::buttons::Button;
use crate::ui::widgets::moving_board::{Motion, moving_board};
use crate::ui::widgets::swipeable::board_to_choose_on;
use crate::ui::widgets::text::{group, optional, paragraph};
use crate::ui::{Erase, Ui};

/// How many moves of the real game are played out, the mistake included.
const PLAYED_OUT: usize = 4;

pub fn retry(
    ui: Ui<'_, Viewer>,
    timeline: &Timeline,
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
        optional(answer.map(|better| compared(timeline, mistake, better))),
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
        optional(answer.map(|_| played_out(timeline, turn.position))),
    ]
}

fn compared(timeline: &Timeline, mistake: &Mistake, better: Direction) -> AnyView {
    let analysis = Analysis::new(mistake.turn.board, timeline.end().rules());
    let card = |way| graded_move(&analysis, way, mistake.shortfalls[way].map(Grade::of_shortfall));
    group("slides two", vec![card(mistake.turn.played), card(better)])
}

fn played_out(timeline: &Timeline, from: usize) -> AnyView {
    let steps = (from + 1..=timeline.length()).filter_map(|position| timeline.step_to(position));
    let card = |step: GameStep| {
        let marks =
            Marks { new_tile: step.after.last_spawn().map(|it| it.cell), ..Marks::default() };
        let caption = format!("{}. {}", step.after.moves(), step.press.direction);
        let ending = (step.after.status() == Status::Over).then(|| paragraph("risk", "Game over"));
        group(
            "slide",
            vec![
                view! { <BoardTable board=step.after.board() caption marks /> }.erase(),
                optional(ending),
            ],
        )
    };
    let cards = steps.filter(GameStep::is_move).take(PLAYED_OUT).map(card).collect();
    group(
        "stack played-out",
        vec![paragraph("position", "This is how your game went on."), group("slides", cards)],
    )
}
