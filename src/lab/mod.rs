//! What the lab and the lessons' figures hold, and how each action changes it.
//!
//! Nothing here knows about Leptos, HTTP or the browser: see [`crate::form`].

mod answers;
pub mod counts;
pub mod explorer;
mod figure;
pub mod fill_in;
mod grid;
mod history;
mod inspector;
mod notice;
pub mod prediction;
pub mod presets;
mod setup;
mod state;
#[cfg(test)]
mod tests;
mod trail;

pub use figure::{Figure, FigureSpec, Panel};
pub use grid::Grid;
pub use inspector::{Inspector, Rows};
pub use notice::{LINK_VERSION, Notice};
pub use setup::Setup;
pub use state::Lab;
pub use trail::Trail;
