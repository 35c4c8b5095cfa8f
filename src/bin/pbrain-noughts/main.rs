//! Plays free-style gomoku in any program that speaks the Gomocup protocol. See `docs/gomoku.md`.

mod brain;
mod game;
mod limits;

use std::io::{self, BufRead, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;

use brain::{Brain, Reply};
use noughts::solver::Budget;

const USAGE: &str = "\
pbrain-noughts plays free-style gomoku, where five or more in a row win.

It takes no arguments. Choose it as an engine in Piskvork, or in another program that speaks the
Gomocup protocol. To try it by hand, run it and type START 15, and then TURN 7,7.
To play in the terminal, run `noughts --board 15,15,5 --vs hard`.";

const LONGEST_LINE: u64 = 1 << 16;

/// A line of input, and a budget that is cancelled when a later line asks for a move at once.
type Request = (String, Budget);

/// Whether END has been read. The manager then waits for no move.
static HAS_ENDED: AtomicBool = AtomicBool::new(false);

fn main() -> io::Result<()> {
    let mut out = io::stdout();
    if std::env::args_os().len() > 1 {
        return writeln!(out, "{USAGE}");
    }
    let (sender, requests) = mpsc::channel();
    // Input is read during a search too, so that the manager can cut the search short.
    let reader = thread::Builder::new().spawn(move || read_requests(&sender))?;
    let mut brain = Brain::new(|remark| {
        if !HAS_ENDED.load(Ordering::SeqCst) {
            // If this fails, so does the move, which reports it.
            let _ = writeln!(io::stdout(), "{remark}");
        }
    });
    for (line, budget) in requests {
        match brain.obey(&line, &budget) {
            Some(Reply::Move(_)) if HAS_ENDED.load(Ordering::SeqCst) => return Ok(()),
            Some(reply) => writeln!(out, "{reply}")?,
            None => {}
        }
    }
    if let Ok(Err(error)) = reader.join() {
        writeln!(out, "ERROR {error}")?;
    }
    Ok(())
}

/// Returns at END, or at the end of the input.
fn read_requests(requests: &Sender<Request>) -> io::Result<()> {
    let (mut input, mut budget) = (io::stdin().lock(), Budget::unlimited());
    loop {
        let mut bytes = Vec::new();
        match input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? as u64 {
            0 => return Ok(()),
            LONGEST_LINE => return Err(io::Error::other("a line is too long to be a command")),
            _ => {}
        }
        // INFO may name a folder in any encoding.
        let line = encoding_rs::UTF_8.decode(&bytes).0.trim().to_ascii_uppercase();
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] => continue,
            ["END"] => {
                HAS_ENDED.store(true, Ordering::SeqCst);
                budget.cancel();
                return Ok(());
            }
            ["YXSTOP"] => {
                std::mem::take(&mut budget).cancel();
                continue;
            }
            // This is how Piskvork says "move now". It also stands for the moves to come.
            ["INFO", "TIMEOUT_TURN", "0"] => std::mem::take(&mut budget).cancel(),
            _ => {}
        }
        requests.send((line, budget.clone())).map_err(io::Error::other)?;
    }
}
