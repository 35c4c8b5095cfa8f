//! Output for programs: one JSON object on a line.

use std::io::{self, Write};
use std::time::Duration;

use noughts::Outcome;
use serde::{Serialize, Serializer};

pub fn write_line(mut out: impl Write, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut out, object)?;
    out.write_all(b"\n")
}

/// To the microsecond.
pub fn seconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1e6
}

/// Who wins under best play: `x`, `o`, `draw`, or `unknown` without a proof.
#[derive(Clone, Copy, Debug)]
pub struct Winner(pub Option<Outcome>);

impl Serialize for Winner {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Some(outcome) => outcome.serialize(serializer),
            None => serializer.serialize_str("unknown"),
        }
    }
}
