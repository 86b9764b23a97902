//! The lab as a page, whole or in another site's frame.

use leptos::prelude::AnyView;

use super::Lab;
use crate::features::PageContext;
use crate::form::Fields;
#[cfg(feature = "ssr")]
use crate::teaching::jobs::{Job, Report};
#[cfg(feature = "hydrate")]
use crate::ui::Handle;
use crate::ui::{Interactive, Ui};

impl Lab {
    pub fn open(context: &PageContext, saved: &Fields) -> Lab {
        let mut lab = Lab::from_saved(saved);
        (lab.links, lab.opens_at_ledger) = (context.links.clone(), super::names_ledger_row(saved));
        let mut reports = context.reports();
        lab.store_reports(&mut |_| reports.next());
        lab
    }

    pub fn open_embedded(context: &PageContext, saved: &Fields) -> Lab {
        let mut lab = Lab::open(context, saved);
        (lab.is_embedded, lab.opens_at_ledger) = (true, false);
        lab
    }
}

impl Interactive for Lab {
    fn draw(&self, ui: Ui<'_, Lab>) -> AnyView {
        super::view::lab_page(ui, self)
    }

    #[cfg(feature = "hydrate")]
    fn wake(handle: Handle<Lab>) {
        super::browser::show_linked_row(&handle);
        crate::ui::browser::jobs::run_jobs(handle);
    }

    #[cfg(feature = "ssr")]
    fn has_problem(&self) -> bool {
        self.inspector.problem().is_some() || self.explorer.problem(&self.inspector).is_some()
    }

    #[cfg(feature = "ssr")]
    fn has_jobs(&self) -> bool {
        self.due_job().is_some()
    }

    #[cfg(feature = "ssr")]
    fn take_reports(&mut self, report_on: &mut dyn FnMut(&Job) -> Option<Report>) -> Vec<Report> {
        self.store_reports(report_on)
    }
}
