//! What came of one try, as a line of the folder's log.

use std::fmt;

use super::error::WorkError;
use crate::Cell;

#[derive(Clone, Debug)]
pub enum Verdict {
    Proved,
    /// The hero fails, or the attack has no move left to try.
    Failed,
    /// The nodes ran out. These are the hero's moves, the best first, each with how many times dearer
    /// than that one it looks.
    Split(Vec<(Cell, f32)>),
}

#[derive(Clone, Debug)]
pub struct Try {
    pub name: String,
    pub moves: String,
    pub nodes: u64,
    pub seconds: f64,
    pub verdict: Verdict,
}

impl Try {
    pub const HEADER: &str = "name\tmoves\tnodes\tseconds\tchoices\tresult";

    /// The result comes last, so a line that was cut off is never taken for a whole one.
    pub fn read(line: &str) -> Option<Self> {
        let fields: Vec<&str> = line.split('\t').collect();
        let [name, moves, nodes, seconds, choices, result] = fields[..] else { return None };
        let choice = |word: &str| {
            let (cell, weight) = word.split_once(':')?;
            Some((cell.parse().ok()?, weight.parse().ok().filter(|&weight| weight >= 1.0)?))
        };
        let verdict = match result {
            "proved" => Verdict::Proved,
            "failed" => Verdict::Failed,
            "split" => {
                Verdict::Split(choices.split_whitespace().map(choice).collect::<Option<_>>()?)
            }
            _ => return None,
        };
        let (nodes, seconds) = (nodes.parse().ok()?, seconds.parse().ok()?);
        let is_a_name = name.bytes().all(|byte| byte.is_ascii_alphanumeric());
        is_a_name.then(|| Self { name: name.into(), moves: moves.into(), nodes, seconds, verdict })
    }
}

impl fmt::Display for Try {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (choices, result) = match &self.verdict {
            Verdict::Proved => (&[][..], "proved"),
            Verdict::Failed => (&[][..], "failed"),
            Verdict::Split(choices) => (&choices[..], "split"),
        };
        let choices: Vec<_> =
            choices.iter().map(|(cell, weight)| format!("{cell}:{weight:.2}")).collect();
        let Self { name, moves, nodes, seconds, .. } = self;
        write!(f, "{name}\t{moves}\t{nodes}\t{seconds:.3}\t{}\t{result}", choices.join(" "))
    }
}

/// What a [`Worker`](super::Worker) made of a task.
#[derive(Clone, Debug)]
pub struct Finding {
    pub(super) attempt: Try,
    /// The compressed piece, if it was proved.
    pub(super) packed: Vec<u8>,
}

impl Finding {
    /// For sending it to another process.
    pub fn to_bytes(&self) -> Vec<u8> {
        [format!("{}\n", self.attempt).as_bytes(), &self.packed].concat()
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WorkError> {
        let end = bytes.iter().position(|&byte| byte == b'\n').ok_or(WorkError::Garbled)?;
        let attempt =
            Try::read(&String::from_utf8_lossy(&bytes[..end])).ok_or(WorkError::Garbled)?;
        Ok(Self { attempt, packed: bytes[end + 1..].to_vec() })
    }
}
