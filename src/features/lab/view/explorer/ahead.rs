//! Looking ahead: the question, its four answers as bars, and perfect play on small boards.

use leptos::prelude::*;

use super::{reported, send_button, tree};
use crate::engine::analysis::Analysis;
use crate::engine::odds::Goal;
use crate::engine::rules::Tile;
use crate::features::lab::Lab;
use crate::features::lab::explorer::{Explorer, ExplorerControl, GoalKind, JobCache, Panel};
use crate::form::wire::Wire;
use crate::teaching::coach::{Advice, AdviceQuestion};
use crate::teaching::jobs::ahead::{AheadQuestion, Values};
use crate::teaching::jobs::perfect::Perfect;
use crate::teaching::jobs::words as said;
use crate::teaching::jobs::{Job, Report};
use crate::ui::inspector::Inspector;
use crate::ui::widgets::advice::advice;
use crate::ui::widgets::results::section;
use crate::ui::widgets::table::DataTable;
use crate::ui::widgets::text::{group, nothing, optional, paragraph};
use crate::ui::widgets::values::value_rows;
use crate::ui::{Erase, Ui};

#[component]
pub fn AheadTab<'a>(ui: Ui<'a, Lab>, explorer: &'a Explorer, inspector: &'a Inspector) -> AnyView {
    let Some(question) = explorer.question(inspector) else { return nothing() };
    let number = |control: ExplorerControl, label: &str| {
        let is_bad = question.as_ref().is_err_and(|problem| problem.is_at(&control));
        ui.field(control).numeric(true).invalid(is_bad).text(label)
    };
    let goals = GoalKind::ALL.map(|(kind, label)| (kind.write(), label.to_owned())).into();
    let tile =
        (explorer.goal_kind() == GoalKind::Reach).then(|| number(ExplorerControl::Tile, "Tile"));
    let controls = group(
        "choices short",
        vec![
            ui.field(ExplorerControl::Goal).select("Goal", goals),
            optional(tile),
            number(ExplorerControl::Moves, "Moves"),
            send_button(ui, Panel::Goal),
        ],
    );
    let (answer, working) = match &question {
        Err(problem) => (paragraph("problem", problem.message.as_str()), None),
        Ok(question) => {
            (answer(ui, &explorer.cache, *question), Some(tree::panel(ui, explorer, *question)))
        }
    };
    group(
        "panels",
        vec![
            optional(
                explorer
                    .perfect(inspector)
                    .map(|perfect| perfect_play(ui, &explorer.cache, perfect)),
            ),
            optional(explorer.coaching(inspector).map(|it| coach(ui, &explorer.cache, it))),
            section("Ask an exact question".to_owned(), vec![controls, answer]),
            optional(working),
        ],
    )
}

/// The first answer stands until the deeper one replaces it.
fn coach(ui: Ui<'_, Lab>, cache: &JobCache, question: AdviceQuestion) -> AnyView {
    let draw = |asked: AdviceQuestion, report: &Report| match report {
        Report::Advice(given) => Some(advice(&Analysis::new(asked.board, asked.rules), given)),
        _ => None,
    };
    let ranking = reported(ui, cache, &Job::Glance(question), &|job, glance| {
        let &Job::Glance(asked) = job else { return None };
        cache.advice(asked).and_then(|deeper| draw(asked, deeper)).or_else(|| draw(asked, glance))
    });
    section("Which move is best?".to_owned(), vec![ranking])
}

fn answer(ui: Ui<'_, Lab>, cache: &JobCache, question: AheadQuestion) -> AnyView {
    reported(ui, cache, &Job::Odds(question), &|job, report| {
        let (Job::Odds(asked), Report::Odds(answer)) = (job, report) else { return None };
        let finished = AheadQuestion { horizon: answer.horizon, ..*asked };
        let meaning = match asked.goal {
            Goal::Survive => {
                "To survive is to make that many moves and still have one left. Winning the round counts too."
            }
            Goal::Reach(_) => "A larger tile counts too.",
            Goal::Points => {
                "Expected points are the average over all the new tiles, weighted by their chances."
            }
        };
        Some(group(
            "stack",
            vec![
                optional(
                    answer.is_cut_short.then(|| {
                        paragraph("notice", said::cut_short(asked.horizon, answer.horizon))
                    }),
                ),
                paragraph(
                    "position",
                    said::why_undecided(&finished, &answer.values)
                        .unwrap_or_else(|| said::best_moves(asked.goal, &answer.values)),
                ),
                bars(said::question(&finished), &answer.values, asked.goal != Goal::Points),
                paragraph(
                    "hint",
                    format!(
                        "Each answer plays that move first, then the best moves for this goal. {meaning}"
                    ),
                ),
            ],
        ))
    })
}

pub(super) fn bars(caption: String, values: &Values, are_chances: bool) -> AnyView {
    let rows = value_rows(values, are_chances);
    view! { <DataTable class="bars" caption columns=&["Move", "Value", "Verdict"] rows /> }.erase()
}

fn perfect_play(ui: Ui<'_, Lab>, cache: &JobCache, perfect: Perfect) -> AnyView {
    let top = perfect.board.size().area() as u8 + 1;
    let mut tiles: Vec<Tile> =
        (2..=top.max(perfect.tile.exponent())).filter_map(Tile::from_exponent).collect();
    tiles.extend(Some(perfect.tile).filter(|tile| !tiles.contains(tile)));
    let menu = ui
        .field(ExplorerControl::Perfect)
        .select("Tile to aim for", tiles.iter().map(|tile| (tile.write(), tile.write())).collect());
    let values = reported(ui, cache, &Job::Perfect(perfect), &|job, report| {
        let (Job::Perfect(asked), Report::Perfect(values)) = (job, report) else { return None };
        let tables = vec![
            bars("Expected points to the end of the game".to_owned(), &values.points, false),
            bars(format!("Chance of ever reaching {}", asked.tile), &values.reach, true),
        ];
        let verdict = paragraph("position", Advice::Exact(values.points.clone()).verdict());
        Some(group("stack", vec![verdict, group("pairs", tables)]))
    });
    section(
        "Perfect play".to_owned(),
        vec![
            paragraph(
                "",
                "This board is small enough to solve. These are the true values of each move, if every later move is perfect.",
            ),
            group("choices short", vec![menu, send_button(ui, Panel::Perfect)]),
            values,
        ],
    )
}
