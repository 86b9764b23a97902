//! `tilelab advise`: which move is best, and why.

use clap::Args;
use serde::Serialize;

use super::board_input::BoardInput;
use super::failure::Failure;
use super::layout::{Align, indented, paragraph, table};
use super::rules_flags::RulesFlags;
use super::wire::{RulesJson, keyed_by_direction};
use super::{drawing, output, rules_text};
use crate::engine::analysis::Analysis;
use crate::engine::rules::{ByDirection, Direction};
use crate::teaching::coach::reasons::{reasons, told};
use crate::teaching::coach::{Advice, AdviceQuestion};

const AFTER_HELP: &str = "\
Up to 6 cells the advice is exact. On a larger board it is an opinion: for exact odds, use `odds`.

Examples:
  tilelab advise 2,64,128,512/0,0,4,16/0,0,0,0/2,0,0,2
  tilelab advise 4,0,2/8,16,2 --json";

/// Ask the coach which move is best, and why
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub struct Advise {
    #[command(flatten)]
    board: BoardInput,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    rules: RulesFlags,
}

/// Other programs rely on it: add fields, but never rename one.
#[derive(Serialize)]
struct AdviceJson {
    best: Vec<&'static str>,
    exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    ahead: Option<u32>,
    #[serde(serialize_with = "keyed_by_direction")]
    moves: ByDirection<Option<MoveJson>>,
    rules: RulesJson,
}

#[derive(Serialize)]
struct MoveJson {
    grade: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    shortfall: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected_points: Option<String>,
    reasons: Vec<String>,
    board: Vec<Vec<u64>>,
}

impl Advise {
    pub fn run(self) -> Result<(), Failure> {
        let rules = self.rules.rules()?;
        let board = self.board.read(rules)?;
        let advice = AdviceQuestion { board, rules }.answer(AdviceQuestion::FULL);
        let analysis = Analysis::new(board, rules);
        if self.json {
            output::json(&json(&analysis, &advice))
        } else {
            output::text(&report(&analysis, &advice))
        }
    }
}

fn json(analysis: &Analysis, advice: &Advice) -> AdviceJson {
    let (values, shortfalls, ahead) = match advice.clone() {
        Advice::Exact(values) => (values, ByDirection::default(), None),
        Advice::Opinion { shortfalls, moves, .. } => {
            (ByDirection::default(), shortfalls, Some(moves))
        }
    };
    let moves = ByDirection::from_fn(|way| {
        Some(MoveJson {
            grade: advice.grade(way)?.names().0,
            shortfall: shortfalls[way],
            expected_points: values[way].as_ref().map(ToString::to_string),
            reasons: reasons(analysis, way, advice.standing_of(way))
                .iter()
                .map(ToString::to_string)
                .collect(),
            board: analysis[way].slide().after().to_rows(),
        })
    });
    let best = advice.best().iter().map(Direction::name).collect();
    AdviceJson { best, exact: ahead.is_none(), ahead, moves, rules: analysis.rules().into() }
}

fn report(analysis: &Analysis, advice: &Advice) -> String {
    let row = |way: Direction| {
        let grade = advice.grade(way).map_or("Blocked", |grade| grade.names().1);
        [way.to_string(), grade.to_owned(), told(analysis, way, advice.standing_of(way))]
    };
    let after = |way: Direction| {
        format!("After {way}:\n{}", indented(drawing::slide(analysis[way].slide())))
    };
    let mut sections = vec![
        rules_text::write(analysis.rules()),
        drawing::labelled_board(&analysis.board()),
        advice.verdict(),
    ];
    if !advice.best().is_empty() {
        sections.push(table(
            ["Move", "Verdict", "Facts"].map(|it| (it, Align::Left)),
            Direction::ALL.map(row),
        ));
        sections.extend(analysis.board().directions().iter().map(after));
        sections.push(paragraph(&advice.caveat()));
    }
    sections.join("\n\n")
}
