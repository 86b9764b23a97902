//! The values of the four moves, as rows of a table.

use leptos::prelude::*;

use super::chance::{Chance, amount, bar};
use super::table::Row;
use super::text::{group, plain, span};
use crate::engine::rules::Fraction;
use crate::teaching::jobs::ahead::Values;
use crate::teaching::jobs::words::{is_level, roughly};
use crate::ui::Erase;

/// Four values as bars: out of 1 for chances, and out of the greatest for points.
pub fn value_rows(values: &Values, are_chances: bool) -> Vec<Row> {
    let (most, winners) = values.best();
    let row = |(direction, value): (_, &Option<Fraction>)| {
        let Some(value) = value else {
            return Row {
                class: "blocked",
                ..Row::new(direction, vec![plain("Blocked"), plain("")])
            };
        };
        let shown = if are_chances {
            view! { <Chance value /> }.erase()
        } else {
            let share = most.and_then(|most| value.checked_div(most)).unwrap_or(Fraction::from(0));
            group("chance", vec![amount(value, &roughly(value)), bar(&share)])
        };
        let is_best = winners.contains(direction) && !is_level(values);
        let other = if is_level(values) { "Tied" } else { "" };
        let cells = vec![
            shown,
            if is_best {
                span("best", if winners.len() > 1 { "Tied" } else { "Best" })
            } else {
                plain(other)
            },
        ];
        Row { class: if is_best { "counts" } else { "" }, ..Row::new(direction, cells) }
    };
    values.iter().map(row).collect()
}
