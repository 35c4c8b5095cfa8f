//! Flags that several subcommands share.

use std::num::NonZero;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use noughts::Board;
use noughts::notation::{BoardSpec, ParseBoardError, ParsePositionError};
use noughts::opponent::Level;
use noughts::solver::{InfiniteBoard, Solver};

use crate::failure::Failure;

/// `--board` and `-k`.
#[derive(Clone, Copy, Debug, Args)]
pub struct BoardOptions {
    /// The board: N, WxH, or W,H,K for K in a row [default: 3]
    #[arg(short, long, value_parser = Size::finite)]
    pub board: Option<Size>,

    /// How many marks in a row win [default: the shorter side, if that is 5 or less]
    #[arg(short)]
    pub k: Option<usize>,
}

/// A value of `--board`.
#[derive(Clone, Copy, Debug)]
pub enum Size {
    Finite(BoardSpec),
    /// Only `solve` takes it. Positions are written as on the square in its middle.
    Infinite,
}

impl Size {
    pub fn any(text: &str) -> Result<Self, ParseBoardError> {
        match text.eq_ignore_ascii_case("infinite") {
            true => Ok(Self::Infinite),
            false => text.parse().map(Self::Finite),
        }
    }

    fn finite(text: &str) -> Result<Self, String> {
        match Self::any(text) {
            Ok(Self::Infinite) => Err("only noughts solve takes the infinite board".into()),
            size => size.map_err(|error| error.to_string()),
        }
    }
}

impl BoardOptions {
    pub fn spec(self) -> BoardSpec {
        let spec = match self.board {
            Some(Size::Finite(spec)) => spec,
            Some(Size::Infinite) => InfiniteBoard::SIDE.to_string().parse().expect("it is a size"),
            None => BoardSpec::default(),
        };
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

/// A value of `--vs`: the computer at a level, or else a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Versus(Option<Level>);

impl Versus {
    /// The opponents that have names.
    pub const NAMES: [&str; 4] = ["human", "easy", "medium", "hard"];
    pub const NUMBERS: [&str; 8] = ["1", "2", "3", "4", "5", "6", "7", "8"];

    /// Reads one of some [names](Self::NAMES) or [numbers](Self::NUMBERS).
    pub fn parser(values: &[&'static str]) -> impl TypedValueParser<Value = Self> + use<> {
        PossibleValuesParser::new(values).map(|name| Self(Level::from_name(&name)))
    }

    pub fn level(self) -> Option<Level> {
        self.0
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

/// Reads the value of a flag that counts something.
pub fn count(text: &str) -> Result<usize, &'static str> {
    text.parse().map(NonZero::get).map_err(|_| "write a whole number, at least 1")
}

/// How many threads can run at once.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get)
}

/// Reads the value of `--threads`.
pub fn thread_count(text: &str) -> Result<usize, String> {
    let allowed = text.parse().ok().filter(|count| (1..=Solver::MAX_THREADS).contains(count));
    allowed.ok_or_else(|| format!("write a number from 1 to {}", Solver::MAX_THREADS))
}
