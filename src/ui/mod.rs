//! What the features share: widgets, the board editor, storage, and the driver in the browser.
//!
//! A view takes plain values and gives markup. None holds a signal or an event handler. An island
//! draws it again after each action, and Leptos updates in place only what differs, so focus and
//! typing are undisturbed.

#[cfg(feature = "hydrate")]
pub mod browser;
pub mod diagram;
pub mod editor;
mod erase;
pub mod inspector;
mod interactive;
pub mod job_cache;
pub mod playable;
pub mod progress;
pub mod question;
pub mod set;
pub mod storage;
#[cfg(any(feature = "hydrate", test))]
mod swipe;
pub mod widgets;

#[cfg(feature = "hydrate")]
pub use browser::Handle;
pub use erase::Erase;
pub use interactive::{AnyInteractive, Interactive};

use std::marker::PhantomData;

use crate::form::wire::Wire;
use crate::form::{Form, Model, Names, Scope};

/// The form that controls belong to: it gives them their contents and their ids. Only the controls
/// and commands of `N` can be drawn with it.
pub struct Ui<'a, N> {
    pub form: &'a dyn Form,
    scope: &'a Scope,
    names: PhantomData<fn(N)>,
}

impl<N> Clone for Ui<'_, N> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<N> Copy for Ui<'_, N> {}

impl<'a, N: Names> Ui<'a, N> {
    pub fn new(model: &'a N, scope: &'a Scope) -> Ui<'a, N>
    where
        N: Model,
    {
        Ui { form: model, scope, names: PhantomData }
    }

    /// The same form, for drawing a shared piece whose names it has taken in.
    pub fn piece<Piece: Names>(self) -> Ui<'a, Piece>
    where
        N::Control: From<Piece::Control>,
        N::Command: From<Piece::Command>,
    {
        Ui { form: self.form, scope: self.scope, names: PhantomData }
    }

    pub fn scope(self) -> &'a Scope {
        self.scope
    }

    /// The page-wide id of an element that is neither a control nor a button.
    pub fn id(self, element: &str) -> String {
        self.scope.qualify(element)
    }

    pub fn shown(self, control: &N::Control) -> String {
        self.form.shown(&control.write()).unwrap_or_default()
    }
}
