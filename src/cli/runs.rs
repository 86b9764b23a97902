//! `tilelab runs`: the operator's tool for the leaderboard. It is safe to use while serving.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand};
use serde_json::json;

use super::database::{Copying, Database, unusable};
use super::failure::Failure;
use super::layout::{self, Align};
use super::output;
use crate::server::store::{RunId, RunStatus, Store, StoredRun};

const EXAMPLES: &str = "\
Examples:
  tilelab runs list
  tilelab runs list --status listed --data /var/lib/tilelab
  tilelab runs approve 17
  tilelab runs hide 17
  tilelab runs backup runs-monday.sqlite
  tilelab runs restore runs-monday.sqlite";

/// Review ranked runs, hide names, and back up or restore the database
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Runs {
    #[command(subcommand)]
    action: Action,

    #[command(flatten)]
    database: Database,
}

#[derive(Subcommand)]
enum Action {
    /// List the runs that wait for review, newest first
    #[command(alias = "pending", after_help = "Examples:\n  tilelab runs list --status rejected")]
    List {
        /// Which runs to list
        #[arg(long, default_value = "pending")]
        #[arg(value_parser = PossibleValuesParser::new(RunStatus::ALL.map(RunStatus::name))
            .try_map(|name| RunStatus::named(&name).ok_or("no such status")))]
        status: RunStatus,

        /// The most runs to list
        #[arg(long, default_value_t = 100, value_name = "N")]
        #[arg(value_parser = clap::value_parser!(u32).range(1..=10_000))]
        limit: u32,
    },
    /// Show one run, with the path of its replay
    #[command(after_help = "Examples:\n  tilelab runs show 17")]
    Show(Which),
    /// List a run, with the score that the server's replay gave
    #[command(after_help = "Examples:\n  tilelab runs approve 17")]
    Approve(Which),
    /// Keep a run off the leaderboard, or take it off. `approve` undoes this
    #[command(after_help = "Examples:\n  tilelab runs reject 17")]
    Reject(Which),
    /// Show a generated name for the guest who played a run, whatever they type
    #[command(after_help = "Examples:\n  tilelab runs hide 17")]
    Hide(Which),
    /// Show that guest's own name again
    #[command(after_help = "Examples:\n  tilelab runs unhide 17")]
    Unhide(Which),
    #[command(flatten)]
    Copy(Copying),
}

#[derive(Args)]
struct Which {
    /// The run's number, from `runs list` or from its Replay link on the leaderboard
    run: RunId,
}

impl Runs {
    pub fn run(self) -> Result<(), Failure> {
        let store = self.database.open()?;
        let (id, changed) = match self.action {
            Action::List { status, limit } => return self.list(&store, status, limit),
            Action::Show(Which { run }) => return self.show(&store, run),
            Action::Copy(ref copying) => return self.database.copy(&store, copying),
            Action::Approve(Which { run }) => (run, store.set_status(run, RunStatus::Listed)),
            Action::Reject(Which { run }) => (run, store.set_status(run, RunStatus::Rejected)),
            Action::Hide(Which { run }) => (run, store.set_hidden(run, true)),
            Action::Unhide(Which { run }) => (run, store.set_hidden(run, false)),
        };
        let run = changed.map_err(|error| unusable(&store, &error))?;
        let run = run.ok_or_else(|| no_run(id))?;
        if self.database.json {
            return output::json(&run);
        }
        let (status, score) = (run.status.name(), layout::grouped(run.figures.score.into()));
        output::text(&format!("Run {id} is {status}, with {score} points, as {}", name(&run)))
    }

    fn show(&self, store: &Store, id: RunId) -> Result<(), Failure> {
        let found = store.run(id).map_err(|error| unusable(store, &error))?;
        let (run, link) = found.ok_or_else(|| no_run(id))?;
        // After `#`, the game opens however long it is.
        let replay = format!("/replay#{link}");
        if self.database.json {
            return output::json(&json!({ "run": run, "replay": replay }));
        }
        let status = run.status.name();
        let told = format!("It is {status}. To watch it, add this to the site's address:");
        output::text(&format!("{}\n\n{told}\n{replay}", table(&[run])))
    }

    fn list(&self, store: &Store, status: RunStatus, limit: u32) -> Result<(), Failure> {
        let mut runs = store.runs(status, limit + 1).map_err(|error| unusable(store, &error))?;
        if runs.len() > limit as usize {
            runs.pop();
            output::remark("note", format!("these are the newest {limit}. Raise --limit for more"));
        }
        match (self.database.json, runs.is_empty()) {
            (true, _) => output::json(&json!({ "runs": runs })),
            (false, true) => output::text(&format!("No runs are {}.", status.name())),
            (false, false) => output::text(&table(&runs)),
        }
    }
}

fn no_run(id: RunId) -> Failure {
    Failure::BadInput(format!("there is no run {id}"))
}

fn name(run: &StoredRun) -> String {
    let hidden = run.hidden_name.as_ref().map(|typed| format!(" (hides: {typed})"));
    format!("{}{}", run.name, hidden.unwrap_or_default())
}

/// The name goes last, where a wide or right-to-left one cannot disturb the numbers.
fn table(runs: &[StoredRun]) -> String {
    let row = |run: &StoredRun| {
        let [claimed, score, moves] = [run.claimed, run.figures.score, run.figures.moves]
            .map(|number| layout::grouped(number.into()));
        [run.id.to_string(), run.date.clone(), claimed, score, moves, name(run)]
    };
    let columns = [
        ("Run", Align::Right),
        ("Date", Align::Left),
        ("Claimed", Align::Right),
        ("Replayed", Align::Right),
        ("Moves", Align::Right),
        ("Name", Align::Left),
    ];
    layout::table(columns, runs.iter().map(row))
}
