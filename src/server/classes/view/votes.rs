//! A class's first answers to one question, as bars. They name no pupil.

use std::collections::BTreeMap;

use leptos::prelude::*;

use crate::engine::notation::read_plain;
use crate::engine::rules::Fraction;
use crate::server::store::classes::Marking;
use crate::teaching::exercise::{Blank, Expects, Key, Picture, Show};
use crate::ui::Erase;
use crate::ui::question::solution::pictures;
use crate::ui::widgets::chance::bar;
use crate::ui::widgets::text::{nothing, optional, plain, span};

/// Besides the options of a choice.
const MOST_BARS: usize = 5;
const OTHERS: &str = "Other answers";

#[derive(Debug, PartialEq, Eq)]
pub struct Bar {
    pub answer: String,
    pub pupils: usize,
    pub is_right: bool,
}

/// A wrong answer that one pupil alone gave, for no known reason, is counted among the others. So
/// nobody can put a number of their own choosing in front of the class.
fn bars(blank: &Blank, sent: &[&Marking]) -> Vec<Bar> {
    let right = blank.describe(&blank.right);
    let mut given = BTreeMap::<&str, Bar>::new();
    for Marking { vote, first_right, blanks, .. } in sent.iter().filter(|it| !it.vote.is_empty()) {
        let bar =
            given.entry(vote).or_insert(Bar { answer: vote.clone(), pupils: 0, is_right: false });
        bar.pupils += 1;
        bar.is_right |= *vote == right || first_right == blanks;
    }
    let mut bars: Vec<Bar> = match &blank.expects {
        Expects::Choice(options) => {
            let bar = |option: &String| Bar {
                answer: option.clone(),
                pupils: given.get(option.as_str()).map_or(0, |it| it.pupils),
                is_right: *option == right,
            };
            options.iter().map(bar).collect()
        }
        _ => {
            let is_known =
                |it: &Bar| blank.traps.iter().any(|trap| blank.describe(&trap.answer) == it.answer);
            let is_shown = |it: &Bar| it.is_right || it.pupils > 1 || is_known(it);
            let mut shown: Vec<_> = given.into_values().filter(is_shown).collect();
            shown.sort_by_key(|it| (!it.is_right, std::cmp::Reverse(it.pupils)));
            shown.truncate(MOST_BARS);
            shown.sort_by_key(|it| (std::cmp::Reverse(it.pupils), it.answer.clone()));
            shown
        }
    };
    let others = sent.len().saturating_sub(bars.iter().map(|it| it.pupils).sum());
    bars.extend((others > 0).then(|| Bar {
        answer: OTHERS.into(),
        pupils: others,
        is_right: false,
    }));
    bars
}

/// The vote is on the last blank, which is a question's conclusion.
pub fn votes(key: &Key, sent: &[&Marking], shows_right: bool) -> AnyView {
    let Some(blank) = key.blanks.last() else { return nothing() };
    let row = |Bar { answer, pupils, is_right }| {
        let is_right = is_right && shows_right;
        let label = match read_plain(&answer).filter(|_| blank.expects == Expects::Board) {
            Some(board) => pictures(&[Picture::new(board, "The board drawn", Show::Plain)]),
            None => plain(answer),
        };
        let share = Fraction::ratio(pupils as u64, sent.len().max(1) as u64);
        view! {
            <tr class=is_right.then_some("is-right")>
                <th scope="row">{label}{optional(is_right.then(|| span("mark right", "Right")))}</th>
                <td>{bar(&share)}<strong>{pupils}</strong></td>
            </tr>
        }
    };
    let caption = match key.blanks.len() {
        1 => "First answers".to_owned(),
        _ => format!("First answers to “{}”", blank.title()),
    };
    view! {
        <table class="votes">
            <caption>{caption}</caption>
            <tbody>{bars(blank, sent).into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .erase()
}
