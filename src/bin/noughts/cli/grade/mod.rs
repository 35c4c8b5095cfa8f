//! `noughts grade`.

mod agent;
mod fault;
mod json;
mod process;
mod words;

use std::ffi::OsString;
use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use clap::Args;
use noughts::grade::{Crash, Exam, Report};
use noughts::solver::Budget;
use noughts::{Player, Position};

use super::notation::Naming;
use super::options::{self, BoardOptions};
use crate::failure::Failure;
use crate::progress;
use agent::Agent;

/// The least time that an agent is given for a reply.
const PATIENCE: Duration = Duration::from_secs(10);

const HOW_TO_START: &str = "Write the command as you would run it, such as -- python3 agent.py";

const EXAMPLES: &str = "\
COMMAND reads one position a line, such as xo./.../..., in which X moved first. For each it prints
one line and flushes it: a cell's name (b2), its number from 0 (4), or its row and column from 0
(1 1). Anything else that it has to say belongs on standard error. If it crashes it is started again.

The exit code is 4 if it made a mistake, gave an illegal reply or crashed on some positions.

Examples:
  noughts grade -- python3 agent.py
  noughts grade --side o -- python3 agent.py
  noughts grade --board 15,15,5 --samples 50 --games 10 -- ./agent
  noughts grade --board 5,5,4 --samples 200 --json -- ./agent";

/// Check your own program's moves against the solver
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Grade {
    #[command(flatten)]
    board: BoardOptions,

    #[command(flatten)]
    naming: Naming,

    /// Ask only about this side's turns
    #[arg(long, value_name = "x|o")]
    side: Option<Player>,

    /// Also play N games against each level, from the lowest up, and say which it matches
    #[arg(long, value_name = "N", value_parser = options::count, allow_negative_numbers = true)]
    games: Option<usize>,

    /// Ask about N positions [default: all, or 1000 on a board that has over 200,000]
    #[arg(long, value_name = "N", value_parser = options::count, allow_negative_numbers = true)]
    samples: Option<usize>,

    /// Which sample to take
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// The longest to spend judging a move, or on one of level 8's. Above 10, also how long the agent may take to reply
    #[arg(long, value_name = "SECONDS", default_value = "1")]
    #[arg(value_parser = options::seconds, allow_negative_numbers = true)]
    time: Duration,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    /// The program to grade, and its arguments
    #[arg(required = true, last = true)]
    command: Vec<OsString>,
}

impl Grade {
    pub fn run(self) -> Result<(), Failure> {
        let board = self.board.board()?;
        let exam = Exam::new(board).with_seed(self.seed).with_time_each(self.time);
        let lettering = self.naming.lettering();
        let exam = exam.with_notation(self.naming.numbering().unwrap_or_default(), lettering);
        let exam =
            self.side.into_iter().fold(exam, Exam::with_side).with_games(self.games.unwrap_or(0));
        let report = self.examine(self.samples.map_or(exam, |it| exam.with_samples(it)))?;
        let written = match self.json {
            true => json::write_report(io::stdout(), &report, board.k(), lettering),
            false => writeln!(anstream::stdout(), "{}", words::in_full(&report, lettering)),
        };
        // The exit code is the verdict, even if no one reads the report to its end.
        conclude(&report).and(written.map_err(Failure::from))
    }

    fn examine(&self, exam: Exam) -> Result<Report, Failure> {
        let (program, arguments) = self.command.split_first().expect("a command is required");
        let mut agent =
            Agent::start(program, arguments, self.time.max(PATIENCE)).map_err(|cause| {
                Failure::BadRequest(format!("cannot start {program:?}: {cause}. {HOW_TO_START}"))
            })?;
        let asked = AtomicUsize::new(0);
        let ask = |position: &Position| {
            asked.fetch_add(1, Relaxed);
            agent.ask(position)
        };
        let describe = || format!("at position {}", asked.load(Relaxed));
        let report = progress::while_showing(describe, || {
            exam.grade_counting_crashes(ask, &Budget::unlimited())
        })?;
        agent.dismiss()?;
        Ok(report)
    }
}

fn conclude(report: &Report) -> Result<(), Failure> {
    let Report { positions, mistakes, illegal, crashes, unknown, .. } = report;
    let advice = report.faultless_side.map_or(String::new(), |side| {
        let flag = side.to_string().to_lowercase();
        format!(" It made no fault as {side}: if it plays only {side}, give --side {flag}")
    });
    if let Some(Crash { position, cause, .. }) = report.crash_examples.first() {
        let first = format!("the agent crashed on {position} ({cause})");
        Err(match report.fails_from_the_start {
            true => {
                Failure::Io(format!("{first}, and made no legal move in {positions} positions"))
            }
            false => {
                Failure::Wrong(format!("{first}, and on {crashes} of {positions} in all.{advice}"))
            }
        })
    } else if let Some(first) = report.illegal_examples.first() {
        let count = format!("{illegal} of {positions} replies were no legal move");
        Err(Failure::Wrong(format!("{count}. In {}, {first}{advice}", first.position)))
    } else if *mistakes > 0 {
        Err(Failure::Wrong(format!("{mistakes} of {positions} moves were mistakes.{advice}")))
    } else if *unknown > 0 {
        let count = format!("{unknown} of {positions} moves were not judged");
        Err(Failure::Unsolved(format!("{count}. A longer --time may settle them")))
    } else {
        Ok(())
    }
}
