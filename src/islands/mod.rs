//! The parts of a page that come alive in the browser.

#[cfg(feature = "hydrate")]
mod browser;
#[cfg(any(not(one_bundle), bundle = "lab"))]
mod lab;
mod live_form;
mod opened;
#[cfg(not(any(bundle = "lab", bundle = "practice", bundle = "jobs")))]
mod parts;
#[cfg(any(not(one_bundle), bundle = "practice"))]
mod practice;
#[cfg(all(feature = "hydrate", any(not(one_bundle), bundle = "jobs")))]
mod worker_entry;

#[cfg(feature = "ssr")]
pub use lab::LabIsland;
#[cfg(feature = "ssr")]
pub use opened::hand_over;
#[cfg(feature = "ssr")]
pub use parts::{PARTS, PartIsland, Role, open_part};
#[cfg(feature = "ssr")]
pub use practice::PracticeIsland;

/// Prepares Leptos. The boot script calls it once, before any island.
#[cfg(all(feature = "hydrate", not(bundle = "jobs")))]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    leptos::mount::hydrate_islands();
}
