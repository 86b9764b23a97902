//! One step of a plan, with its figures. Its questions are the caller's to draw.

use leptos::prelude::AnyView;

use crate::form::{self, Fields, STATE, Scope};
use crate::server::classes::plan::{Plan, Step};
use crate::site::document::{Medium, blocks};
use crate::site::lesson::{Block, IslandSpec};
use crate::ui::widgets::text::{group, paragraph};

fn blocks_in(plan: &Plan, step: u32) -> &[Block] {
    match plan.steps.get(step as usize) {
        Some(Step::Blocks(range)) => &plan.blocks[range.clone()],
        _ => &[],
    }
}

fn figures_in(plan: &Plan, step: u32) -> impl Iterator<Item = &IslandSpec> {
    let others = blocks_in(plan, step).iter().filter(|it| !matches!(it, Block::Question(_)));
    others.filter_map(Block::island)
}

pub fn figure_kinds(plan: &Plan, step: u32) -> Vec<&'static str> {
    figures_in(plan, step).map(|figure| figure.kind.name).collect()
}

/// The part of `fields` that is the state of the step's figures.
pub fn figure_state(plan: &Plan, step: u32, fields: &Fields) -> Fields {
    figures_in(plan, step).fold(Fields::default(), |state, figure| {
        let scope = Scope::new(&figure.id);
        scope.replace(state, &scope.extract(fields))
    })
}

/// Works the step's figures for a reader without JavaScript. If one was used, it gives what to add
/// to the page's address.
pub fn submit_figures(plan: &Plan, step: u32, sent: &Fields) -> Option<String> {
    let (mut state, mut used) = (figure_state(plan, step, &Fields::parse(sent.get(STATE)?)), None);
    for figure in figures_in(plan, step) {
        let scope = Scope::new(&figure.id);
        let mut model = figure.open(&scope.extract(&state));
        used = used.or(form::submit(&mut *model, &scope, sent, fastrand::u32(..)));
        state = scope.replace(state, &model.save());
    }
    let anchor = used?.go_to.unwrap_or_default();
    let anchor: String = form_urlencoded::byte_serialize(anchor.as_bytes()).take(100).collect();
    Some(format!("&{state}#{anchor}"))
}

/// With no `figures`, which is their state, each is only named.
pub fn content(
    plan: &Plan,
    step: u32,
    figures: Option<&Fields>,
    question: &mut dyn FnMut(usize) -> AnyView,
) -> AnyView {
    let (mut questions, untouched) = (plan.questions_in(step), Fields::default());
    let mut parts = Vec::new();
    for block in blocks_in(plan, step) {
        match (block, figures) {
            (Block::Question(_), _) => parts.extend(questions.next().map(&mut *question)),
            (Block::Figure(_), None) => {
                parts.push(paragraph(
                    "figure-note",
                    "Pupils have a board to work, which the projector shows.",
                ));
            }
            (Block::Captioned(_, caption), None) => {
                parts.push(paragraph(
                    "figure-note",
                    format!("Pupils have a figure to work, which the projector shows. {caption}"),
                ));
            }
            _ => parts.extend(blocks(
                std::slice::from_ref(block),
                Medium::Screen(figures.unwrap_or(&untouched)),
            )),
        }
    }
    parts.extend(questions.map(question));
    group("step-content", parts)
}
