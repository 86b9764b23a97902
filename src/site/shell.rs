//! What every page has around its content.

use leptos::prelude::*;

use super::pasted_address::{ADDRESS, PASTED_ON};
use super::{Page, Site, assets};
use crate::form::{COMMAND, ENTER, STATE};
use crate::ui::Erase;

/// A file has no headers, so an exported page carries its own policy. `file:` is for reading from disk.
const EXPORTED_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
                               style-src 'self' file:; img-src 'self' data: file:; \
                               object-src 'none'; base-uri 'none'; form-action 'none'";

const TEACHERS_MENU: [(Page<'static>, &str); 5] = [
    (Page::Builder, "Build"),
    (Page::Classes, "Classes"),
    (Page::Marking, "Mark"),
    (Page::Curriculum, "Plan"),
    (Page::Method, "Method"),
];

/// What delivers the pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hosting {
    Server,
    /// A file server or a disk, so no form can be sent.
    Files,
    /// An LMS, from one folder that holds one page.
    Package,
}

pub struct Shell<'a> {
    pub site: &'a Site,
    pub hosting: Hosting,
    pub page: Option<Page<'a>>,
    pub title: &'a str,
    pub description: &'a str,
    /// The kinds of model in the page's islands, which decide its WebAssembly.
    pub kinds: Vec<&'static str>,
    /// The state that the islands were rendered in.
    pub query: &'a str,
    /// Whether the page was asked for with no state at all.
    pub is_bare: bool,
    /// What becomes of the reader's data once the page is live.
    pub privacy: &'static str,
}

impl Shell<'_> {
    pub fn around(self, content: AnyView) -> AnyView {
        let Shell { site: Site { base, .. }, page, title, description, .. } = self;
        let is_embedded = page.is_some_and(|page| page.row().is_embed);
        let has_site = self.hosting != Hosting::Package;
        let policy = self.is_exported().then(|| {
            view! {
                <meta http-equiv="Content-Security-Policy" content=EXPORTED_POLICY />
                <meta name="referrer" content="no-referrer" />
            }
        });
        let (more, label) = match page.and_then(|page| page.row().full_page) {
            Some(full) => (
                format!("{}?{}", base.page(full), self.query),
                "Tilelab’s full lab (opens a new tab)",
            ),
            None if is_embedded => (base.page(Page::Home), "From Tilelab (opens a new tab)"),
            None => (format!("{}#privacy", base.page(Page::Method)), "Privacy, rules and limits"),
        };
        let styles =
            if matches!(page, Some(Page::Lesson(_))) { "lessons.css" } else { "style.css" };
        let keep = (!is_embedded && !self.is_exported())
            .then(|| view! { <a href=base.page(Page::Offline)>"Use offline"</a> });
        let join = (self.site.has_classes && !is_embedded && !self.is_in_class())
            .then(|| view! { <a href=base.page(Page::Join)>"Join a class"</a> });
        view! {
            <!DOCTYPE html>
            <html lang="en" data-module=self.module() data-exported=self.is_exported() data-embedded=is_embedded>
                <head>
                    <meta charset="utf-8" />
                    {policy}
                    <meta name="viewport" content="width=device-width, initial-scale=1" />
                    <title>{format!("{title} · Tilelab")}</title>
                    <meta name="description" content=description.to_owned() />
                    {is_embedded.then(|| view! { <base target="_blank" /> })}
                    <link rel="icon" href=assets::icon_url() />
                    <link rel="stylesheet" href=self.asset(styles) />
                    {self.module().map(|module| self.scripts(module))}
                    {self.is_in_class().then(|| view! { <script type="module" src=self.asset("class-page.js")></script> })}
                </head>
                <body>
                    {(!is_embedded && has_site).then(|| self.masthead())}
                    <main id="main" tabindex="-1">{self.address_form()}{self.with_form(content)}</main>
                    {has_site.then(|| view! {
                        <footer>
                            <p class="swap">{self.privacy()}</p>
                            <p class="tools">{join}{keep}<a href=more>{label}</a></p>
                        </footer>
                    })}
                </body>
            </html>
        }
        .erase()
    }

    fn is_exported(&self) -> bool {
        self.hosting != Hosting::Server
    }

    fn is_in_class(&self) -> bool {
        self.page.is_some_and(|page| page.row().is_in_class)
    }

    fn asset(&self, name: &str) -> String {
        if self.hosting == Hosting::Package { name.to_owned() } else { self.site.base.asset(name) }
    }

    fn module(&self) -> Option<&'static str> {
        assets::module_for(&self.kinds)
    }

    fn scripts(&self, module: &str) -> AnyView {
        if self.is_exported() {
            return view! { <script src=self.asset("exported.js")></script> }.erase();
        }
        view! {
            <link rel="modulepreload" href=self.site.base.asset(&format!("{module}.js")) />
            <script type="module" src=self.site.base.asset("boot.js")></script>
        }
        .erase()
    }

    fn masthead(&self) -> AnyView {
        let link = |to: Page<'_>| {
            let is_within = self.page.is_some_and(|page| page.row().under == Some(to));
            let current = (self.page == Some(to)).then_some("page").or(is_within.then_some("true"));
            let label = to.row().menu?;
            Some(view! { <a href=self.site.base.page(to) aria-current=current>{label}</a> })
        };
        let links: Vec<_> = self.site.pages().into_iter().filter_map(link).collect();
        view! {
            <header class="masthead">
                <a class="skip" href="#main">"Skip to the content"</a>
                <a class="brand" href=self.site.base.page(Page::Home)>"Tilelab"</a>
                <nav aria-label="Site">{links}</nav>
            </header>
            {self.teachers_menu()}
        }
        .erase()
    }

    /// What only a teacher needs stands on the teacher's pages alone.
    fn teachers_menu(&self) -> Option<AnyView> {
        let page =
            self.page.filter(|it| *it == Page::Builder || it.row().under == Some(Page::Builder))?;
        // Inside a class, its own tabs take this place.
        if self.is_in_class() && page != Page::Classes {
            return None;
        }
        let pages = self.site.pages();
        let link = |(to, label): (Page<'_>, &'static str)| {
            let current = (page == to).then_some("page");
            (pages.contains(&to) && (self.site.has_classes || to != Page::Classes))
                .then(|| view! { <a href=self.site.base.page(to) aria-current=current>{label}</a> })
        };
        Some(view! { <nav class="for-teachers" aria-label="For teachers">{TEACHERS_MENU.map(link)}</nav> }.erase())
    }

    /// A live page keeps its state after the `#`, which a server never sees. So a page that was
    /// asked for with no state may not be the one that its reader was sent.
    fn address_form(&self) -> Option<AnyView> {
        let page = self.page.filter(|page| page.kind().is_some() && !page.row().is_embed)?;
        (self.is_bare && !self.is_exported()).then(|| {
            view! {
                <details class="notice pasted-address">
                    <summary>"Were you sent this link? If it has a # in it, this is not yet the page that was meant."</summary>
                    <form class="stack" action=self.site.base.page(Page::OpenAddress)>
                        <p>"Only JavaScript can read the part after the #. Copy the whole address, and paste it here."</p>
                        <input type="hidden" name=PASTED_ON value=page.path() />
                        <div class="field wide">
                            <label for="pasted-address">"The address"</label>
                            <input id="pasted-address" name=ADDRESS required pattern=".*[#?].*=.*" title="An address with a # or a ? in it" />
                        </div>
                        <div class="tools"><button>"Show what it holds"</button></div>
                    </form>
                </details>
            }
            .erase()
        })
    }

    /// The content inside the one form that all of its islands share.
    fn with_form(&self, content: AnyView) -> AnyView {
        if self.kinds.is_empty() || self.is_in_class() {
            return content;
        }
        let takes_files = self.page.is_some_and(|page| page.row().takes_files);
        // `exported.js` switches the controls on once the browser can answer them.
        let content = match self.is_exported() {
            true => view! {
                <p class="notice asleep">{self.why_asleep()}</p>
                <fieldset id="controls" role="none" disabled>{content}</fieldset>
            }
            .erase(),
            false => content,
        };
        view! {
            // "?" keeps the old query and fragment from coming along.
            <form method="post" enctype=takes_files.then_some("multipart/form-data") action="?" target="_self" autocomplete="off">
                <button class="absent-but-default" name=COMMAND value=ENTER tabindex="-1" aria-hidden="true"></button>
                <input type="hidden" name=STATE value=self.query.to_owned() />
                {content}
            </form>
        }
        .erase()
    }

    fn why_asleep(&self) -> String {
        let why = match self.module() {
            Some(_) => "they need JavaScript, and a web address rather than a file on disk",
            None => "it was made without the code that runs them",
        };
        let left = match self.page {
            Some(Page::Lesson(_)) => " You can still read it all and open the answers.",
            Some(Page::Lab) => " It shows one example, whatever board a link asked for.",
            Some(Page::Replay) => " It shows one example, whatever game a link asked for.",
            Some(Page::Practice) => " The lessons have questions whose answers you can open.",
            Some(Page::Pupil | Page::NamedSet(_)) => {
                " Your teacher can give you this set on paper."
            }
            _ => "",
        };
        format!("The buttons and fields are off in this copy, because {why}.{left}")
    }

    /// Both sentences are in the page, and the styles show the one that is true at that moment.
    fn privacy(&self) -> AnyView {
        let plain = "This page sets no cookie and keeps nothing about you.";
        let until_live = match (self.kinds.first(), self.hosting) {
            _ if self.is_in_class() && self.site.has_classes => return self.privacy.erase(),
            (None, _) if self.page == Some(Page::Leaders) => return self.privacy.erase(),
            (None, _) => return plain.erase(),
            (_, Hosting::Files | Hosting::Package) => plain,
            (_, Hosting::Server) => {
                "Each button sends what you typed to the server, which answers and forgets it."
            }
        };
        view! {
            <span class="until-live">{until_live}</span>
            <span class="once-live">{self.privacy}</span>
        }
        .erase()
    }
}
