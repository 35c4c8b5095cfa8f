//! The command line: one file for each subcommand.

mod completions;
mod golf;
mod options;

use clap::{Parser, Subcommand};

use crate::failure::Failure;

/// Tic-tac-toe on any board: play it, publish it, solve it.
#[derive(Debug, Parser)]
#[command(name = "noughts", version)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    Golf(golf::Golf),
    Completions(completions::Completions),
}

impl Cli {
    pub fn run(self) -> Result<(), Failure> {
        match self.command {
            Command::Golf(golf) => golf.run(),
            Command::Completions(completions) => completions.run::<Self>(),
        }
    }
}
