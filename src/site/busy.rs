//! What a reader gets when the server has no room to make a page, or to run its jobs.

use leptos::prelude::*;

use super::{OpenPage, Page, Site, UnopenedPage};
use crate::form::{Fields, STATE};
use crate::ui::Erase;
use crate::ui::widgets::text::{group, paragraph};

pub const BUSY: &str = "The server is busy. Try again in a few seconds.";

/// How the reader can send the same request again.
pub enum Retry {
    /// By its query.
    Link(Fields),
    /// By the fields that were posted.
    Form(Fields),
    /// The form was too large to repeat, so only the browser holds it.
    Reload,
}

impl Site {
    /// Opens no model, so it is cheap. Given `unopened`, a browser with JavaScript then makes the
    /// page itself.
    pub fn busy(
        &self,
        embed: Option<Page<'_>>,
        unopened: Option<UnopenedPage>,
        retry: &Retry,
    ) -> AnyView {
        let way_on = match (unopened, retry) {
            (Some(unopened), Retry::Link(query)) if query.get(STATE).is_none() => {
                return self.unopened(unopened, query, Fields::default(), notice(link(query)));
            }
            (Some(unopened), Retry::Link(sent) | Retry::Form(sent))
                if let Some(state) = sent.get(STATE) =>
            {
                // The page's own form carries the state.
                let mut controls = sent.clone();
                controls.remove_where(&|name| name == STATE);
                let stand_in = notice(resend(&controls));
                return self.unopened(unopened, &Fields::parse(state), controls, stand_in);
            }
            (_, Retry::Link(query)) => link(query),
            (_, Retry::Form(sent)) => {
                view! { <form method="post" target="_self">{resend(sent)}</form> }.erase()
            }
            (_, Retry::Reload) => paragraph(
                "",
                "Your browser still holds what you sent. Reload this page, and agree to send it again.",
            ),
        };
        self.shell(embed, "The server is busy", BUSY).around(notice(way_on))
    }

    /// The whole page but for the results of its jobs, which a browser with JavaScript works out.
    pub fn without_jobs(&self, page: Page<'_>, open: OpenPage) -> AnyView {
        let why = paragraph("notice", "The server is busy, so some results are missing.");
        let notice = group("tools busy", vec![why, button()]);
        self.interactive_with(page, page.row().title, Some(notice), open)
    }
}

fn notice(way_on: AnyView) -> AnyView {
    view! {
        <article>
            <header><h1>"The server is busy"</h1><p class="lead">"Try again in a few seconds."</p></header>
            {way_on}
        </article>
    }
    .erase()
}

/// An embed opens other links in a new tab, so this names its target.
fn link(query: &Fields) -> AnyView {
    view! { <p><a href=format!("?{query}") target="_self">"Try again"</a></p> }.erase()
}

pub fn resend(fields: &Fields) -> AnyView {
    let hidden = |(name, value): (&str, &str)| {
        view! { <input type="hidden" name=name.to_owned() value=value.to_owned() /> }
    };
    let fields = fields.iter().map(hidden).collect_view().erase();
    let promise = paragraph("", "Nothing that you typed is lost: this button sends it again.");
    group("stack", vec![promise, group("tools", vec![button()]), fields])
}

fn button() -> AnyView {
    view! { <button class="primary">"Try again"</button> }.erase()
}
