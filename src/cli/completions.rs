//! `tilelab completions`: the script that completes commands and flags in a shell.

use clap::{Args, Command};
use clap_complete::Shell;

use super::failure::Failure;
use super::output;

const EXAMPLES: &str = "\
Examples:
  tilelab completions bash > ~/.local/share/bash-completion/completions/tilelab
  tilelab completions zsh > ~/.zfunc/_tilelab
  tilelab completions fish > ~/.config/fish/completions/tilelab.fish";

/// Print the script that completes commands and flags in your shell
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Completions {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut tilelab: Command) -> Result<(), Failure> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut tilelab, "tilelab", &mut script);
        output::text(String::from_utf8_lossy(&script).trim_end())
    }
}
