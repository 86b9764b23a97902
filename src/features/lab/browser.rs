//! What the lab does only in a browser.

use leptos::prelude::*;

use super::Lab;
use crate::teaching::jobs::{Job, Report, words};
use crate::ui::Handle;
use crate::ui::browser::jobs::NeedsJobs;
use crate::ui::browser::{address, dom};

/// The server does this for a link that it can see, which one after `#` is not.
pub fn show_linked_row(lab: &Handle<Lab>) {
    let is_arriving =
        window().history().and_then(|history| history.state()).is_ok_and(|it| it.is_null());
    if is_arriving && !lab.read().is_embedded && super::names_ledger_row(&address::state()) {
        dom::after_next_frame(|| dom::reveal(super::LEDGER));
    }
}

impl NeedsJobs for Lab {
    fn due_job(&self) -> Option<Job> {
        Lab::due_job(self)
    }

    fn note_progress(&mut self, job: Job, done: u8) {
        self.explorer.cache.note_progress(job, done);
    }

    fn file_report(&mut self, job: Job, report: Report) -> String {
        let said = words::announcement(&job, &report);
        self.explorer.cache.store(job, report, false);
        said
    }
}
