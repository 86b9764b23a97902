//! Fields, menus and boxes. Each is a real control, so it works before and without JavaScript.
//!
//! Only [`Ui::field`] is generic, so the markup is compiled once.

use leptos::prelude::*;

use crate::engine::rules::Direction;
use crate::form::wire::Wire;
use crate::form::{Form, Names, ON, Scope, Sheet};
use crate::teaching::exercise::reading::NO_DIRECTION;
use crate::ui::{Erase, Ui};

/// The id of the message that says what is wrong with an entry.
const PROBLEM: &str = "problem";
/// The id of the message that says how the text in a [`Field::text_area`] was read.
pub const READING: &str = "reading";

/// One of a model's controls, ready to be drawn.
#[must_use]
pub struct Field<'a> {
    /// Its id, which is also its name.
    pub id: String,
    pub shown: String,
    scope: &'a Scope,
    is_numeric: bool,
    is_invalid: bool,
    max_chars: usize,
    description: Option<String>,
}

impl<'a, N: Names> Ui<'a, N> {
    pub fn field(self, control: impl Into<N::Control>) -> Field<'a> {
        Field::new(self.form, self.scope, &control.into().write())
    }

    /// Always in the page, so that inputs can point at it and it can be styled when empty.
    pub fn problem_message(self, message: Option<&str>) -> AnyView {
        problem_message(self.id(PROBLEM), message)
    }
}

fn problem_message(id: String, message: Option<&str>) -> AnyView {
    let class = if message.is_some() { "problem" } else { "absent" };
    view! { <p id=id class=class>{message.unwrap_or_default().to_owned()}</p> }.erase()
}

impl<'a> Field<'a> {
    fn new(form: &dyn Form, scope: &'a Scope, name: &str) -> Field<'a> {
        let (id, shown) = (scope.qualify(name), form.shown(name).unwrap_or_default());
        Field {
            id,
            shown,
            scope,
            is_numeric: false,
            is_invalid: false,
            max_chars: Sheet::MAX_CHARS,
            description: None,
        }
    }

    /// Brings up a phone's number keys.
    pub fn numeric(self, is_numeric: bool) -> Field<'a> {
        Field { is_numeric, ..self }
    }

    pub fn invalid(self, is_invalid: bool) -> Field<'a> {
        Field { is_invalid, ..self }
    }

    pub fn max_chars(self, max_chars: usize) -> Field<'a> {
        Field { max_chars, ..self }
    }

    /// Names the element, elsewhere on the page, that says how it fared.
    pub fn described_by(self, description: Option<String>) -> Field<'a> {
        Field { description, ..self }
    }

    /// A text input with no label in sight.
    pub fn input(self, spoken: &str) -> AnyView {
        view! {
            <input
                id=self.id.clone()
                value=self.shown
                name=self.id
                aria-label=spoken.to_owned()
                inputmode=self.is_numeric.then_some("numeric")
                maxlength=self.max_chars.to_string()
                aria-invalid=self.is_invalid.then_some("true")
                aria-describedby=self.is_invalid.then(|| self.scope.qualify(PROBLEM)).or(self.description)
            />
        }
        .erase()
    }

    pub fn text(self, label: &str) -> AnyView {
        labelled(self.id.clone(), label, self.input(label))
    }

    /// `options` are pairs of value and label.
    pub fn select(self, label: &str, options: Vec<(String, String)>) -> AnyView {
        let option = |(value, label): (String, String)| {
            let is_chosen = value == self.shown;
            view! { <option value=value selected=is_chosen>{label}</option> }
        };
        let options = options.into_iter().map(option).collect_view();
        let menu = view! { <select id=self.id.clone() name=self.id.clone()>{options}</select> };
        labelled(self.id, label, menu.erase())
    }

    pub fn checkbox(self, label: &str) -> AnyView {
        view! {
            <label class="check">
                // A box that is not ticked sends nothing, so this twin says "off" for it.
                <input type="hidden" name=self.id.clone() />
                <input type="checkbox" id=self.id.clone() name=self.id value=ON checked=self.shown == ON />
                {label.to_owned()}
            </label>
        }
        .erase()
    }

    /// One of the choices for this control.
    pub fn radio(self, value: String, label: &str) -> AnyView {
        let is_chosen = self.shown == value;
        view! {
            <label class="check option">
                <input type="radio" name=self.id value=value checked=is_chosen />
                {label.to_owned()}
            </label>
        }
        .erase()
    }

    /// For boards and codes.
    pub fn text_area(self, label: &str) -> AnyView {
        let reading = self.scope.qualify(READING);
        self.area(label, false, Some(reading))
    }

    /// For sentences. `fault` is the id of the message that says what is wrong with them.
    pub fn prose_area(self, label: &str, fault: Option<String>) -> AnyView {
        self.invalid(fault.is_some()).area(label, true, fault)
    }

    fn area(self, label: &str, is_prose: bool, described_by: Option<String>) -> AnyView {
        let for_data = |value: &'static str| (!is_prose).then_some(value);
        let content = text_area_content(&self.shown);
        let area = view! {
            <textarea
                id=self.id.clone()
                name=self.id.clone()
                rows=for_data("4").unwrap_or("3")
                wrap=for_data("off")
                spellcheck=for_data("false")
                autocapitalize=for_data("off")
                maxlength=is_prose.then(|| self.max_chars.to_string())
                aria-invalid=self.is_invalid.then_some("true")
                aria-describedby=described_by
                inner_html=content
            ></textarea>
        };
        labelled(self.id, label, area.erase())
    }

    /// Each chosen file reaches the form as an edit: see [`crate::form::upload`].
    pub fn file(self, label: &str, is_multiple: bool) -> AnyView {
        let id = self.id;
        let input =
            view! { <input type="file" id=id.clone() name=id.clone() multiple=is_multiple /> };
        labelled(id, label, input.erase())
    }
}

/// Leptos does not escape the children of a `<textarea>`. The parser drops the first line end, so
/// one is added for it.
pub fn text_area_content(text: &str) -> String {
    format!("\n{}", text.replace('&', "&amp;").replace('<', "&lt;"))
}

/// The control with this id, with its label in front.
pub fn labelled(id: String, label: &str, control: AnyView) -> AnyView {
    let label = label.to_owned();
    view! { <div class="field"><label for=id>{label}</label>{control}</div> }.erase()
}

pub fn options(pairs: &[(&str, &str)]) -> Vec<(String, String)> {
    pairs.iter().map(|&(value, label)| (value.to_owned(), label.to_owned())).collect()
}

pub fn fieldset(class: &'static str, legend: String, controls: Vec<AnyView>) -> AnyView {
    view! { <fieldset class=class><legend>{legend}</legend>{controls}</fieldset> }.erase()
}

/// A box for each direction, which the class `arrows` draws as an arrow to tap. `field` gives the box for a choice.
pub fn direction_checks<'a>(field: &dyn Fn(&str) -> Field<'a>) -> Vec<AnyView> {
    Direction::ALL.map(|way| field(way.name()).checkbox(&way.to_string())).into()
}

/// The same, and one for none.
pub fn direction_boxes<'a>(legend: String, field: &dyn Fn(&str) -> Field<'a>) -> AnyView {
    let mut boxes = direction_checks(field);
    boxes.push(field(NO_DIRECTION).checkbox("None"));
    fieldset("arrows", legend, boxes)
}
