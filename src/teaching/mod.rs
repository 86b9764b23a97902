//! Questions, sets and reviews as plain data. Nothing here does I/O or uses Leptos.

#[cfg(feature = "ssr")]
pub mod cache;
pub mod coach;
pub mod diagram;
pub mod effort;
pub mod exercise;
pub mod experiment;
pub mod jobs;
#[cfg(feature = "ssr")]
pub mod lms;
pub mod mathml;
pub mod own;
#[cfg(feature = "ssr")]
pub mod pool;
pub mod puzzles;
pub mod replay;
pub mod sets;
pub mod spreadsheet;
