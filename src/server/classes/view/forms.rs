//! The forms and fields of a class's pages, which have no model.

use leptos::prelude::*;

use crate::form::wire::Wire;
use crate::server::classes::secrets::{self, Secret};
use crate::server::classes::visit::field;
use crate::ui::Erase;
use crate::ui::widgets::buttons::Button;
use crate::ui::widgets::controls::{labelled, text_area_content};

/// How the script sends a form. Without it, each loads a page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sending {
    /// It leaves that to the browser.
    Plain,
    /// The same, with a file in it.
    WithFile,
    /// It patches the page with the answer.
    InPlace,
    /// The same, from a queue that outlasts a lost network.
    Queued,
}

/// `secret` is that of the teacher or pupil whose form it is.
pub fn form(sending: Sending, secret: Option<&Secret>, parts: Vec<AnyView>) -> AnyView {
    let way = [None, None, Some("in-place"), Some("queued")][sending as usize];
    view! {
        <form method="post" class="stack" autocomplete="off" data-sending=way
            enctype=(sending == Sending::WithFile).then_some("multipart/form-data")>
            {secret.map(|secret| hidden(field::TOKEN, secret.form_token()))}
            {hidden(field::NONCE, secrets::nonce())}
            {parts}
        </form>
    }
    .erase()
}

pub fn hidden(name: &'static str, value: impl ToString) -> AnyView {
    view! { <input type="hidden" name=name value=value.to_string() /> }.erase()
}

pub fn button(command: &impl Wire, label: &str, class: &str) -> AnyView {
    Button::sending(command, label).class(class).once().view()
}

/// `kind` is the input's type, or empty for text.
pub fn input(
    name: &str,
    label: &str,
    kind: &'static str,
    value: &str,
    max_chars: usize,
) -> AnyView {
    let (id, kind) = (format!("field-{name}"), Some(kind).filter(|it| !it.is_empty()));
    let most = kind.is_none().then(|| max_chars.to_string());
    let input = view! { <input id=id.clone() name=name.to_owned() type=kind value=value.to_owned() maxlength=most /> };
    labelled(id, label, input.erase())
}

/// Each choice is a value and a label.
pub fn choices(all: impl IntoIterator<Item = (String, String)>, chosen: &str) -> AnyView {
    let option = |(value, label): (String, String)| {
        let is_chosen = value == chosen;
        view! { <option value=value selected=is_chosen>{label}</option> }
    };
    all.into_iter().map(option).collect_view().erase()
}

pub fn select(name: &str, label: &str, choices: AnyView) -> AnyView {
    let id = format!("field-{name}");
    labelled(
        id.clone(),
        label,
        view! { <select id=id name=name.to_owned()>{choices}</select> }.erase(),
    )
}

/// With no name, what it holds is never sent.
pub fn text_area(
    id: &'static str,
    name: Option<&'static str>,
    label: &str,
    value: &str,
) -> AnyView {
    let content = text_area_content(value);
    let area = view! { <textarea id=id name=name rows="5" spellcheck="false" inner_html=content></textarea> };
    labelled(id.to_owned(), label, area.erase())
}

/// A button that only the script answers.
pub fn script_button(task: &'static str, label: &'static str, class: &'static str) -> AnyView {
    view! { <button type="button" class=format!("with-script {class}") data-task=task data-once>{label}</button> }.erase()
}
