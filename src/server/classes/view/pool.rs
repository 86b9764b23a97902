//! A pooled experiment: what it asks, and the class's results. They name no pupil.

use std::collections::BTreeMap;

use leptos::prelude::AnyView;

use crate::engine::notation::Written;
use crate::engine::rules::Fraction;
use crate::engine::words;
use crate::server::store::classes::Draws;
use crate::teaching::pool::{Pool, Tally};
use crate::ui::question::solution::pictures;
use crate::ui::widgets::chart::Chart;
use crate::ui::widgets::settling::share_of;
use crate::ui::widgets::text::{group, optional, paragraph};

/// Dots that are nearer than this share of the axis stand on each other.
const DOT_SPACING: f64 = 0.025;
/// The most points on the line of the class's total.
const MOST_POINTS: usize = 200;

pub fn setting(question: &str, pool: &Pool) -> AnyView {
    let board = pool.start.as_ref().map(|start| pictures(std::slice::from_ref(start)));
    group(
        "stack",
        vec![
            paragraph("prompt", question),
            paragraph("hint", pool.setting.as_str()),
            optional(board),
        ],
    )
}

/// Like "3 of 10, which is 30%".
pub fn told(tally: Tally) -> String {
    let Tally { hits, counted } = tally;
    match tally.relative_frequency() {
        Some(share) => format!("{hits} of {counted}, which is {}", Written::percent(&share)),
        None => "none so far".to_owned(),
    }
}

pub fn exact_value(pool: &Pool) -> AnyView {
    let (exact, percent) = (words::number(&pool.exact), Written::percent(&pool.exact));
    paragraph("exact-value", format!("Exactly: {} = {exact}, which is {percent}.", pool.event))
}

pub fn results(pool: &Pool, draws: &BTreeMap<u32, Draws>, shows_exact: bool) -> AnyView {
    let exact = shows_exact.then(|| share_of(&pool.exact));
    let predictions = draws.values().map(|it| Fraction::ratio(it.prediction.into(), 100));
    let own = draws.values().filter_map(|it| pool.tally(&it.outcomes).relative_frequency());
    // Everyone's first trial, then everyone's second, as they happen in the room.
    let round = |trial| draws.values().filter_map(move |it| it.outcomes.get(trial).copied());
    let all: Vec<usize> = (0..pool.trials).flat_map(round).collect();
    let charts = vec![
        dots("Each pupil’s prediction", "dot guessed", predictions.collect(), exact),
        dots("Each pupil’s own result", "dot", own.collect(), exact),
        settling(pool, &all, exact),
    ];
    let total = paragraph("total", format!("The class’s hits: {}.", told(pool.tally(&all))));
    group(
        "stack pooled",
        vec![group("charts", charts), total, optional(shows_exact.then(|| exact_value(pool)))],
    )
}

fn dots(
    title: &str,
    class: &'static str,
    mut values: Vec<Fraction>,
    exact: Option<f64>,
) -> AnyView {
    values.sort();
    let mut chart = Chart::new(140.0, title);
    (0..=4)
        .for_each(|quarter| chart.x_tick(f64::from(quarter) / 4.0, format!("{}%", quarter * 25)));
    let places = Vec::from_iter(values.iter().map(|it| (share_of(it) / DOT_SPACING).round()));
    let stacks = || places.chunk_by(|a, b| a == b);
    let tallest = stacks().map(<[f64]>::len).max().unwrap_or(0).max(9) as f64;
    for (level, place) in stacks().flat_map(|stack| stack.iter().enumerate()) {
        let point = (place * DOT_SPACING, (level as f64 + 0.6) / tallest);
        chart.path(class, &[point, point]);
    }
    exact.inspect(|&x| chart.path("exact", &[(x, 0.0), (x, 1.0)]));
    let range = values.first().zip(values.last()).map(|(least, most)| {
        format!(
            "{title}: {} in all, from {} to {}.",
            values.len(),
            Written::percent(least),
            Written::percent(most)
        )
    });
    chart.into_view(range.unwrap_or(format!("{title}: none so far.")))
}

fn settling(pool: &Pool, drawn: &[usize], exact: Option<f64>) -> AnyView {
    let results = Vec::from_iter(drawn.iter().filter_map(|&index| pool.outcome(index)?.is_hit));
    let width = results.len().max(1).next_multiple_of(20);
    let mut chart = Chart::new(250.0, "The class’s total, as the trials add up");
    chart.percent_ticks();
    (0..=4)
        .for_each(|quarter| chart.x_tick(quarter as f64 / 4.0, (quarter * width / 4).to_string()));
    let (mut hits, mut points, stride) = (0, Vec::new(), width.div_ceil(MOST_POINTS));
    for (trials, &is_hit) in (1..).zip(&results) {
        hits += u32::from(is_hit);
        if trials % stride == 0 || trials == results.len() {
            points.push((trials as f64 / width as f64, f64::from(hits) / trials as f64));
        }
    }
    exact.inspect(|&y| chart.path("exact", &[(0.0, y), (1.0, y)]));
    chart.path("line", &points);
    points.last().inspect(|&&end| chart.path("dot", &[end, end]));
    chart.into_view(format!("The class’s relative frequency, over {} trials.", results.len()))
}
