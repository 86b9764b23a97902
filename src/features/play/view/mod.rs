//! The play page: the game, and beside it what can be done with it.

mod board;
mod panels;
mod ranked;

use leptos::prelude::*;

use crate::engine::rules::Direction;
use crate::engine::words;
use crate::features::Page;
use crate::features::play::names::PlayCommand;
use crate::features::play::{GAME, Play, speech};
use crate::form::position_link;
#[cfg(feature = "ssr")]
use crate::teaching::jobs::{Job, Report};
use crate::teaching::sets::link::MAX_CHARS;
use crate::ui::widgets::buttons::{Button, button_group};
use crate::ui::widgets::text::{arrow_class, group, link, optional, paragraph, span};
use crate::ui::{Erase, Interactive, Ui};

impl Interactive for Play {
    #[cfg(feature = "hydrate")]
    const USES_FILES: bool = true;

    fn draw(&self, ui: Ui<'_, Play>) -> AnyView {
        let side = vec![
            standing(ui, self),
            hint(self),
            panels::this_game(ui, self),
            group("tools", vec![link(self.links.page(Page::Puzzles), "Try today’s puzzle")]),
            ranked::offer(ui, self),
            panels::next_game(ui, self),
            panels::saves(ui, self),
            panels::keys(ui, self),
        ];
        group("play", vec![game(ui, self), group("beside", side)])
    }

    #[cfg(feature = "hydrate")]
    fn wake(handle: crate::ui::Handle<Play>) {
        crate::ui::browser::jobs::run_jobs(handle.clone());
        super::browser::drive(handle);
    }

    #[cfg(feature = "ssr")]
    fn has_jobs(&self) -> bool {
        self.due_hint().is_some()
    }

    #[cfg(feature = "ssr")]
    fn take_reports(&mut self, report_on: &mut dyn FnMut(&Job) -> Option<Report>) -> Vec<Report> {
        self.store_reports(report_on)
    }

    #[cfg(feature = "ssr")]
    fn sent_state(&self, mut opened_with: crate::form::Fields) -> crate::form::Fields {
        opened_with.remove_where(&|name| name == super::FRESH);
        opened_with.push(super::FRESH, &self.fresh.to_string());
        opened_with
    }

    #[cfg(feature = "ssr")]
    fn has_problem(&self) -> bool {
        self.fault.is_some() || self.settings.start(0).is_err()
    }
}

fn game(ui: Ui<'_, Play>, play: &Play) -> AnyView {
    let game = play.run.game();
    let fault = play.fault.as_ref().map(|fault| {
        paragraph("problem", format!("{} Here is a new game instead.", fault.message))
    });
    let figures = [
        ("score", "Score", game.score()),
        ("best", "Best", play.best.max(play.own_score())),
        ("moves", "Moves", game.moves().into()),
    ];
    let figures = figures.map(|(id, name, value)| {
        view! { <div><dt>{name}</dt><dd id=ui.id(id)>{value.to_string()}</dd></div> }
    });
    let is_ranked =
        play.ranked.as_ref().is_some_and(|it| it.stage.is_settled() || !it.has_expired(play.now));
    let kind = if is_ranked { "Ranked run" } else { words::rules_title(game.rules()) };
    let about = vec![
        span("", format!("{kind} ")),
        span("hint", format!("Seed {}", play.run.record().start.seed)),
    ];
    // A player in a ranked run expects the next one to count too.
    let another = match play.ranked.is_some() && play.offers_ranked {
        true => Button::new(ui, PlayCommand::Rank, "New run"),
        false => Button::new(ui, PlayCommand::New, "New game"),
    };
    let bar = vec![
        group("about", about),
        optional(
            play.ranked
                .is_none()
                .then(|| Button::new(ui, PlayCommand::Hint, "Hint").idle(!play.can_hint()).view()),
        ),
        Button::new(ui, PlayCommand::Undo, "Undo").idle(!play.can_undo()).view(),
        another.once().view(),
    ];
    // In the order that they are drawn.
    let pad = [Direction::Up, Direction::Left, Direction::Down, Direction::Right].map(|way| {
        let button = Button::new(ui, PlayCommand::Move(way), &way.to_string());
        let is_advised = play.advice().is_some_and(|advice| advice.best().contains(way));
        button
            .class(arrow_class(way))
            .also(if is_advised { "primary" } else { "" })
            .idle(play.has_ended())
            .view()
    });
    view! {
        <section class=if play.has_ended() { "game ended" } else { "game" } id=ui.id(GAME) tabindex="-1" aria-label="Game">
            {optional(fault)}
            <header><h1>"Play"</h1><dl class="scores">{Vec::from(figures)}</dl></header>
            {group("game-bar", bar)}
            {board::board(play)}
            {button_group("pad", "Slide the tiles", pad.into())}
        </section>
    }
    .erase()
}

/// How the game stands, and at its end the way to learn from it.
fn standing(ui: Ui<'_, Play>, play: &Play) -> AnyView {
    let said = speech::standing(&play.run).map(|said| paragraph("", said));
    let review = play.has_ended().then(|| group("tools review-links", replay_links(play)));
    let notice = play.notice.map(|notice| paragraph("", notice));
    let (run, action) = play.ranked.as_ref().map(|it| ranked::progress(ui, play, it)).unzip();
    let words = [notice, run, said];
    let class = if words.iter().any(Option::is_some) { "stack game-state" } else { "absent" };
    let action = action.map(|action| group("tools", vec![action]));
    group(
        class,
        vec![group("stack words", words.map(optional).into()), optional(action), optional(review)],
    )
}

fn hint(play: &Play) -> AnyView {
    optional(play.hint_question().map(|question| {
        let lab = play.links.with(Page::Lab, &position_link(question.board, question.rules));
        group(
            "stack game-state",
            vec![
                paragraph(
                    "advised-move",
                    play.hint().unwrap_or_else(|| "The coach is thinking.".to_owned()),
                ),
                link(format!("{lab}&tab=ahead#results"), "Compare all four moves in the lab"),
            ],
        )
    }))
}

fn replay_links(play: &Play) -> Vec<AnyView> {
    // A server refuses a very long address, but is never sent the part after `#`.
    let mark = if play.shared.len() > MAX_CHARS { '#' } else { '?' };
    let replay = format!("{}{mark}{}", play.links.page(Page::Replay), play.shared);
    vec![link(format!("{replay}&review=on"), "Review this game"), link(replay, "Watch the replay")]
}

fn button(ui: Ui<'_, Play>, command: PlayCommand, label: &str) -> AnyView {
    Button::new(ui, command, label).view()
}
