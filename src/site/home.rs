//! The home page: a board to play at once, and a door each for learning, teaching and playing.

use leptos::prelude::*;

use super::document::{Medium, blocks_after};
use super::{Hosting, Page, Site};
use crate::form::Fields;
use crate::site::lesson::Document;
use crate::ui::Erase;

impl Site {
    /// The document's first step stands beside the doors, and the rest below them.
    pub(super) fn home(&self, document: &Document, state: &Fields) -> AnyView {
        let mut has_heading = false;
        let draw = |step| blocks_after(&mut has_heading, step, Medium::Screen(state));
        let mut steps = document.steps().map(draw);
        let (opening, rest) = (steps.next(), steps.collect::<Vec<_>>());
        view! {
            <article class="home">
                <div class="hero">
                    <h1>{document.title.clone()}</h1>
                    <div class="opening-figure">{opening}</div>
                    {self.doors()}
                </div>
                {rest}
            </article>
        }
        .erase()
    }

    fn doors(&self) -> AnyView {
        let (teach, for_teachers) = match self.hosting {
            Hosting::Server if self.has_classes => {
                (Page::Builder, "Exercises, live lessons and homework.")
            }
            Hosting::Server => (Page::Builder, "Exercises, notes and a two-week plan."),
            Hosting::Files | Hosting::Package => {
                (Page::Curriculum, "Notes, answers and a two-week plan.")
            }
        };
        let door = |(page, name, says): (Page<'_>, &'static str, &'static str)| {
            view! { <a href=self.base.page(page)><strong>{name}</strong>" "<span>{says}</span></a> }
        };
        let doors = [
            (Page::Lessons, "Learn", "Probability, one short step at a time."),
            (teach, "Teach", for_teachers),
            (Page::Play, "Play", "The game with a coach, and daily puzzles."),
        ];
        view! { <nav class="doors" aria-label="Where to start">{doors.map(door)}</nav> }.erase()
    }
}
