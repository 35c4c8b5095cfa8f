//! Proves and checks the empty boards of `docs/results.md`, and draws its grids again.
//!
//! `cargo bench --bench atlas` does them all. Name boards after `--` to do only those, with no limit.
//! Each result goes into a ledger as it comes, so a run that is stopped goes on where it was.

#[path = "../common/mod.rs"]
mod common;
mod grids;
mod ledger;

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{fs, thread};

use ledger::{Entry, Ledger};
use noughts::solver::{Budget, Solver};
use noughts::{Board, Position};

const LINE_LENGTHS: RangeInclusive<usize> = 3..=6;
const LONGEST_SIDE: usize = 16;

/// A board gets this many nodes divided by its cells, on one thread, so every machine stops alike.
const EFFORT: u64 = 64_000_000;
/// The boards that are worth as long as they take, on every core. Each ends its row.
const LONG_RUNS: [&str; 9] =
    ["12,5,5", "10,6,5", "9,7,5", "9,8,5", "10,10,6", "12,12,5", "13,13,5", "14,14,5", "15,15,5"];
const MEMORY_MB: usize = 20_000;

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/results.md");

fn main() -> io::Result<()> {
    let Some(named) = common::arguments() else { return Ok(()) };
    let mut ledger = Ledger::open()?;
    let parse = |name: &str| name.parse::<Board>().expect("a board such as 6,5,4");
    if !named.is_empty() {
        return named.iter().try_for_each(|name| ledger.add(attempt(parse(name), None)?));
    }
    let long_runs = LONG_RUNS.map(parse);
    for k in LINE_LENGTHS {
        sweep(k, &long_runs, &mut ledger)?;
    }
    for board in long_runs {
        if ledger.result(board).is_none() {
            ledger.add(attempt(board, None)?)?;
        }
    }
    fs::write(PAGE, grids::redrawn(&fs::read_to_string(PAGE)?, &ledger))
}

/// Goes along each row until a board is too hard, and down the rows until a square one is.
fn sweep(k: usize, long_runs: &[Board], ledger: &mut Ledger) -> io::Result<()> {
    for height in k..=LONGEST_SIDE {
        for width in height..=LONGEST_SIDE {
            let board = Board::new(width, height, k).expect("k fits");
            let is_long = long_runs.contains(&board);
            if !is_long && !ledger.has_tried(board) {
                ledger.add(attempt(board, Some(EFFORT / board.cell_count() as u64))?)?;
            }
            match is_long || ledger.result(board).is_none() {
                true if width == height => return Ok(()),
                true => break,
                false => {}
            }
        }
    }
    Ok(())
}

/// Solves the board within `nodes`, and pipes its proof through `noughts-check`.
fn attempt(board: Board, nodes: Option<u64>) -> io::Result<Entry> {
    let (position, start, whole) = (Position::new(board), Instant::now(), Budget::unlimited());
    let threads = if nodes.is_some() { 1 } else { thread::available_parallelism()?.get() };
    let mut solver = Solver::new().with_memory_mb(MEMORY_MB).with_threads(threads);
    let outcome = solver.outcome(&position, &whole.within_nodes(nodes.unwrap_or(u64::MAX)));
    let (nodes, seconds) = (whole.nodes(), start.elapsed().as_secs_f64());
    let entry = Entry { board, result: None, nodes, seconds, proof_bytes: 0, proof_seconds: 0.0 };
    let Ok(outcome) = outcome else { return Ok(entry) };
    if seconds > 10.0 {
        println!("{board} took {nodes} nodes and {seconds:.1} s. Checking its proof");
    }

    let mut checker = Command::new(env!("CARGO_BIN_EXE_noughts-check"));
    let mut checker = checker.arg("-").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut proof = Counted(checker.stdin.take().expect("it is piped"), 0);
    solver.write_proof(&position, &whole, &mut proof).map_err(io::Error::other)?;
    let proof_bytes = proof.close();
    let verdict = checker.wait_with_output()?.stdout;
    let claim = format!("verified: {position} k={} to_move=x {outcome}\n", board.k());
    assert_eq!(String::from_utf8_lossy(&verdict), claim);
    let proof_seconds = start.elapsed().as_secs_f64() - seconds;
    Ok(Entry { result: Some(outcome.to_string()), proof_bytes, proof_seconds, ..entry })
}

/// A writer, and the bytes that it has taken.
struct Counted<W>(W, usize);

impl<W> Counted<W> {
    fn close(self) -> usize {
        self.1
    }
}

impl<W: Write> Write for Counted<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).inspect(|written| self.1 += written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
