//! Flags that several subcommands share.

use std::time::Duration;

use clap::{Args, ValueEnum};
use noughts::Board;
use noughts::notation::{BoardSpec, ParsePositionError};
use noughts::opponent::Level;

use crate::failure::Failure;

/// `--board` and `-k`.
#[derive(Clone, Copy, Debug, Args)]
pub struct BoardOptions {
    /// The board: N, WxH, or W,H,K for K in a row [default: 3]
    #[arg(short, long)]
    pub board: Option<BoardSpec>,

    /// How many marks in a row win [default: the shorter side, if that is 5 or less]
    #[arg(short)]
    pub k: Option<usize>,
}

impl BoardOptions {
    pub fn spec(self) -> BoardSpec {
        let spec = self.board.unwrap_or_default();
        self.k.map_or(spec, |k| spec.with_k(k))
    }

    pub fn board(self) -> Result<Board, Failure> {
        self.spec().unambiguous_board().map_err(|error| Failure::BadRequest(explain_k(&error)))
    }
}

/// A fault in the board, with the flag that sets k.
pub fn explain_k(error: &ParsePositionError) -> String {
    match (error.full_side(), error.setting()) {
        (Some(side), _) => {
            format!("{error}: give -k 5 for five in a row, or -k {side} for the full side")
        }
        (None, Some(_)) => format!("{error} (-k)"),
        (None, None) => error.to_string(),
    }
}

/// The values of `--vs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Versus {
    Human,
    Easy,
    Medium,
    Hard,
}

impl Versus {
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Human => None,
            Self::Easy => Some(Level::Easy),
            Self::Medium => Some(Level::Medium),
            Self::Hard => Some(Level::Hard),
        }
    }
}

/// The values of `--first`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum First {
    Human,
    Computer,
}

impl First {
    /// Refuses to let the computer start a game in which it has no `level`.
    pub fn check(self, level: Option<Level>) -> Result<(), Failure> {
        if self == Self::Computer && level.is_none() {
            return Err(Failure::bad_request("--first computer needs --vs easy, medium or hard"));
        }
        Ok(())
    }
}

/// Reads the value of a flag that takes seconds.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("write a number of seconds, such as 2 or 0.5")
}

/// How many threads can run at once.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, std::num::NonZero::get)
}
