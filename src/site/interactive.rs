//! The pages that are one model from top to bottom: the lab, the builder and their kin.

use leptos::prelude::AnyView;

use super::shell::Shell;
use super::{Hosting, Page, Site};
use crate::features::{Island, Links, ModelKind, PageContext};
use crate::form::{Fields, Scope};
use crate::teaching::jobs::{Job, Report};
use crate::ui::{AnyInteractive, Erase};

/// A page's model, and what it was opened from.
pub struct OpenPage {
    pub model: Box<dyn AnyInteractive>,
    pub state: Fields,
    kind: ModelKind,
    context: PageContext,
    is_edited: bool,
}

/// A page that the server has no room to open, and what a browser needs to open it.
#[derive(Clone)]
pub struct UnopenedPage {
    pub page: Page<'static>,
    pub kind: ModelKind,
    pub context: PageContext,
}

impl OpenPage {
    pub fn new(kind: ModelKind, context: PageContext, state: Fields) -> OpenPage {
        let model = (kind.open)(&context.to_spec().to_string(), &state);
        let model = model.expect("a page opens with any context");
        OpenPage { model, state, kind, context, is_edited: false }
    }

    /// The same model, once a form has brought it to `state`.
    pub fn edited_to(self, state: Fields) -> OpenPage {
        OpenPage { state, is_edited: true, ..self }
    }

    /// Gives the model the report on each of its jobs, and keeps them for its island.
    pub fn take_reports(&mut self, report_on: &mut dyn FnMut(&Job) -> Option<Report>) {
        let reports = self.model.take_reports(report_on);
        self.context.reports = serde_json::to_string(&reports).expect("a report is plain data");
    }
}

impl Site {
    /// `origin` is the scheme and the host in the request, if there is one.
    pub fn links(&self, origin: &str) -> Links {
        let (root, origin) = (self.base.as_str().to_owned(), origin.to_owned());
        let is_exported = self.hosting == Hosting::Files;
        Links { root, origin, is_exported, has_classes: self.has_classes }
    }

    /// `now` is in milliseconds since 1970.
    pub fn context(&self, page: Page<'_>, origin: &str, now: u64, seed: u32) -> PageContext {
        let (links, has_leaderboard) = (self.links(origin), self.has_leaderboard);
        let outline = if page == Page::Lessons { self.outline() } else { String::new() };
        PageContext { links, has_leaderboard, now, seed, outline, ..PageContext::default() }
    }

    pub fn interactive(&self, page: Page<'_>, open: OpenPage) -> AnyView {
        self.interactive_with(page, page.row().title, None, open)
    }

    /// `notice` stands above the model.
    pub(super) fn interactive_with(
        &self,
        page: Page<'_>,
        title: &str,
        notice: Option<AnyView>,
        open: OpenPage,
    ) -> AnyView {
        let OpenPage { model, state, kind, context, is_edited } = open;
        let query = model.sent_state(state.clone()).to_string();
        // An edited model may show things that are not saved, so it may not match one opened anew.
        let (spec, redraw) = (context.to_spec().to_string(), is_edited.then(Fields::default));
        let island = Island { kind, id: "", spec, saved: &state, redraw };
        let island = island.around(model.view(&Scope::default()));
        let content = match notice {
            Some(notice) => (notice, island).erase(),
            None => island,
        };
        let shell = self.shell(Some(page), title, page.row().description);
        // All that the course page keeps after the `#` is progress, which needs JavaScript anyway.
        let is_bare = state.is_empty() && page != Page::Lessons;
        Shell { kinds: vec![kind.name], query: &query, is_bare, ..shell }.around(content)
    }

    /// Shows `stand_in` until the browser has opened the model in `state` and given it `sent`.
    pub(super) fn unopened(
        &self,
        UnopenedPage { page, kind, context }: UnopenedPage,
        state: &Fields,
        sent: Fields,
        stand_in: AnyView,
    ) -> AnyView {
        let spec = context.to_spec().to_string();
        let island = Island { kind, id: "", spec, saved: state, redraw: Some(sent) };
        let shell = self.shell(Some(page), page.row().title, page.row().description);
        Shell { kinds: vec![kind.name], query: &state.to_string(), ..shell }
            .around(island.around(stand_in))
    }
}
