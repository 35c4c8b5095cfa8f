//! `noughts solve`.

mod answer;
mod infinite;
mod json;
mod proof;
mod words;
mod work;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;
use noughts::notation::Reading;
use noughts::solver::{Budget, Solver};

use super::input::Input;
use super::interrupt::Interrupt;
use super::options::{self, Size};
use super::stream;
use crate::failure::Failure;
use answer::{Analyst, Answer, Question, may_be_slow};
use proof::Destination;
use work::Job;

const LEAST_MEMORY_MB: usize = 16;

const BOARDS: &str = "The board: N, WxH, W,H,K for K in a row, or infinite [default: 3]";

const EXAMPLES: &str = "\
Examples:
  noughts solve xo./.../...
  noughts solve x../.o./..x --moves --distance
  noughts solve a1,b2,c3
  noughts solve 1,1,0,-1,-1,0,0,0,0 --marks 1,-1,0
  noughts solve --board 6,5,4 --time 60 --json
  noughts solve --board 7,7,5 --proof draw.proof
  noughts solve --board 9,8,5 --work pieces --memory 2000
  noughts solve --board infinite -k 4
  noughts solve --file positions.csv --json";

/// Prove who wins a position with best play, and find a best move
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES, mut_arg("board", |board| board.value_parser(Size::any).help(BOARDS)))]
pub struct Solve {
    #[command(flatten)]
    input: Input,

    /// Also give the winner after each legal move
    #[arg(long)]
    moves: bool,

    /// Also give the length of best play, and of each move's with --moves
    #[arg(long)]
    distance: bool,

    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,

    /// Write a proof of the result for noughts-check to verify, or with - print it
    #[arg(long, value_name = "FILE")]
    proof: Option<PathBuf>,

    /// Keep the work in a folder, as pieces. The same command goes on with it, and it ends as a proof
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["proof", "moves", "distance"])]
    work: Option<PathBuf>,

    /// The longest to spend on each position before answering "unknown" [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds, allow_negative_numbers = true)]
    time: Option<Duration>,

    /// The most memory to use, from 16
    #[arg(long, value_name = "MB", value_parser = megabytes, default_value_t = Solver::DEFAULT_MEMORY_MB)]
    memory: usize,

    /// The most threads to use, from 1 to 256 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = options::thread_count)]
    threads: Option<usize>,
}

impl Solve {
    pub fn run(self) -> Result<(), Failure> {
        let threads = self.threads.unwrap_or_else(options::cores);
        let solver = Solver::new().with_memory_mb(self.memory).with_threads(threads);
        let whole_run = Budget::unlimited();
        let interrupt = Interrupt::watch(whole_run.clone())?;
        let timed = || whole_run.within(self.time.unwrap_or(Duration::MAX));
        let job =
            self.work.as_deref().map(|folder| Job { folder, memory_mb: self.memory, threads });
        // A proof is of one position, so a file then has to hold just one.
        let many = self.input.file.as_ref().filter(|_| self.proof.is_none());
        let question = Question {
            moves: self.moves,
            distance: self.distance,
            explain: !self.json && many.is_none(),
            time: self.time,
        };
        if let Some(Size::Infinite) = self.input.board.board {
            return self.solve_infinite(solver, question, job, &timed());
        } else if let Some(job) = job {
            return self.solve_in_pieces(&self.input.one_game()?, question, job, &timed());
        }
        let mut analyst = Analyst::new(solver, question, whole_run);
        if let Some(path) = many {
            return stream::answer_each(
                &self.input,
                path,
                &interrupt,
                self.json,
                |position, lettering, out| {
                    if may_be_slow(position) {
                        out.flush()?;
                    }
                    let answer = analyst.answer(position, lettering);
                    match self.json {
                        true => json::write_answer(out, &answer)?,
                        false => writeln!(out, "{}", words::in_brief(&answer))?,
                    }
                    Ok(answer.unsolved.is_none())
                },
            );
        }
        let result = self.solve_one(&self.input.one_game()?, &mut analyst);
        // Freeing a table of gigabytes page by page takes seconds, and the program is about to end.
        std::mem::forget(analyst);
        result
    }

    fn solve_one(&self, reading: &Reading, analyst: &mut Analyst) -> Result<(), Failure> {
        let destination = self.proof.as_deref().map(Destination::open).transpose()?;
        let answer = analyst.answer(reading.record.position(), reading.lettering);
        let told = self.tell(Destination::place_for_the_answer(destination.as_ref()), &answer);
        // The proof is wanted even if no one is reading the answer.
        if let Some(destination) = destination.filter(|_| answer.solution.is_some()) {
            analyst.write_proof(&answer, destination)?;
        }
        told?;
        answer.shortfall().map_or(Ok(()), |cause| Err(Failure::Unsolved(cause)))
    }

    fn solve_in_pieces(
        &self,
        reading: &Reading,
        question: Question,
        job: Job,
        budget: &Budget,
    ) -> Result<(), Failure> {
        let (position, start) = (reading.record.position(), Instant::now());
        let solution = job.run(position.clone(), budget)?;
        let blank = Answer::blank(position, reading.lettering, question);
        let (nodes, time) = (budget.nodes(), start.elapsed());
        self.tell(anstream::stdout(), &Answer { solution: solution.ok(), nodes, time, ..blank })?;
        solution.map(drop).map_err(|cause| Failure::Unsolved(cause.to_string()))
    }

    fn tell(&self, mut out: impl Write, answer: &Answer) -> io::Result<()> {
        match self.json {
            true => json::write_answer(out, answer),
            false => writeln!(out, "{}", words::in_full(answer)),
        }
    }
}

fn megabytes(text: &str) -> Result<usize, String> {
    let enough = text.parse().ok().filter(|&megabytes| megabytes >= LEAST_MEMORY_MB);
    enough.ok_or_else(|| format!("write a whole number of megabytes, at least {LEAST_MEMORY_MB}"))
}
