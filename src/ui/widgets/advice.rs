//! Moves as the coach ranks them: the board after each, its grade and the facts about it.

use leptos::prelude::*;

use super::board::{BoardTable, Marks};
use super::text::{arrow_class, group, optional, paragraph};
use crate::engine::analysis::Analysis;
use crate::engine::rules::Direction;
use crate::teaching::coach::play_out::Turn;
use crate::teaching::coach::reasons::{self, Standing};
use crate::teaching::coach::{Advice, Grade};
use crate::ui::Erase;

pub fn advice(analysis: &Analysis, advice: &Advice) -> AnyView {
    let cards = Direction::ALL
        .map(|way| graded_move(analysis, way, advice.grade(way), advice.standing_of(way)));
    group(
        "stack advice",
        vec![
            paragraph("position", advice.verdict()),
            group("slides", cards.into()),
            paragraph("hint", advice.caveat()),
        ],
    )
}

/// A move with no grade is blocked.
pub fn graded_move(
    analysis: &Analysis,
    way: Direction,
    grade: Option<Grade>,
    standing: Standing,
) -> AnyView {
    let slide = analysis[way].slide();
    let class = match grade {
        None => "slide blocked",
        Some(Grade::Best) => "slide advised",
        Some(Grade::MuchWorse) => "slide ill-advised",
        Some(Grade::Close | Grade::Worse) => "slide",
    };
    let label = match (grade, standing) {
        (None, _) => "Blocked",
        (Some(grade), Standing::Above(_)) if grade != Grade::Best => "Better",
        (Some(grade), _) => grade.names().1,
    };
    let marks = Marks { merged_by: Some(slide), ..Marks::default() };
    group(class, vec![
        view! { <BoardTable board=slide.after() caption=way.to_string() class=arrow_class(way) marks /> }.erase(),
        paragraph("graded", label),
        paragraph("reasons", reasons::told(analysis, way, standing)),
    ])
}

/// A line of play: the board after each turn, under its move.
pub fn line_of_play(title: impl Into<String>, turns: Vec<Turn>) -> AnyView {
    let card = |Turn { way, board, new_tile, is_lost }| {
        let (caption, class) = (way.to_string(), arrow_class(way));
        let marks = Marks { new_tile: Some(new_tile), ..Marks::default() };
        let shown = view! { <BoardTable board caption class marks /> }.erase();
        group("slide", vec![shown, optional(is_lost.then(|| paragraph("risk", "Game over")))])
    };
    let heading = view! { <h3>{title.into()}</h3> }.erase();
    group("stack", vec![heading, group("slides", turns.into_iter().map(card).collect())])
}
