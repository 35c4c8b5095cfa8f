//! `solve --file`: answering a stream of positions.

use std::cell::RefCell;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, StdoutLock, Write};
use std::path::Path;

use noughts::Position;
use noughts::notation::{BoardSpec, Entry, PositionFile};

use super::answer::{Analyst, may_be_slow};
use super::interrupt::Interrupt;
use super::{json, words};
use crate::failure::{Failure, note};

/// Answers are written in batches, but none is held back during a wait for input or a search.
type Output = RefCell<BufWriter<StdoutLock<'static>>>;

pub fn solve(path: &Path, spec: BoardSpec, analyst: Analyst, as_json: bool) -> Result<(), Failure> {
    let unreadable = |error| unreadable(path, &error);
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path).map_err(unreadable)?),
    };
    let out = &RefCell::new(BufWriter::with_capacity(1 << 16, io::stdout().lock()));
    let input = Input { source, out, interrupt: analyst.interrupt.clone() };
    let mut run = Run { analyst, out, as_json, tally: Tally::default() };
    for item in PositionFile::new(input, spec) {
        if item.is_err() {
            // If it was the flush before the read that failed, this reports it as that.
            run.flush()?;
        }
        let (line, entry) = item.map_err(unreadable)?;
        match entry {
            Entry::Position(position) => run.answer(&position)?,
            Entry::Heading => run.skip(line),
            Entry::Bad(cause) => run.refuse(line, &cause)?,
        }
        if run.analyst.interrupt.pressed() {
            run.flush()?;
            return Err(Failure::Unsolved(format!("stopped at line {line}")));
        }
    }
    run.flush()?;
    run.tally.conclude()
}

fn unreadable(path: &Path, error: &io::Error) -> Failure {
    let name =
        if path.as_os_str() == "-" { "standard input".into() } else { path.to_string_lossy() };
    let message = format!("cannot read {name}: {error}");
    match error.kind() {
        ErrorKind::InvalidData | ErrorKind::NotFound | ErrorKind::IsADirectory => {
            Failure::BadRequest(message)
        }
        _ => Failure::Io(message),
    }
}

struct Input<'a> {
    source: Box<dyn Read>,
    out: &'a Output,
    interrupt: Interrupt,
}

impl Read for Input<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.out.borrow_mut().flush()?;
        self.interrupt.while_idle(|| self.source.read(buffer))
    }
}

struct Run<'a> {
    analyst: Analyst,
    out: &'a Output,
    as_json: bool,
    tally: Tally,
}

impl Run<'_> {
    fn answer(&mut self, position: &Position) -> io::Result<()> {
        if may_be_slow(position) {
            self.flush()?;
        }
        let answer = self.analyst.answer(position);
        self.tally.positions += 1;
        self.tally.unsolved += u64::from(answer.unsolved.is_some());
        let out = &mut *self.out.borrow_mut();
        if self.as_json {
            json::write_answer(out, &answer)
        } else {
            writeln!(out, "{}", words::in_brief(&answer))
        }
    }

    fn skip(&mut self, line: u64) {
        self.tally.headings += 1;
        note(format_args!("skipped line {line} as a title or header"));
    }

    fn refuse(&mut self, line: u64, cause: &impl Display) -> io::Result<()> {
        self.tally.bad += 1;
        if self.as_json {
            return json::write_bad_line(&mut *self.out.borrow_mut(), line, cause);
        }
        self.flush()?;
        note(format_args!("line {line}: {cause}"));
        Ok(())
    }

    fn flush(&self) -> io::Result<()> {
        self.out.borrow_mut().flush()
    }
}

#[derive(Debug, Default)]
struct Tally {
    positions: u64,
    unsolved: u64,
    headings: u64,
    bad: u64,
}

impl Tally {
    fn conclude(&self) -> Result<(), Failure> {
        let Self { positions, unsolved, headings, bad } = *self;
        if bad > 0 {
            let lines = bad + positions;
            Err(Failure::BadRequest(format!("{bad} of {lines} lines could not be read")))
        } else if unsolved > 0 {
            Err(Failure::Unsolved(format!("time ran out on {unsolved} of {positions} positions")))
        } else if positions > 0 {
            Ok(())
        } else if headings > 0 {
            Err(Failure::bad_request("no line holds a position such as x.o/.x./..."))
        } else {
            note("the input is empty");
            Ok(())
        }
    }
}
