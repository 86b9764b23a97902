//! `tilelab replay`: a seed and its presses, played again.

mod json;
mod report;

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args};

use super::failure::Failure;
use super::rules_flags::RulesFlags;
use super::{input, output, whole_number};
use crate::engine::game::{CellPick, MAX_LOG_BYTES, Record};
use crate::engine::notation::decode_text;
use crate::engine::odds::Budget;
use crate::form::{Fields, Problem, RulesChoice};
use crate::site::{BasePath, Page};
use crate::teaching::coach::review::CoachReview;
use crate::teaching::replay::file::{self, Contents};
use crate::teaching::replay::link;
use crate::teaching::replay::review::{HORIZONS, Review, USUAL_HORIZON};
use crate::teaching::replay::timeline::Timeline;

const EXAMPLES: &str = r#"A log is JSON such as [{"d": "L", "src": "swipe"}], of up to 500000 entries and
16 MiB. One from the replay page also holds its seed and rules. Options override
what a log says.

Examples:
  tilelab replay --seed 42 --moves RULLDLRLRLUL
  tilelab replay --seed 7 --size 2x2 --moves LDRULDRULDRU --review
  tilelab replay --seed 42 --file log.json --cell-pick scale --json"#;

/// Play a game again from its seed and moves, and review it
#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(group(ArgGroup::new("presses").required(true).args(["moves", "file"])))]
pub struct Replay {
    /// From 0 to 4294967295. It is needed unless the log names it
    #[arg(long, value_name = "N", value_parser = whole_number::between::<u32>(0, u32::MAX.into()))]
    seed: Option<u32>,

    /// The presses as the letters L, R, U and D
    #[arg(long, value_name = "LETTERS")]
    moves: Option<String>,

    /// Read a log, or standard input if LOG is -. Several give one result each
    #[arg(long, value_name = "LOG", num_args = 1..)]
    file: Vec<PathBuf>,

    /// How a draw picks among the gaps [default: modulo]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(CellPick::ALL.map(CellPick::name)).map(|name| name.to_lowercase()))]
    cell_pick: Option<String>,

    /// Rows by columns [default: 4x4]
    #[arg(long, value_name = "ROWSxCOLUMNS", conflicts_with = "board")]
    size: Option<String>,

    /// Start from this board, with no opening spawns
    #[arg(long)]
    board: Option<String>,

    /// Name the costliest moves, list those where another was safer, and judge the ending
    #[arg(long)]
    review: bool,

    /// How many moves the review looks ahead, from 1 to 6
    #[arg(long, value_name = "N", default_value_t = USUAL_HORIZON, requires = "review")]
    #[arg(value_parser = whole_number::between::<u32>((*HORIZONS.start()).into(), (*HORIZONS.end()).into()))]
    ahead: u32,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    rules: RulesFlags,
}

impl Replay {
    pub fn run(self) -> Result<(), Failure> {
        if let Some(letters) = &self.moves {
            return self.replay("--moves", letters);
        }
        for (index, path) in self.file.iter().enumerate() {
            let (name, text) = (input::name(path), read_text(path)?);
            if self.file.len() > 1 && !self.json {
                output::text(&format!("{}{name}:", if index == 0 { "" } else { "\n" }))?;
            }
            self.replay(&name, &text)?;
        }
        Ok(())
    }

    fn replay(&self, name: &str, log: &str) -> Result<(), Failure> {
        let fault = |why: String| Failure::BadInput(format!("{name}: {why}"));
        let Contents { start, presses } = file::read(log).map_err(fault)?;
        let start = link::read_start(&self.start(start)?).map_err(unreadable)?;
        let record = Record { start, presses };
        let timeline = Timeline::new(record).map_err(|why| fault(why.to_string()))?;
        let review = self.review.then(|| {
            (
                Review::new(&timeline, self.ahead, Budget::DEFAULT),
                CoachReview::new(&timeline).finished(),
            )
        });
        let path = self.viewer_path(timeline.record());
        if self.json {
            output::json(&json::ReplayedJson::new(&timeline, path, review.as_ref()))
        } else {
            output::text(&report::write(&timeline, &path, review.as_ref()))
        }
    }

    /// What the log says of the start, overridden by the options.
    fn start(&self, mut start: Fields) -> Result<Fields, Failure> {
        let seed = self.seed.map(|seed| seed.to_string());
        match (&seed, start.get("seed")) {
            (None, None) => return Err(Failure::bad_input("give the game's seed with --seed")),
            (Some(given), Some(own)) if given != own => {
                output::remark("note", format!("--seed {given} replaces the log's seed, {own}"));
            }
            _ => {}
        }
        let rules = self.rules.over(RulesChoice::restore(&start).rules().map_err(unreadable)?)?;
        let is_kept = |name: &str| match name {
            "board" => self.size.is_none(),
            _ => ["seed", "pick", "size"].contains(&name),
        };
        start.remove_where(&|name| !is_kept(name));
        RulesChoice::new(rules).save(&mut start);
        let options = [
            ("seed", &seed),
            ("pick", &self.cell_pick),
            ("size", &self.size),
            ("board", &self.board),
        ];
        for (name, value) in options {
            value.iter().for_each(|value| start.push(name, value));
        }
        Ok(start)
    }

    fn viewer_path(&self, record: &Record) -> String {
        let mut fields = link::write(record);
        fields.push_flag("review", self.review);
        if self.ahead != USUAL_HORIZON {
            fields.push("ahead", &self.ahead.to_string());
        }
        format!("{}?{fields}", BasePath::default().page(Page::Replay))
    }
}

fn read_text(path: &Path) -> Result<String, Failure> {
    let fault = |why| Failure::BadInput(format!("{} is {why}", input::name(path)));
    match decode_text(&input::read(path, MAX_LOG_BYTES, &file::size_limit())?) {
        Some(text) if text.trim().is_empty() => Err(fault("empty. A log with no moves is []")),
        Some(text) => Ok(text),
        None => Err(fault("not plain text")),
    }
}

fn unreadable(problem: Problem) -> Failure {
    Failure::BadInput(problem.message)
}
