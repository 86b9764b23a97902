//! The fields with which a teacher chooses what to run or to assign.

use leptos::prelude::*;

use super::Context;
use crate::engine::words::count;
use crate::form::Fields;
use crate::form::wire::Wire;
use crate::server::classes::material::{self, ExperimentField, FILE, OWN_SET, WHAT};
use crate::server::classes::view::anchor;
use crate::server::classes::view::forms::{choices, input, select};
use crate::server::classes::visit::Visit;
use crate::site::Page;
use crate::teaching::sets::{Set, link};
use crate::ui::Erase;
use crate::ui::widgets::controls::options;
use crate::ui::widgets::text::{group, optional, paragraph};

/// Room for the longest address.
const MAX_LINK_CHARS: usize = 65_000;

/// A set from the builder, or a lesson from its notes, as fields to add to the next address.
pub fn carried(visit: &Visit<'_>) -> String {
    let field = |name| Some(format!("&{}", Fields::one(name, visit.query.filled(name)?)));
    field(link::FIELD).or(field(WHAT)).unwrap_or_default()
}

/// Names the set that came from the builder, whose link says nothing to a reader.
pub fn carried_set(visit: &Visit<'_>) -> AnyView {
    let set = visit.query.filled(link::FIELD).and_then(|it| Set::from_link(it).ok());
    optional(set.map(|set| {
        let questions = count(set.items.len(), "question");
        paragraph(
            "notice done",
            format!("You have brought the set “{}”, with {questions}.", set.title),
        )
    }))
}

/// The styles show the fields for one's own set or bag once that is chosen.
pub fn fields(context: &Context<'_>, is_live: bool) -> AnyView {
    let visit = context.visit;
    let chosen = match (visit.text(WHAT), visit.text(link::FIELD)) {
        ("", packed) if !packed.is_empty() => OWN_SET,
        (chosen, _) => chosen,
    };
    let groups = material::offers(visit.site, is_live).into_iter().map(|(label, all)| {
        view! { <optgroup label=label>{choices(all, chosen)}</optgroup> }
    });
    let own_set = vec![
        carried_set(visit),
        input(link::FIELD, "The set’s link", "", visit.text(link::FIELD), MAX_LINK_CHARS),
        input(FILE, "Or its file", "file", "", 0),
        anchor(visit.site.base.page(Page::Builder), "", "Build a set"),
    ];
    let parts = vec![
        select(
            WHAT,
            if is_live { "What to run" } else { "What to assign" },
            groups.collect_view().erase(),
        ),
        group("stack own-set", own_set),
        optional(is_live.then(|| own_experiment(visit))),
    ];
    group("stack choosing", parts)
}

fn own_experiment(visit: &Visit<'_>) -> AnyView {
    let value = |field: ExperimentField, example| {
        visit.form.and_then(|form| form.get(&field.write())).unwrap_or(example)
    };
    let text = |field: ExperimentField, label, example| {
        input(&field.write(), label, "", value(field, example), 200)
    };
    let menu = |field: ExperimentField, label, all: &[(&str, &str)], example| {
        select(&field.write(), label, choices(options(all), value(field, example)))
    };
    let parts = vec![
        text(ExperimentField::Bag, "The bag, or “die” or “coin”", "red:3, blue:2"),
        menu(
            ExperimentField::Draws,
            "Draws in a trial",
            &[("1", "1"), ("2", "2"), ("3", "3")],
            "2",
        ),
        menu(ExperimentField::Replace, "Put each back?", &[("", "No"), ("true", "Yes")], ""),
        text(ExperimentField::Event, "The event to count", "all red"),
        text(ExperimentField::Trials, "Trials for each pupil", "10"),
    ];
    group("tools ends own-experiment", parts)
}
