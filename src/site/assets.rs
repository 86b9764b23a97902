//! The styles, scripts and WebAssembly that the build script packed into the binary.

use std::sync::LazyLock;

pub struct Asset {
    pub name: &'static str,
    pub plain: &'static [u8],
    pub gzip: &'static [u8],
    pub brotli: &'static [u8],
}

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

pub fn all() -> &'static [Asset] {
    ASSETS
}

/// Changes whenever any asset does.
pub fn fingerprint() -> &'static str {
    FINGERPRINT
}

/// False in a forms-only build, made where no toolchain could build WebAssembly.
pub fn has_browser_code() -> bool {
    ASSETS.iter().any(|asset| asset.name.ends_with(".wasm"))
}

pub fn has_bundle(name: &str) -> bool {
    ASSETS.iter().any(|asset| asset.name.strip_suffix("_bg.wasm") == Some(name))
}

impl Asset {
    /// The bundle or the script that it belongs to.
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
            form_urlencoded::byte_serialize(include_bytes!("../../public/icon.png")).collect();
        format!("data:image/png,{}", icon.replace('+', "%20"))
    });
    &URL
}
