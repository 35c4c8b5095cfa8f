//! The ways in which an agent can break off the exam, and what to tell its author.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use noughts::Position;

use crate::failure::Failure;

/// The most of a stray line that is shown.
const QUOTED_CHARACTERS: usize = 60;

pub struct Fault {
    pub position: Position,
    pub cause: Cause,
}

pub enum Cause {
    Ended(ExitStatus),
    AnswersOnce,
    NotRestarted(io::Error),
    ClosedOutput,
    Hung(Duration),
    NotFlushed,
    NoLineEnd,
    NotReading,
    Chatter(String),
}

impl From<Fault> for Failure {
    fn from(Fault { position, cause }: Fault) -> Self {
        Self::Io(match cause {
            Cause::AnswersOnce => format!(
                "the agent exited with no reply to {position}. It is not started for each \
                 position, so it must go on reading positions until its input ends"
            ),
            Cause::Ended(status) => format!("the agent crashed on {position} ({status})"),
            Cause::NotRestarted(error) => {
                format!("the agent crashed on {position}, and could not be started again: {error}")
            }
            Cause::ClosedOutput => {
                format!("the agent closed its output with no reply to {position}")
            }
            Cause::Hung(patience) => format!(
                "the agent hung on {position}: no reply came in {} seconds. If it is only slow, \
                 give it longer with --time",
                patience.as_secs_f64()
            ),
            Cause::NotFlushed => format!(
                "the agent did not flush its reply to {position}: it came only once the input was \
                 closed. Answer each line as it is read, and flush: print(move, flush=True) in \
                 Python, fflush(stdout) in C"
            ),
            Cause::NoLineEnd => format!(
                "the agent began a reply to {position}, but did not end it with a newline and flush"
            ),
            Cause::NotReading => {
                format!(
                    "the agent prints moves but does not read its input, which was full at {position}"
                )
            }
            Cause::Chatter(line) => format!(
                "the agent printed chatter on {position}: {:?}. It must print one line for each \
                 position, with only the move. Send anything else to standard error",
                line.chars().take(QUOTED_CHARACTERS).collect::<String>()
            ),
        })
    }
}
