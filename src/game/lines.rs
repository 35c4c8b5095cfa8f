//! The `key value` lines of a saved game, whatever an editor has done to them.

use std::fmt::Display;

use super::SavedGameError;
use crate::notation::quote;

/// A reader of the lines that are not blank, in order.
pub(super) struct Lines {
    /// In lower case, with one space between words.
    lines: Vec<String>,
    next: usize,
}

impl Lines {
    pub fn new(bytes: &[u8]) -> Self {
        let text = decode(bytes).to_ascii_lowercase().replace("\r\n", "\n").replace('\r', "\n");
        let tidy = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
        let lines = text.trim_start_matches('\u{feff}').lines().map(tidy).collect();
        let mut reader = Self { lines, next: 0 };
        reader.skip_blanks();
        reader
    }

    pub fn peek(&self) -> Option<&str> {
        self.lines.get(self.next).map(String::as_str)
    }

    /// The next line's number, from 1.
    pub fn number(&self) -> usize {
        self.next + 1
    }

    /// Blames the next line.
    pub fn damaged(&self, cause: impl Display) -> SavedGameError {
        SavedGameError::Damaged { line: self.number(), cause: cause.to_string() }
    }

    /// Reads the value of the next line, if that line has this key.
    pub fn optional<T, E: Display>(
        &mut self,
        key: &str,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, SavedGameError> {
        let rest = self.peek().and_then(|line| line.strip_prefix(key));
        let Some(rest) = rest.filter(|rest| rest.is_empty() || rest.starts_with(' ')) else {
            return Ok(None);
        };
        let value = read(rest.trim_start()).map_err(|cause| self.damaged(cause))?;
        self.next += 1;
        self.skip_blanks();
        Ok(Some(value))
    }

    /// Reads the value of the next line, which must have this key.
    pub fn required<T, E: Display>(
        &mut self,
        key: &str,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T, SavedGameError> {
        self.optional(key, read)?.ok_or_else(|| {
            let found =
                self.peek().map_or("the file ends".into(), |line| format!("found {}", quote(line)));
            self.damaged(format!("expected \"{key}\", but {found}"))
        })
    }

    fn skip_blanks(&mut self) {
        while self.peek() == Some("") {
            self.next += 1;
        }
    }
}

/// A saved game is ASCII, so a zero in either of its first two bytes also gives UTF-16 away.
fn decode(bytes: &[u8]) -> String {
    let unit = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, _, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units)
}
