//! Gaps and risk by move, as two charts and one table.

use leptos::prelude::*;

use crate::engine::notation::percent;
use crate::engine::rules::Fraction;
use crate::engine::words::count;
use crate::teaching::replay::review::{Review, Span};
use crate::teaching::replay::timeline::Timeline;
use crate::ui::Erase;
use crate::ui::widgets::chart::Chart;
use crate::ui::widgets::table::{DataTable, Row};
use crate::ui::widgets::text::{disclosure, group, nothing, paragraph, plain, span};

const MOST_COLUMNS: u32 = 150;
/// Risk lasts a few moves, so its columns have to be wide enough to see on a phone.
const MOST_RISK_COLUMNS: u32 = 30;
const MOST_ROWS: u32 = 20;

pub fn charts(timeline: &Timeline, review: &Review) -> AnyView {
    if review.examined == 0 {
        return nothing();
    }
    let both = vec![gaps(timeline, review), risks(timeline, review)];
    let table = disclosure("The charts as a table", table(timeline, review));
    group("stack", vec![group("plotted", both), table])
}

fn gaps(timeline: &Timeline, review: &Review) -> AnyView {
    let spans = review.spans(timeline, 1, MOST_COLUMNS);
    let most = spans.iter().map(|span| span.gaps.1).max().unwrap_or(0);
    let top = most.max(1).next_multiple_of(4);
    let mut chart = frame(&spans);
    for gaps in (0..=top).step_by(usize::from(top / 4)) {
        chart.y_tick(f64::from(gaps) / f64::from(top), gaps.to_string());
    }
    chart.path("column", &outline(&spans, &|span| f64::from(span.gaps.0) / f64::from(top)));
    let title = "Gaps left after each move";
    let last = timeline.gaps().last().copied().unwrap_or(0);
    let description = format!("{title}: at most {most}, and {last} at the end.");
    let parts = vec![paragraph("position", title), chart.into_view(description)];
    group("stack", parts.into_iter().chain(grouping(&spans)).collect())
}

fn risks(timeline: &Timeline, review: &Review) -> AnyView {
    let spans = review.spans(timeline, review.first_examined(), MOST_RISK_COLUMNS);
    let mut chart = frame(&spans);
    chart.percent_ticks();
    let risks = |span: &Span| span.risks.as_ref().map(|(played, best)| [played, best].map(height));
    for (index, class) in ["chosen", "forced"].into_iter().enumerate() {
        chart.path(class, &outline(&spans, &|span| risks(span).map_or(0.0, |both| both[index])));
    }
    let title = format!("Risk of losing within {}", count(review.horizon as usize, "move"));
    let description = match review.risks.first() {
        Some(first) => {
            format!("{title}: none until move {}. The table has the rest.", first.number)
        }
        None => format!("{title}: none at any move that was examined."),
    };
    let keys = vec![
        span("line-key chosen", "Added by the choice"),
        span("line-key forced", "Unavoidable"),
    ];
    let parts =
        vec![paragraph("position", title), chart.into_view(description), group("tools hint", keys)];
    group("stack", parts.into_iter().chain(grouping(&spans)).collect())
}

/// A share of the chart's height. Any risk at all is tall enough to see.
fn height(risk: &Fraction) -> f64 {
    if risk.is_zero() {
        return 0.0;
    }
    let percent: u32 = (risk * &Fraction::from(100)).to_decimal(0).parse().unwrap_or(0);
    f64::from(percent.max(2)) / 100.0
}

/// Where the move numbered `number` starts along the axis.
fn along(spans: &[Span], number: u32) -> f64 {
    let (first, last) = spans.first().zip(spans.last()).map_or((0, 0), |(a, z)| (a.first, z.last));
    f64::from(number - first) / f64::from(last + 1 - first)
}

fn frame(spans: &[Span]) -> Chart {
    let (first, last) = spans.first().zip(spans.last()).map_or((1, 1), |(a, z)| (a.first, z.last));
    chart_of_moves(first, last)
}

/// An empty chart whose axis runs from the start of move `first` to the end of move `last`.
pub fn chart_of_moves(first: u32, last: u32) -> Chart {
    let mut chart = Chart::new(170.0, "Move");
    let mut steps = (0..6).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
    let step = steps.find(|step| step * 5 > last - first).unwrap_or(1);
    for number in (first.next_multiple_of(step)..=last).step_by(step as usize) {
        let middle = (f64::from(number - first) + 0.5) / f64::from(last + 1 - first);
        chart.x_tick(middle, number.to_string());
    }
    chart
}

/// One outline for all the columns, with a corner only where the height changes.
fn outline(spans: &[Span], height: &dyn Fn(&Span) -> f64) -> Vec<(f64, f64)> {
    let (mut points, mut level) = (vec![(0.0, 0.0)], 0.0);
    for span in spans {
        let (x, next) = (along(spans, span.first), height(span));
        if next != level {
            points.extend([(x, level), (x, next)]);
            level = next;
        }
    }
    points.extend([(1.0, level), (1.0, 0.0)]);
    points
}

fn grouping(spans: &[Span]) -> Option<AnyView> {
    let width = spans.first().map(|span| span.last + 1 - span.first).filter(|&width| width > 1)?;
    Some(paragraph(
        "hint",
        format!("Each column covers {width} moves, and shows the worst of them."),
    ))
}

fn table(timeline: &Timeline, review: &Review) -> AnyView {
    let range = |low: u32, high: u32| match low == high {
        true => low.to_string(),
        false => format!("{low} to {high}"),
    };
    let row = |Span { first, last, gaps, risks }| {
        let unexamined = || ["Not examined"; 2].map(str::to_owned);
        let [played, best] =
            risks.map_or_else(unexamined, |(played, best)| [&played, &best].map(percent));
        let gaps = range(gaps.0.into(), gaps.1.into());
        Row::new(range(first, last), vec![plain(gaps), plain(played), plain(best)])
    };
    let rows = review.spans(timeline, 1, MOST_ROWS).into_iter().map(row).collect();
    let columns = &["Moves", "Gaps", "Highest risk", "Highest unavoidable risk"];
    view! { <DataTable class="numbers" caption="Gaps and risk by move" columns rows /> }.erase()
}
