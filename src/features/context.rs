//! What a page is told about the site and the request, and the addresses of other pages.

use super::Page;
use crate::form::Fields;
use crate::teaching::jobs::Report;
use crate::teaching::sets::link::FIELD;

/// Makes the address of any page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Links {
    /// The base path.
    pub root: String,
    /// The scheme and the host, as the reader typed them.
    pub origin: String,
    /// Whether the pages are files from `tilelab export`.
    pub is_exported: bool,
    pub has_classes: bool,
}

impl Links {
    /// For the server at `root`, which is a whole address or a base path.
    #[cfg(feature = "ssr")]
    pub fn under(root: &str) -> Links {
        Links { root: root.to_owned(), ..Links::default() }
    }

    pub fn page(&self, page: Page<'_>) -> String {
        let path = page.path();
        match self.is_exported {
            true => format!("{}{}/index.html", self.root, path.trim_end_matches('/')),
            false => format!("{}{path}", self.root),
        }
    }

    /// The page in the state that `query` holds.
    pub fn with(&self, page: Page<'_>, query: &Fields) -> String {
        format!("{}?{query}", self.page(page))
    }

    /// The page at work on a set. `packed` is from `Set::to_link`.
    pub fn with_set(&self, page: Page<'_>, packed: &str) -> String {
        format!("{}?{FIELD}={packed}", self.page(page))
    }

    /// Whether only this computer can open its addresses.
    pub fn is_local(&self) -> bool {
        is_local(&self.origin)
    }

    /// The whole address, for use on another site. An export does not know its own.
    pub fn absolute(&self, page: Page<'_>) -> Option<String> {
        (!self.is_exported).then(|| format!("{}{}", self.origin, self.page(page)))
    }
}

pub(super) fn is_local(origin: &str) -> bool {
    let host = origin.rsplit('/').next().unwrap_or("");
    let name = host.split(':').next().unwrap_or("");
    let is_loopback = name.starts_with("127.") && !name.contains(char::is_alphabetic);
    is_loopback
        || name == "0.0.0.0"
        || name.rsplit('.').next() == Some("localhost")
        || host.starts_with("[::1]")
}

/// All that a page opens with, besides its state. The server and the island get the same.
#[derive(Clone, Debug, Default)]
pub struct PageContext {
    pub links: Links,
    pub has_leaderboard: bool,
    /// In milliseconds since 1970. An export has no clock, and gives 0.
    pub now: u64,
    /// It picks what a link leaves to chance.
    pub seed: u32,
    /// The packed set of an address that names none, as on an exported site.
    pub set: String,
    /// Whether the page is in a SCORM package.
    pub is_packaged: bool,
    /// For the course page, a line for each lesson.
    pub outline: String,
    /// The server's reports on the page's jobs, as JSON.
    pub reports: String,
}

impl PageContext {
    /// The server's reports, in the order that the page asks for them.
    pub fn reports(&self) -> impl Iterator<Item = Report> + use<> {
        serde_json::from_str::<Vec<Report>>(&self.reports).unwrap_or_default().into_iter()
    }

    #[cfg(feature = "ssr")]
    pub fn to_spec(&self) -> Fields {
        let mut spec = Fields::one("root", &self.links.root);
        spec.push("origin", &self.links.origin);
        spec.push_flag("exported", self.links.is_exported);
        spec.push_flag("ranked", self.has_leaderboard);
        spec.push_flag("classes", self.links.has_classes);
        spec.push("now", &self.now.to_string());
        spec.push("seed", &self.seed.to_string());
        spec.push("set", &self.set);
        spec.push_flag("packaged", self.is_packaged);
        spec.push("outline", &self.outline);
        spec.push("reports", &self.reports);
        spec
    }

    pub fn from_spec(spec: &str) -> PageContext {
        let spec = Fields::parse(spec);
        let text = |name| spec.get(name).unwrap_or_default().to_owned();
        let (is_exported, has_classes) = (spec.is_on("exported"), spec.is_on("classes"));
        PageContext {
            links: Links { root: text("root"), origin: text("origin"), is_exported, has_classes },
            has_leaderboard: spec.is_on("ranked"),
            now: text("now").parse().unwrap_or(0),
            seed: text("seed").parse().unwrap_or(0),
            set: text("set"),
            is_packaged: spec.is_on("packaged"),
            outline: text("outline"),
            reports: text("reports"),
        }
    }
}
