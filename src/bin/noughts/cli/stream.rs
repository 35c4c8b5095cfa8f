//! Answering a file of positions, each before the next is waited for.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, BufWriter, Read, StdoutLock, Write};
use std::path::Path;

use noughts::Position;
use noughts::notation::{Entry, Lettering, ParsePositionError};
use serde_json::json;

use super::input::{self, Input};
use super::interrupt::Interrupt;
use super::json;
use crate::failure::{Failure, note};

/// People are told of this many lines with the same fault, and of this many faults in all.
const MOST_ALIKE: usize = 3;
const MOST_TOLD: usize = 10;

/// Answers are written in batches, but none is held back during a wait for input.
type Output = RefCell<BufWriter<StdoutLock<'static>>>;

/// Has `answer` write about each position. It says whether it found all that was asked for.
pub fn answer_each(
    input: &Input,
    path: &Path,
    interrupt: &Interrupt,
    as_json: bool,
    mut answer: impl FnMut(&Position, Lettering, &mut dyn Write) -> io::Result<bool>,
) -> Result<(), Failure> {
    let out = &RefCell::new(BufWriter::with_capacity(1 << 16, io::stdout().lock()));
    let source = Source { bytes: input::open(path)?, out, interrupt: interrupt.clone() };
    let mut file = input.reader().file(source);
    let mut run = Run { input, out, as_json, tally: Tally::default() };
    while let Some(item) = file.next() {
        if item.is_err() {
            // If it was the flush before the read that failed, this reports it as that.
            run.flush()?;
        }
        let (line, entry) = item.map_err(|error| input::unreadable(path, &error))?;
        match entry {
            Entry::Position(position) => {
                let is_solved = answer(&position, file.lettering(), &mut *out.borrow_mut())?;
                run.tally.positions += 1;
                run.tally.unsolved += u64::from(!is_solved);
            }
            Entry::Heading => run.skip(line),
            Entry::Bad(cause) => run.refuse(line, &cause)?,
        }
        if interrupt.pressed() {
            run.flush()?;
            return Err(Failure::Unsolved(format!("stopped at line {line}")));
        }
    }
    run.flush()?;
    run.tally.conclude()
}

/// The file, read so that no answer is held back while it waits.
struct Source<'a> {
    bytes: Box<dyn Read>,
    out: &'a Output,
    interrupt: Interrupt,
}

impl Read for Source<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.out.borrow_mut().flush()?;
        self.interrupt.while_idle(|| self.bytes.read(buffer))
    }
}

struct Run<'a> {
    input: &'a Input,
    out: &'a Output,
    as_json: bool,
    tally: Tally,
}

impl Run<'_> {
    fn skip(&mut self, line: u64) {
        self.tally.headings += 1;
        note(format_args!("skipped line {line} as a title or header"));
    }

    fn refuse(&mut self, line: u64, cause: &ParsePositionError) -> io::Result<()> {
        let cause = self.input.notation.explain(cause);
        self.tally.bad += 1;
        if self.as_json {
            return json::write_line(
                &mut *self.out.borrow_mut(),
                &json!({ "line": line, "error": cause }),
            );
        }
        if self.tally.is_worth_telling(&cause) {
            self.flush()?;
            note(format_args!("line {line}: {cause}"));
        }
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
    /// How often people have been told of each fault.
    told: HashMap<String, usize>,
}

impl Tally {
    fn is_worth_telling(&mut self, cause: &str) -> bool {
        // Until a line has been read, the file is likely to be in a form that is not read at all.
        let most = if self.positions == 0 { 1 } else { MOST_TOLD };
        if self.told.values().sum::<usize>() >= most {
            return false;
        }
        let count = self.told.entry(cause.to_owned()).or_default();
        let is_new = *count < MOST_ALIKE;
        *count += usize::from(is_new);
        is_new
    }

    fn conclude(&self) -> Result<(), Failure> {
        let Self { positions, unsolved, headings, bad, .. } = *self;
        if bad > 0 {
            let lines = bad + positions;
            let told = self.told.values().sum::<usize>() as u64;
            let rest = if (1..bad).contains(&told) { "; --json lists them all" } else { "" };
            Err(Failure::BadRequest(format!("{bad} of {lines} lines could not be read{rest}")))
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
