//! The bar that long work shows.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Draws on standard error if that is a terminal, and clears itself when it is dropped.
pub fn bar(template: &str, length: Option<u64>) -> ProgressBar {
    let style = ProgressStyle::with_template(template);
    length
        .map_or_else(ProgressBar::no_length, ProgressBar::new)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}
