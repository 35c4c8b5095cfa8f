//! `noughts analyse`.

mod json;
mod words;

use std::io::{self, Write};
use std::num::NonZero;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anstream::AutoStream;
use clap::Args;
use noughts::Position;
use noughts::analysis::{self, Analysis};
use noughts::notation::Lettering;
use noughts::solver::{Budget, Solver};

use super::input::Input;
use super::interrupt::Interrupt;
use super::{options, stream};
use crate::failure::Failure;
use crate::progress;

const EXAMPLES: &str = "\
Examples:
  noughts analyse --board 15,15,5 \"h8 i9 j8\"
  noughts analyse --file game.sgf --top 5 --time 10
  noughts analyse --file positions.csv --json";

/// Show the best few moves, each with its chance and its likely line
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Analyse {
    #[command(flatten)]
    input: Input,

    /// How many moves to show
    #[arg(long, value_name = "N", default_value = "3", value_parser = how_many)]
    top: usize,

    /// The longest to spend on each position
    #[arg(long, value_name = "SECONDS", default_value = "1")]
    #[arg(value_parser = options::seconds, allow_negative_numbers = true)]
    time: Duration,

    /// The most threads to use, from 1 to 256 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = options::thread_count)]
    threads: Option<usize>,

    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
}

/// An analysis, with what it is of and what it has cost.
struct Answer<'a> {
    position: &'a Position,
    lettering: Lettering,
    analysis: Analysis,
    nodes: u64,
    time: Duration,
}

impl Analyse {
    pub fn run(self) -> Result<(), Failure> {
        let mut solver = Solver::new().with_threads(self.threads.unwrap_or_else(options::cores));
        let whole_run = Budget::unlimited();
        let interrupt = Interrupt::watch(whole_run.clone())?;
        let mut gap = "";
        let mut answer = |position: &Position, lettering, out: &mut dyn Write| {
            out.flush()?;
            let answer = self.analyse(&mut solver, position, lettering, &whole_run);
            if self.json {
                json::write(out, &answer)?;
            } else {
                let gap = std::mem::replace(&mut gap, "\n");
                writeln!(out, "{gap}{}", words::write(&answer, AutoStream::choice(&io::stdout())))?;
            }
            Ok(true)
        };
        if let Some(path) = &self.input.file {
            return stream::answer_each(&self.input, path, &interrupt, self.json, answer);
        }
        let reading = self.input.one_game()?;
        answer(reading.record.position(), reading.lettering, &mut anstream::stdout())?;
        Ok(())
    }

    /// People watch the search deepen.
    fn analyse<'a>(
        &self,
        solver: &mut Solver,
        position: &'a Position,
        lettering: Lettering,
        whole_run: &Budget,
    ) -> Answer<'a> {
        let (start, earlier, budget) =
            (Instant::now(), whole_run.nodes(), whole_run.within(self.time));
        let answer = |analysis| {
            let (nodes, time) = (budget.nodes() - earlier, start.elapsed());
            Answer { position, lettering, analysis, nodes, time }
        };
        if self.json {
            return answer(analysis::analyse(solver, position, self.top, &budget));
        }
        let (latest, colours) = (Mutex::new(None), AutoStream::choice(&io::stderr()));
        let latest = || latest.lock().expect("nothing panics while it is held");
        let draw =
            || latest().clone().map_or(String::new(), |it| words::write(&answer(it), colours));
        let keep = |analysis| *latest() = Some(analysis);
        answer(progress::while_redrawing(draw, || {
            analysis::watch_analysis(solver, position, self.top, &budget, keep)
        }))
    }
}

fn how_many(text: &str) -> Result<usize, &'static str> {
    text.parse().map(NonZero::get).map_err(|_| "write a whole number, at least 1")
}
