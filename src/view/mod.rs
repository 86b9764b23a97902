//! Stateless components: plain values in, markup out.
//!
//! None holds a signal or an event handler. An island renders them again after each action, and
//! Leptos updates in place only what differs, so focus and typing are undisturbed.

pub mod answers;
mod board;
mod chance;
mod chart;
pub mod classroom;
mod controls;
mod editor;
mod embed_code;
mod erase;
mod exhibits;
mod explorer;
mod figure;
mod fill_in;
mod gaps;
mod lab;
mod ledger;
mod pairs;
mod part;
mod play;
pub mod practice;
mod prediction;
pub mod question;
mod replay;
mod settling;
mod setup;
mod slides;
pub mod solution;
mod stages;
mod table;
mod text;

pub use erase::Erase;
pub use lab::LabView;
pub use part::Part;

use crate::form::{Form, Scope};

/// The form that controls belong to: it gives them their contents and their ids.
#[derive(Clone, Copy)]
pub struct Ui<'a> {
    pub form: &'a dyn Form,
    pub scope: &'a Scope,
}

impl Ui<'_> {
    fn id(self, name: &str) -> String {
        self.scope.qualify(name)
    }

    fn shown(self, control: &str) -> String {
        self.form.shown(control).unwrap_or_default()
    }
}
