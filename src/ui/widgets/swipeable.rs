//! The frame and the arrows of a board that can be swiped: see `browser/swipeable.rs`.

use leptos::prelude::*;

use super::buttons::{Button, button_group};
use super::text::{arrow_class, group};
use crate::engine::rules::{Direction, Size};
use crate::ui::Erase;

/// A click anywhere in it gives it the focus, and so the arrow keys.
pub fn swipeable(class: &str, size: Size, parts: Vec<AnyView>) -> AnyView {
    let class = format!("playable swipeable r{} c{} {class}", size.rows(), size.columns());
    view! { <div class=class tabindex="-1">{parts}</div> }.erase()
}

/// A board with only its arrows, where a slide is an answer.
pub fn board_to_choose_on(
    size: Size,
    class: &str,
    board: AnyView,
    button: &dyn Fn(Direction, &str) -> Button,
) -> AnyView {
    let parts = vec![group("swipe", vec![board]), slide_arrows(size, button)];
    swipeable(&format!("alone answering {class}"), size, parts)
}

/// An arrow for each way that a board of `size` can slide. `button` makes one from its label.
pub fn slide_arrows(size: Size, button: &dyn Fn(Direction, &str) -> Button) -> AnyView {
    let arrow =
        |&way: &Direction| button(way, &format!("Slide {way}")).also(arrow_class(way)).view();
    let ways = &Direction::ALL[..if size.rows() == 1 { 2 } else { 4 }];
    button_group("slide-arrows", "Slide", ways.iter().map(arrow).collect())
}
