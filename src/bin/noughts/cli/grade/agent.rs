//! The conversation with an agent: a position out, a line back, and what it means when that fails.

use std::ffi::{OsStr, OsString};
use std::io;
use std::time::{Duration, Instant};

use noughts::Position;
use noughts::grade::{Crashed, looks_like_a_move};

use super::fault::{Cause, Fault};
use super::process::{Process, Silence};

/// How long to wait for what should come at once, if it comes at all.
const MOMENT: Duration = Duration::from_secs(1);
/// How long to wait for a move after a line that is none. An agent that has no more to say waits too.
const BLINK: Duration = Duration::from_millis(250);

pub struct Agent<'a> {
    program: &'a OsStr,
    arguments: &'a [OsString],
    process: Process,
    /// Whether that has crashed, and has to be started again.
    is_dead: bool,
    replies: usize,
    patience: Duration,
    /// The position that was last sent.
    position: Option<Position>,
    /// The first line that did not look like a move. It is a bad reply unless there turn out to be
    /// more lines than positions, and then it is where the chatter began.
    suspect: Option<Fault>,
}

impl<'a> Agent<'a> {
    pub fn start(
        program: &'a OsStr,
        arguments: &'a [OsString],
        patience: Duration,
    ) -> io::Result<Self> {
        let (process, position, suspect) = (Process::start(program, arguments)?, None, None);
        Ok(Self {
            program,
            arguments,
            process,
            is_dead: false,
            replies: 0,
            patience,
            position,
            suspect,
        })
    }

    pub fn ask(&mut self, position: &Position) -> Result<Result<String, Crashed>, Fault> {
        if self.is_dead {
            let started = Process::start(self.program, self.arguments);
            self.process = started.map_err(|error| self.fault(Cause::NotRestarted(error)))?;
            (self.is_dead, self.position) = (false, None);
        }
        match self.converse(position) {
            Err(Fault { cause: Cause::Ended(status), .. })
                if status.success() && self.replies == 1 =>
            {
                Err(self.fault(Cause::AnswersOnce))
            }
            Err(Fault { cause: Cause::Ended(status), .. }) => {
                self.is_dead = true;
                Ok(Err(Crashed(status.to_string())))
            }
            replied => replied.map(Ok).inspect(|_| self.replies += 1),
        }
    }

    fn converse(&mut self, position: &Position) -> Result<String, Fault> {
        // One line too many would pair every later reply with the wrong position.
        if self.position.is_some() {
            self.expect_silence(Duration::ZERO)?;
        }
        self.position = Some(position.clone());
        // Any other error means that the agent has gone, which reading will show.
        let sent = self.process.write_line(position);
        if sent.is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock) {
            return Err(self.fault(Cause::NotReading));
        }
        let reply = self.await_reply()?;
        if self.suspect.is_none() && !looks_like_a_move(&reply) {
            self.suspect = Some(self.fault(Cause::Chatter(reply.clone())));
            self.expect_silence(BLINK)?;
        }
        Ok(reply)
    }

    /// Closes the agent's input, and gives it a moment to end by itself.
    pub fn dismiss(mut self) -> Result<(), Fault> {
        self.process.close_input();
        // After chatter, a slow agent is a line behind, and its last move is yet to come.
        if let Some(chatter) = self.suspect.take()
            && self.process.read_line(self.patience).is_ok_and(|line| looks_like_a_move(&line))
        {
            return Err(chatter);
        }
        self.process.wait(MOMENT);
        Ok(())
    }

    fn await_reply(&mut self) -> Result<String, Fault> {
        let start = Instant::now();
        while start.elapsed() < self.patience {
            match self.process.read_line(BLINK) {
                Ok(reply) => return Ok(reply),
                // A crash does not close the output if the agent's own children still hold it.
                Err(Silence::TimedOut) if !self.process.has_crashed() => {}
                Err(_) => return Err(self.explain_end()),
            }
        }
        Err(self.explain_silence())
    }

    fn expect_silence(&mut self, wait: Duration) -> Result<(), Fault> {
        let Ok(line) = self.process.read_line(wait) else { return Ok(()) };
        Err(self.suspect.take().unwrap_or_else(|| self.fault(Cause::Chatter(line))))
    }

    /// An agent that ends with its input empties its buffer then, and one that hangs does not.
    fn explain_silence(&mut self) -> Fault {
        if self.process.is_in_mid_line() {
            return self.fault(Cause::NoLineEnd);
        }
        self.process.close_input();
        match self.process.read_line(MOMENT) {
            Ok(_) => self.fault(Cause::NotFlushed),
            Err(_) => self.fault(Cause::Hung(self.patience)),
        }
    }

    fn explain_end(&mut self) -> Fault {
        let status = self.process.wait(MOMENT);
        self.fault(status.map_or(Cause::ClosedOutput, Cause::Ended))
    }

    fn fault(&self, cause: Cause) -> Fault {
        Fault { position: self.position.clone().expect("a position has been sent"), cause }
    }
}
