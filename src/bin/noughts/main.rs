//! The `noughts` command.

mod cli;
mod failure;
mod progress;
mod signals;
mod terminal;
mod whole_file;

use std::process::ExitCode;

fn main() -> ExitCode {
    match cli::Cli::from_arguments().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
