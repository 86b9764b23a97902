//! Two policies' scores as histograms, with confidence intervals.

use leptos::prelude::*;

use super::{reported, send_button};
use crate::engine::simulation::Policy;
use crate::engine::words;
use crate::features::lab::Lab;
use crate::features::lab::explorer::{Explorer, ExplorerCommand, ExplorerControl, GAMES, Panel};
use crate::form::wire::Wire;
use crate::teaching::jobs::race::{Entrant, Race, RaceResults};
use crate::teaching::jobs::words as said;
use crate::teaching::jobs::{Job, Report};
use crate::ui::inspector::Inspector;
use crate::ui::widgets::buttons::Button;
use crate::ui::widgets::chart::Chart;
use crate::ui::widgets::controls::options;
use crate::ui::widgets::table::{DataTable, Row};
use crate::ui::widgets::text::{disclosure, group, optional, paragraph, plain, span};
use crate::ui::{Erase, Ui};

pub(super) fn panel(ui: Ui<'_, Lab>, explorer: &Explorer, inspector: &Inspector) -> Vec<AnyView> {
    let Some(race) = explorer.race(inspector) else { return Vec::new() };
    let policies =
        || Race::POLICIES.iter().map(|policy| (policy.write(), policy.to_string())).collect();
    let controls = group(
        "choices short",
        vec![
            ui.field(ExplorerControl::First).select("First policy", policies()),
            ui.field(ExplorerControl::Second).select("Second policy", policies()),
            ui.field(ExplorerControl::Games).select("Games each", options(&GAMES)),
            ui.field(ExplorerControl::Seed).numeric(true).invalid(race.is_err()).text("Seed"),
            group(
                "tools",
                vec![
                    Button::new(ui, ExplorerCommand::Reseed, "New seed").view(),
                    send_button(ui, Panel::Race),
                ],
            ),
        ],
    );
    let results = match race {
        Err(problem) => paragraph("problem", problem.message),
        Ok(race) => reported(ui, &explorer.cache, &Job::Race(race), &|job, report| {
            let (Job::Race(race), Report::Race(results)) = (job, report) else { return None };
            Some(compared(race, results))
        }),
    };
    let lead = "A policy is a rule for choosing moves. Both play whole games from a fresh start, with the same \
                seeds. The seed also fixes the draws above.";
    vec![paragraph("", lead), controls, results]
}

fn compared(race: &Race, results: &RaceResults) -> AnyView {
    let sides = || race.policies.iter().zip(&results.entrants);
    let cut_short = results.is_cut_short.then(|| {
        paragraph(
            "notice",
            format!("The work budget ran out after {} of the {} games.", results.games, race.games),
        )
    });
    let side = |(policy, entrant): (&Policy, &Entrant)| {
        let (mean, interval) = (said::tenths(entrant.score.mean), said::interval(entrant.score));
        let summary = format!(
            "Mean score {mean}, 95% interval {interval}. Largest tile {}.",
            entrant.best_tile
        );
        group(
            "stack",
            vec![
                paragraph("position", policy.to_string()),
                histogram(entrant, results)
                    .into_view(format!("A histogram of {policy}’s scores. {summary}")),
                paragraph("", summary),
                paragraph("hint", policy.description()),
            ],
        )
    };
    let row = |bin: usize| {
        let from = bin as u64 * results.bin_width;
        Row::new(
            format!("{from} to {}", from + results.bin_width - 1),
            sides().map(|(_, entrant)| plain(entrant.bins[bin])).collect(),
        )
    };
    let table = view! {
        <DataTable
            class="numbers"
            caption=format!("Games by score: {} first, {} second", race.policies[0], race.policies[1])
            columns=&["Score", "First policy", "Second policy"]
            rows=(0..results.entrants[0].bins.len()).map(row).collect()
        />
    };
    group(
        "stack",
        vec![
            optional(cut_short),
            paragraph("", said::race(race, results)),
            group("pairs", sides().map(side).collect()),
            group(
                "keys",
                vec![
                    span("line-key interval", "the mean and its 95% interval"),
                    span(
                        "",
                        format!("{} board, {}", race.board.size(), words::rules_title(race.rules)),
                    ),
                ],
            ),
            disclosure("The histograms as a table", table.erase()),
        ],
    )
}

/// Both histograms share their axes, so that they can be compared by eye.
fn histogram(entrant: &Entrant, results: &RaceResults) -> Chart {
    let tallest =
        results.entrants.iter().flat_map(|entrant| &entrant.bins).copied().max().unwrap_or(1);
    let step = 10u32.pow(tallest.max(1).ilog10()).max(2);
    // The interval is drawn above the tallest bar.
    let (top, bins) = ((tallest + tallest / 8 + 1).next_multiple_of(step), entrant.bins.len());
    let mut chart = Chart::new(190.0, "Score (bars count games)");
    (0..=2).for_each(|half| chart.y_tick(f64::from(half) / 2.0, (top / 2 * half).to_string()));
    for bin in (0..=bins).step_by(if bins > 6 { 5 } else { 1 }) {
        chart.x_tick(bin as f64 / bins as f64, (bin as u64 * results.bin_width).to_string());
    }
    for (bin, &games) in entrant.bins.iter().enumerate().filter(|&(_, &games)| games > 0) {
        let (left, right, height) = (
            bin as f64 / bins as f64,
            (bin + 1) as f64 / bins as f64,
            f64::from(games) / f64::from(top),
        );
        chart.path("column", &[(left, 0.0), (left, height), (right, height), (right, 0.0)]);
    }
    let x = |tenths: i64| tenths as f64 / (10 * results.bin_width * bins as u64) as f64;
    let (low, mean, high) =
        [-1, 0, 1].map(|side| x(entrant.score.mean + side * entrant.score.margin)).into();
    chart.path("exact", &[(mean, 0.0), (mean, 1.0)]);
    chart.path(
        "interval",
        &[(low, 1.0), (low, 0.92), (low, 0.96), (high, 0.96), (high, 0.92), (high, 1.0)],
    );
    chart
}
