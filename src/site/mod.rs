//! Whole pages and their addresses. Nothing here knows about HTTP.

pub mod assets;
mod busy;
mod course;
mod course_pages;
mod curriculum;
pub mod document;
pub mod draft_file;
pub mod export;
mod folder;
mod home;
mod interactive;
pub mod lesson;
mod lesson_page;
mod lms_page;
#[cfg(any(test, fuzzing))]
pub mod markup;
mod notes;
pub mod offline;
mod package;
mod pages;
pub mod paper;
mod pasted_address;
mod render;
mod set_list;
pub mod shell;
mod steps;
#[cfg(test)]
mod tests;
mod urls;

pub use busy::{BUSY, Retry, resend};
#[cfg(any(test, fuzzing))]
pub use course::LESSONS;
pub use course::{Article, Course};
pub use folder::slug;
pub use interactive::{OpenPage, UnopenedPage};
pub use pages::Site;
pub use render::render;
pub use set_list::NamedSet;
pub use shell::Hosting;
pub use urls::BasePath;

pub use crate::features::Page;
