//! The lab's island.

use leptos::prelude::*;

use super::live_form::{Handle, live_form};
use super::opened::handed_over;
use crate::form::{Fields, Scope};
use crate::jobs::Report;
use crate::lab::Lab;
use crate::view::Erase;
use crate::view::LabView;

/// `page` is the query that the page was rendered for, and `reports` the server's work on it.
#[island]
pub fn LabIsland(
    page: String,
    reports: Vec<Report>,
    embed_url: String,
    play_url: String,
) -> impl IntoView {
    let mut lab = handed_over().unwrap_or_else(|| Lab::open(&Fields::parse(&page)));
    let mut reports = reports.into_iter();
    lab.file_reports(&mut |_| reports.next());
    let lab = Handle::new(lab);
    let form = live_form(lab.clone(), Scope::default(), move |ui, lab| {
        view! { <LabView ui lab embed_url=&embed_url play_url=&play_url /> }.erase()
    });

    #[cfg(feature = "hydrate")]
    super::browser::worker::run_jobs(lab);

    form
}
