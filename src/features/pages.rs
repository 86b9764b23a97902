//! The shape of the table of pages, which is in [`super`].

#[cfg(feature = "ssr")]
use super::Page;

/// What the site needs to know of a page, besides its path.
#[cfg(feature = "ssr")]
#[derive(Clone, Copy)]
pub struct PageRow {
    /// Empty where the page's content decides it.
    pub title: &'static str,
    pub description: &'static str,
    /// What the foot of the live page says about the reader's data.
    pub privacy: &'static str,
    /// Its label at the top of every page.
    pub menu: Option<&'static str>,
    /// The entry of that menu which it belongs to.
    pub under: Option<Page<'static>>,
    /// Whether it is kept for use with no network.
    pub is_offline: bool,
    /// Whether `tilelab export` writes it.
    pub is_exported: bool,
    /// Whether other sites may show it in a frame.
    pub is_embed: bool,
    /// The page that an embed's footer opens in the same state.
    pub full_page: Option<Page<'static>>,
    /// Whether its form sends files.
    pub takes_files: bool,
    /// Whether it belongs to a class. The server draws it, and `public/class-page.js` keeps it fresh.
    pub is_in_class: bool,
}

#[cfg(feature = "ssr")]
impl PageRow {
    pub(super) const PLAIN: PageRow = PageRow {
        title: "",
        description: "",
        privacy: "Your edits stay in this browser tab, and go when you close it. Nothing is sent.",
        menu: None,
        under: None,
        is_offline: false,
        is_exported: false,
        is_embed: false,
        full_page: None,
        takes_files: false,
        is_in_class: false,
    };

    /// A teacher's page of a class.
    pub(super) const TEACHING: PageRow = PageRow {
        privacy: "A class keeps seats and their answers on this server, and sets a cookie. Pupils’ \
                  names stay in your browser.",
        under: Some(Page::Builder),
        is_in_class: true,
        ..PageRow::PLAIN
    };

    /// A pupil's page of a class.
    pub(super) const SEATED: PageRow = PageRow {
        privacy: "Joining sets a cookie. Your teacher sees your answers, which this server keeps \
                  under a made-up name.",
        is_in_class: true,
        ..PageRow::PLAIN
    };
    /// A page that needs no server, once it has been made.
    pub(super) const PORTABLE: PageRow =
        PageRow { is_offline: true, is_exported: true, ..PageRow::PLAIN };
}

/// Declares [`Page`](super::Page), and what is known of each.
///
/// A row is a name, a path, and its [`PageRow`]. One that takes a slug has it in place of `{slug}`.
/// One that is a model adds `as page_NAME = OPEN`, which also gets it WebAssembly of its own.
macro_rules! pages {
    ($(
        $(#[$doc:meta])*
        $page:ident $(($slug:ident))? at $path:literal $(as $kind:ident = $open:path)? => $row:expr;
    )*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Page<'a> {
            $($(#[$doc])* $page $((pages!(@type $slug 'a)))?,)*
        }

        impl Page<'_> {
            /// Every page in the table's order. Those that take a slug have an empty one.
            #[cfg(feature = "ssr")]
            pub const ALL: &'static [Page<'static>] = &[$(Page::$page $((pages!(@empty $slug)))?,)*];

            /// Its path below the base path.
            pub fn path(self) -> String {
                match self {
                    $(Page::$page $(($slug))? => format!($path $(, $slug = $slug)?),)*
                }
            }

            #[cfg(feature = "ssr")]
            pub fn row(self) -> PageRow {
                match self {
                    $(Page::$page { .. } => $row,)*
                }
            }

            /// The model that draws the whole page, if one does.
            #[cfg(feature = "ssr")]
            pub fn kind(self) -> Option<ModelKind> {
                match self {
                    $(Page::$page { .. } => None $(.or(Some(model_kind!($kind, page $open))))?,)*
                }
            }
        }

        $($(export_kind!($kind, page $open);)?)*
    };
    (@type $slug:ident $lifetime:lifetime) => { &$lifetime str };
    (@empty $slug:ident) => { "" };
}
