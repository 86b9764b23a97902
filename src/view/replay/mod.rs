//! The replay page.

use leptos::prelude::*;

use super::board::BoardTable;
use super::text::{group, paragraph};
use super::{Erase, Part, Ui};
use crate::replay::viewer::Viewer;

impl Part for Viewer {
    fn draw(&self, _: Ui<'_>) -> AnyView {
        let shown = match self.record.as_ref().map(|record| record.replay()) {
            Ok(Ok(game)) => view! { <BoardTable board=game.board() caption="The end" /> }.erase(),
            Ok(Err(why)) => paragraph("problem", why.to_string()),
            Err(problem) => paragraph("problem", problem.message.as_str()),
        };
        group("stack", vec![view! { <h1>"Replay"</h1> }.erase(), shown])
    }
}
