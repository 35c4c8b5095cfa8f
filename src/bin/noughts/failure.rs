//! The ways a command can fail, and the exit code of each.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

/// Why a command ended early.
#[derive(Debug)]
pub enum Failure {
    /// Input or output failed, or input ended in mid-game.
    Io(String),
    /// A bad flag, board, position or file, or a request past a limit.
    BadRequest(String),
    /// `solve` ended without a proof.
    Unsolved(String),
    /// `grade` found a mistake.
    Wrong(String),
    /// Whoever was reading has gone, so there is no one to tell.
    ClosedPipe,
}

impl Failure {
    pub fn bad_request(cause: impl Display) -> Self {
        Self::BadRequest(cause.to_string())
    }

    pub fn cannot_write(path: &Path, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Io(format!("cannot write {}: {error}", path.display())),
        }
    }

    /// Tells the user, and gives the exit code.
    pub fn report(self) -> ExitCode {
        let (code, message) = match self {
            Self::ClosedPipe => return ExitCode::SUCCESS,
            Self::Io(message) => (1, message),
            Self::BadRequest(message) => (2, message),
            Self::Unsolved(message) => (3, message),
            Self::Wrong(message) => (4, message),
        };
        note(message);
        ExitCode::from(code)
    }
}

/// A bare I/O error is one from standard output. Errors from files should name the file.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Io(format!("cannot write the output: {error}")),
        }
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic when that is closed.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "noughts: {}", as_text(&message.to_string()));
}

/// The message with its control characters spelt out, so that a terminal does not obey them.
pub fn as_text(message: &str) -> String {
    let shown =
        |it: char| if it.is_control() { it.escape_debug().collect() } else { it.to_string() };
    message.chars().map(shown).collect()
}
