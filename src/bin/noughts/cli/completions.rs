//! `noughts completions`.

use std::io::{self, Write};

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::failure::Failure;

const EXAMPLES: &str = "\
Examples:
  source <(noughts completions bash)
  noughts completions fish > ~/.config/fish/completions/noughts.fish";

/// Print a tab-completion script for a shell
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Completions {
    /// The shell that will read the script
    shell: Shell,
}

impl Completions {
    pub fn run<CommandLine: CommandFactory>(self) -> Result<(), Failure> {
        // The generator panics if a write fails, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut CommandLine::command(), "noughts", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}
