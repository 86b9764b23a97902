//! The command line: one module a command, and small ones for what commands share.

mod advise;
mod analyze;
mod arguments;
mod board_input;
mod classes;
mod completions;
mod database;
mod drawing;
mod export;
mod failure;
mod input;
mod layout;
mod odds;
mod output;
mod output_file;
mod progress;
mod puzzles;
mod replay;
mod rules_flags;
mod rules_text;
mod runs;
mod serve;
mod set;
mod simulate;
mod solve;
mod threads;
mod whole_number;
mod wire;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

const AFTER_HELP: &str = "\
With no command, tilelab serves the lab and takes the options of `serve`.
Exit status: 0 done, 2 bad input, 1 anything else.

Examples:
  tilelab
  tilelab analyze 2,2,2,2/4,4,0,0/8,0,8,0/8,0,0,16";

/// A teaching lab for 2048-style games: the slide, the spawn, and exact probabilities
#[derive(Parser)]
#[command(name = "tilelab", version, max_term_width = layout::WIDTH, after_help = AFTER_HELP)]
#[command(override_usage = "tilelab [COMMAND] [OPTIONS]")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Serve(serve::Serve),
    Analyze(analyze::Analyze),
    Advise(advise::Advise),
    Simulate(simulate::Simulate),
    Odds(odds::LookAhead),
    Solve(solve::Solve),
    Replay(replay::Replay),
    Puzzles(puzzles::Puzzles),
    Export(export::Export),
    Completions(completions::Completions),
    Set(set::Sets),
    Classes(classes::Classes),
    Runs(runs::Runs),
}

/// Runs the command that the process's arguments name.
pub fn run() -> ExitCode {
    let cli = Cli::parse_from(arguments::prepare(std::env::args_os()));
    let done = match cli.command {
        Command::Serve(command) => command.run(),
        Command::Analyze(command) => command.run(),
        Command::Advise(command) => command.run(),
        Command::Puzzles(command) => command.run(),
        Command::Simulate(command) => command.run(),
        Command::Odds(command) => command.run(),
        Command::Solve(command) => command.run(),
        Command::Replay(command) => command.run(),
        Command::Export(command) => command.run(),
        Command::Completions(command) => command.run(Cli::command()),
        Command::Set(command) => command.run(),
        Command::Classes(command) => command.run(),
        Command::Runs(command) => command.run(),
    };
    done.map_or_else(|failure| failure.report(), |()| ExitCode::SUCCESS)
}
