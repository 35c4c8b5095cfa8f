//! The way in to every form.

use std::io::Read;

use super::error::{Result, syntax};
use super::record::moves;
use super::text::{self, LONGEST};
use super::{ParsePositionError, PositionFile, Reader, Reading, forms};
use crate::{Position, Record};

impl Reader {
    /// Reads one position. A game stands for its last.
    pub fn position(&self, text: &str) -> Result<Position> {
        Ok(self.record(text)?.into_position())
    }

    /// Reads one game. A position is a game with no moves.
    pub fn record(&self, text: &str) -> Result<Record> {
        Ok(self.reading(text)?.record)
    }

    /// Like [`record`](Self::record), with the text's letters.
    pub fn reading(&self, text: &str) -> Result<Reading> {
        check_length(text.len())?;
        forms::read(self.context(), &text::tidy(text))
    }

    /// Reads all that a small file holds, and fails at its first fault. Unlike in
    /// [`file`](Self::file), moves on several lines are one game.
    pub fn records(&self, bytes: &[u8]) -> Result<Vec<Record>> {
        Ok(self.readings(bytes)?.into_iter().map(|reading| reading.record).collect())
    }

    /// Like [`records`](Self::records), with each game's letters.
    pub fn readings(&self, bytes: &[u8]) -> Result<Vec<Reading>> {
        check_length(bytes.len())?;
        let (mut file, decoded) = (self.file(bytes), text::decode(bytes));
        let (by_line, text) = (file.readings(), text::tidy(&decoded));
        let is_game = moves::has_sign(self.context(), &forms::without_comments(&self.marks, &text));
        if is_game && !file.is_table() { Ok(vec![self.reading(&text)?]) } else { by_line }
    }

    /// Reads a file of any length, one position at a time. It buffers the input itself.
    pub fn file<R: Read>(&self, input: R) -> PositionFile<R> {
        PositionFile::new(input, self.clone())
    }
}

impl std::str::FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self> {
        Reader::default().position(text)
    }
}

fn check_length(bytes: usize) -> Result<()> {
    if bytes > LONGEST {
        return syntax(format!("it is longer than the limit of {LONGEST} bytes"));
    }
    Ok(())
}
