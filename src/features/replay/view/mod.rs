//! The replay page: the review if it is open, the player, and the way to open another game.

mod another;
mod charts;
mod coach;
mod player;
mod retry;
mod review;

use leptos::prelude::*;

use crate::engine::game::{CellPick, Start};
use crate::engine::words;
use crate::features::replay::names::ViewerCommand;
use crate::features::replay::{Loaded, Viewer};
#[cfg(feature = "ssr")]
use crate::teaching::jobs::{Job, Report};
use crate::ui::widgets::buttons::Button;
use crate::ui::widgets::text::{group, optional, paragraph};
use crate::ui::{Erase, Interactive, Ui};

impl Interactive for Viewer {
    #[cfg(feature = "hydrate")]
    const USES_FILES: bool = true;
    #[cfg(feature = "hydrate")]
    const HAS_SHORTCUTS: bool = true;

    fn draw(&self, ui: Ui<'_, Viewer>) -> AnyView {
        let game = self.game.as_ref();
        let title = if self.is_reviewing { "Review a game" } else { "Replay a game" };
        let top = vec![view! { <h1>{title}</h1> }.erase(), optional(game.map(about))];
        let examine = game
            .filter(|_| !self.is_reviewing)
            .map(|_| Button::new(ui, ViewerCommand::Examine, "Review this game").view());
        // What follows would give the answer away, and would take the arrow keys.
        let is_retrying = self.retried().is_some();
        let review = game.zip(self.review()).filter(|_| !is_retrying);
        group(
            "viewer",
            vec![
                group("tools top", vec![group("", top), optional(examine)]),
                optional(
                    game.zip(self.coached())
                        .and_then(|(game, it)| coach::coach(ui, self, &game.timeline, it)),
                ),
                optional(review.map(|(game, it)| review::review(ui, self, &game.timeline, it))),
                optional(
                    game.filter(|_| !is_retrying)
                        .map(|game| player::player(ui, self, &game.timeline)),
                ),
                optional((!is_retrying).then(|| another::another(ui, self))),
            ],
        )
    }

    #[cfg(feature = "hydrate")]
    fn wake(handle: crate::ui::Handle<Viewer>) {
        crate::ui::browser::jobs::run_jobs(handle.clone());
        super::browser::keep_playing(handle);
    }

    #[cfg(feature = "ssr")]
    fn has_jobs(&self) -> bool {
        self.due_part().is_some()
    }

    #[cfg(feature = "ssr")]
    fn take_reports(&mut self, report_on: &mut dyn FnMut(&Job) -> Option<Report>) -> Vec<Report> {
        self.store_reports(report_on)
    }

    #[cfg(feature = "ssr")]
    fn has_problem(&self) -> bool {
        self.problem.is_some()
    }
}

fn about(Loaded { timeline, is_example, .. }: &Loaded) -> AnyView {
    let (Start { seed, rules, pick, .. }, end) = (timeline.record().start, timeline.end());
    let text = format!(
        "{}{}, seed {seed}{}. It scores {} in {}.",
        if *is_example { "An example. " } else { "" },
        words::rules_title(rules),
        if pick == CellPick::Scale { ", cells picked by scale" } else { "" },
        end.score(),
        words::count(end.moves() as usize, "move"),
    );
    paragraph("hint", text)
}

/// A part of the page that a command can go to.
fn section(id: &'static str, name: &'static str, parts: Vec<AnyView>) -> AnyView {
    view! { <section id=id class="stack" tabindex="-1" aria-label=name>{parts}</section> }.erase()
}

fn heading(text: impl Into<String>) -> AnyView {
    let text: String = text.into();
    view! { <h2>{text}</h2> }.erase()
}
