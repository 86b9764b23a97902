//! The practice page's island.

use leptos::prelude::*;

use super::live_form::{Handle, live_form};
use super::opened::handed_over;
use crate::form::{Fields, Scope};
use crate::practice::Practice;
use crate::view::practice::{Urls, practice_page};

/// `page` is the query that the page was rendered for, and `seed` the server's pick of a question.
#[island]
pub fn PracticeIsland(
    page: String,
    seed: u32,
    lesson_url: String,
    lab_url: String,
    embed_url: String,
) -> impl IntoView {
    let practice =
        Handle::new(handed_over().unwrap_or_else(|| Practice::open(&Fields::parse(&page), seed)));
    // A stored page has the same seed on every visit.
    #[cfg(feature = "hydrate")]
    if super::browser::address::is_prerendered() {
        practice.model.write().reseed(super::browser::entropy());
    }
    let urls = Urls { lesson: lesson_url, lab: lab_url, embed: embed_url };
    let form = live_form(practice.clone(), Scope::default(), move |ui, practice| {
        practice_page(ui, practice, &urls)
    });

    #[cfg(feature = "hydrate")]
    super::browser::storage::keep_progress(practice);

    form
}
