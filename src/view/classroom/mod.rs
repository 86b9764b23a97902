//! How each page that works on a set is drawn.

mod answering;
mod builder;
mod embedded;
mod locker;
mod marking;
mod projector;
mod pupil;

use leptos::prelude::*;

use super::Erase;
use crate::sets::wording::to_html;

/// A teacher's Markdown.
pub fn wording(markdown: &str) -> AnyView {
    view! { <div class="prose wording" inner_html=to_html(markdown)></div> }.erase()
}
