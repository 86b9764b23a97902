//! Buttons. Each submits the form, so it works before and without JavaScript.
//!
//! The markup is in functions that are not generic, so that it is compiled once.

use leptos::prelude::*;

use super::text::{arrow_class, disclosure, group, paragraph, span};
use crate::engine::rules::Direction;
use crate::form::wire::Wire;
use crate::form::{COMMAND, Names};
use crate::ui::{Erase, Ui};

/// A button being described. It becomes markup with [`Button::view`].
#[must_use]
pub struct Button {
    id: String,
    label: String,
    class: String,
    spoken: Option<String>,
    pressed: Option<bool>,
    is_idle: bool,
    is_once: bool,
    moves_page: bool,
    is_untabbed: bool,
    keys: Option<&'static str>,
}

impl Button {
    pub fn new<N: Names>(ui: Ui<'_, N>, command: impl Into<N::Command>, label: &str) -> Button {
        Button::with_id(ui.id(&command.into().write()), label)
    }

    /// For a form that the server answers, with no model.
    #[cfg(feature = "ssr")]
    pub fn sending(command: &impl Wire, label: &str) -> Button {
        Button::with_id(command.write(), label)
    }

    fn with_id(id: String, label: &str) -> Button {
        let (label, class) = (label.to_owned(), String::new());
        Button {
            id,
            label,
            class,
            spoken: None,
            pressed: None,
            is_idle: false,
            is_once: false,
            moves_page: false,
            is_untabbed: false,
            keys: None,
        }
    }

    pub fn class(self, class: &str) -> Button {
        Button { class: class.to_owned(), ..self }
    }

    /// Adds a class to those that it has.
    pub fn also(self, class: &str) -> Button {
        Button { class: [&self.class, " ", class].concat(), ..self }
    }

    /// A fuller name for screen readers. It must contain the label.
    pub fn spoken(self, spoken: String) -> Button {
        Button { spoken: Some(spoken), ..self }
    }

    pub fn pressed(self, is_pressed: bool) -> Button {
        Button { pressed: Some(is_pressed), ..self }
    }

    /// It stays focusable, so that pressing Next to the end does not lose the reader's place.
    pub fn idle(self, is_idle: bool) -> Button {
        Button { is_idle, ..self }
    }

    /// A double tap presses it once: see `public/second-tap.js`.
    pub fn once(self) -> Button {
        Button { is_once: true, ..self }
    }

    /// A double tap presses nothing else that its first tap brings under the finger.
    pub fn moves_page(self) -> Button {
        Button { moves_page: true, ..self }
    }

    /// Tab passes it by, because a field beside it does the same from the keyboard.
    pub fn untabbed(self) -> Button {
        Button { is_untabbed: true, ..self }
    }

    /// The keys that press it on a live page, like `ArrowRight Space`.
    pub fn keys(self, keys: &'static str) -> Button {
        Button { keys: Some(keys), ..self }
    }

    pub fn view(self) -> AnyView {
        let Button {
            id, label, class, spoken, pressed, is_idle, is_once, moves_page, keys, ..
        } = self;
        view! {
            <button
                id=id.clone()
                name=COMMAND
                value=id
                class=class
                aria-label=spoken
                aria-pressed=pressed.map(|pressed| if pressed { "true" } else { "false" })
                aria-keyshortcuts=keys
                tabindex=self.is_untabbed.then_some("-1")
                data-once=is_once
                data-moves=moves_page
                aria-disabled=is_idle.then_some("true")
            >
                {label}
            </button>
        }
        .erase()
    }
}

/// A [`Button`] that needs no name or keys of its own.
pub fn button<N: Names>(
    ui: Ui<'_, N>,
    command: impl Into<N::Command>,
    label: &str,
    class: &str,
    is_idle: bool,
) -> AnyView {
    Button::new(ui, command, label).class(class).idle(is_idle).view()
}

/// The one way to offer what cannot be undone: `offer` unfolds the `warning` and then `confirm`.
/// A second tap on the offer only folds it again.
pub fn guarded(offer: impl Into<String>, warning: &str, confirm: Button) -> AnyView {
    let parts = vec![paragraph("hint", warning), group("tools", vec![confirm.once().view()])];
    group("guarded", vec![disclosure(offer, group("stack", parts))])
}

/// Plain buttons, each from its command, its label and whether it is idle.
pub fn buttons<'a, N: Names>(
    ui: Ui<'_, N>,
    all: impl IntoIterator<Item = (N::Command, &'a str, bool)>,
) -> Vec<AnyView> {
    all.into_iter()
        .map(|(command, label, is_idle)| button(ui, command, label, "", is_idle))
        .collect()
}

/// It is idle while the form is in its opening state.
pub fn reset_button<N: Names>(ui: Ui<'_, N>, reset: N::Command) -> AnyView {
    button(ui, reset, "Reset", "", ui.form.save().is_empty())
}

/// The button that sends the typing. Once the page is live, a note takes its place.
pub fn update_button<N: Names>(ui: Ui<'_, N>, update: N::Command, note: &str) -> AnyView {
    let button = button(ui, update, "Update", "primary until-live", false);
    group("swap", vec![button, span("once-live hint", note)])
}

/// The same in no room: only a page that will not come alive shows it.
pub fn send_button<N: Names>(ui: Ui<'_, N>, update: N::Command) -> AnyView {
    button(ui, update, "Update", "primary send", false)
}

/// Chooses the direction that the results are about.
pub fn direction_picker<N: Names>(
    ui: Ui<'_, N>,
    look: fn(Direction) -> N::Command,
    chosen: Direction,
) -> AnyView {
    direction_buttons(ui, look, "Direction to look at", Some(chosen))
}

/// One button for each direction, with the chosen one pressed.
pub fn direction_buttons<N: Names>(
    ui: Ui<'_, N>,
    command: fn(Direction) -> N::Command,
    name: &'static str,
    chosen: Option<Direction>,
) -> AnyView {
    let button = |direction: Direction| {
        let button = Button::new(ui, command(direction), &direction.to_string());
        button.class(arrow_class(direction)).pressed(Some(direction) == chosen).view()
    };
    button_group("picker", name, Direction::ALL.map(button).into())
}

pub fn button_group(class: &'static str, name: &'static str, buttons: Vec<AnyView>) -> AnyView {
    view! { <div class=class role="group" aria-label=name>{buttons}</div> }.erase()
}

/// What the button that copies the view's link has in `data-copy`. Any other names an element.
pub const COPY_LINK: &str = "link";

pub fn copy_link_button() -> AnyView {
    copy_element_button(COPY_LINK.to_owned(), "Copy link")
}

/// Copies what a control holds.
pub fn copy_button(control: &impl Wire, label: &'static str) -> AnyView {
    copy_element_button(control.write(), label)
}

fn copy_element_button(element: String, label: &'static str) -> AnyView {
    view! { <button type="button" class="once-live" data-copy=element>{label}</button> }.erase()
}

/// Text to take elsewhere, with a button that copies it. One click selects it all.
pub fn copyable<N: Names>(
    ui: Ui<'_, N>,
    element: &str,
    text: String,
    label: &'static str,
) -> AnyView {
    let shown = view! { <p id=ui.id(element) class="copyable" tabindex="0">{text}</p> };
    let button = copy_element_button(element.to_owned(), label);
    group("stack", vec![shown.erase(), group("tools", vec![button])])
}
