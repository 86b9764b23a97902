//! Moves as the coach ranks them: the board after each, its grade and the facts about it.

use leptos::prelude::*;

use super::board::{BoardTable, Marks};
use super::text::{arrow_class, group, paragraph};
use crate::engine::analysis::Analysis;
use crate::engine::rules::Direction;
use crate::teaching::coach::{Advice, Grade, reasons};
use crate::ui::Erase;

pub fn advice(analysis: &Analysis, advice: &Advice) -> AnyView {
    let cards = Direction::ALL
        .map(|way| graded_move(analysis, way, advice.grade(way), advice.better_than(way)));
    group(
        "stack advice",
        vec![
            paragraph("position", advice.verdict()),
            group("slides", cards.into()),
            paragraph("hint", advice.standing()),
        ],
    )
}

/// A move with no grade is blocked. Its facts are against it if another is `better`.
pub fn graded_move(
    analysis: &Analysis,
    way: Direction,
    grade: Option<Grade>,
    better: Option<Direction>,
) -> AnyView {
    let slide = analysis[way].slide();
    let class = match grade {
        None => "slide blocked",
        Some(Grade::Best) => "slide advised",
        Some(Grade::MuchWorse) => "slide ill-advised",
        Some(Grade::Close | Grade::Worse) => "slide",
    };
    let marks = Marks { merged_by: Some(slide), ..Marks::default() };
    group(class, vec![
        view! { <BoardTable board=slide.after() caption=way.to_string() class=arrow_class(way) marks /> }.erase(),
        paragraph("graded", grade.map_or("Blocked", |grade| grade.names().1)),
        paragraph("reasons", reasons::told(analysis, way, better)),
    ])
}
