//! The styles, scripts and WebAssembly that the build script packed into the binary.

mod sources;

use std::path::Path;
use std::sync::LazyLock;

pub struct Asset {
    pub name: &'static str,
    pub plain: &'static [u8],
    /// The two compressed forms are empty under `scripts/dev`.
    pub gzip: &'static [u8],
    pub brotli: &'static [u8],
}

#[expect(dead_code, reason = "a build has one or the other")]
enum AssetStore {
    Embedded { fingerprint: &'static str, assets: &'static [Asset] },
    OnDisk { project: &'static str, bindings: &'static str },
}

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

static LOADED: LazyLock<(String, &[Asset])> = LazyLock::new(|| match STORE {
    AssetStore::Embedded { fingerprint, assets } => (fingerprint.to_owned(), assets),
    AssetStore::OnDisk { project, bindings } => {
        let files = sources::read(project.as_ref(), bindings.as_ref());
        let asset = |sources::File { name, bytes }| Asset {
            name: name.leak(),
            plain: bytes.leak(),
            gzip: &[],
            brotli: &[],
        };
        let assets = files.expect("the project is where it was built").into_iter().map(asset);
        (format!("{:012x}", fastrand::u64(..1 << 48)), assets.collect::<Vec<_>>().leak())
    }
});

pub fn all() -> &'static [Asset] {
    LOADED.1
}

/// Changes whenever any asset does.
pub fn fingerprint() -> &'static str {
    &LOADED.0
}

/// The project's folder, if this build reads its styles and lessons from there.
pub fn project_on_disk() -> Option<&'static Path> {
    match STORE {
        AssetStore::Embedded { .. } => None,
        AssetStore::OnDisk { project, .. } => Some(project.as_ref()),
    }
}

/// False in a forms-only build, made where no toolchain could build WebAssembly.
pub fn has_browser_code() -> bool {
    !MODULES.is_empty()
}

/// The smallest WebAssembly module that holds all these kinds of model, if there are any.
pub fn module_for(kinds: &[&str]) -> Option<&'static str> {
    let holds_all =
        |held: &[&str]| !kinds.is_empty() && kinds.iter().all(|kind| held.contains(kind));
    MODULES.iter().find(|(_, held)| holds_all(held)).map(|&(name, _)| name)
}

/// What pages with these modules load: those modules, and all that belongs to no page's module
/// and to no class.
pub fn used_with(modules: Vec<&'static str>) -> impl Iterator<Item = &'static Asset> {
    let is_module = |stem| MODULES.iter().any(|&(name, _)| name == stem);
    let is_shared = move |stem: &'static str| !is_module(stem) && !stem.starts_with("class-");
    all().iter().filter(move |asset| is_shared(asset.stem()) || modules.contains(&asset.stem()))
}

impl Asset {
    /// The module or the script that it belongs to.
    pub fn stem(&self) -> &'static str {
        self.name.split(['.', '_']).next().unwrap_or_default()
    }

    pub fn media_type(&self) -> &'static str {
        match self.name.rsplit('.').next() {
            Some("css") => "text/css; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("wasm") => "application/wasm",
            Some("png") => "image/png",
            Some("svg") => "image/svg+xml",
            _ => "application/octet-stream",
        }
    }
}

/// The icon in a URL of its own. Browsers load the icon again whenever the address changes, which
/// is on every edit. A file would be a request each time, and an SVG takes 2 ms to decode.
pub fn icon_url() -> &'static str {
    static URL: LazyLock<String> = LazyLock::new(|| {
        let icon: String =
            form_urlencoded::byte_serialize(include_bytes!("../../../public/icon.png")).collect();
        format!("data:image/png,{}", icon.replace('+', "%20"))
    });
    &URL
}
