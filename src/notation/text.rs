//! From bytes to lines of plain text.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use encoding_rs::UTF_8;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// The longest text that is read as a whole: a line, a drawing, an array, or a file of games.
pub const LONGEST: usize = 1 << 22;

/// UTF-8, or what a byte-order mark says. Other bytes can only be in a label or a comment, so they
/// are replaced and not refused.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

/// Pasted text as it looks: without the characters that do not show, and with only plain spaces.
pub fn tidy(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let shown = |character| match character {
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => None,
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '−' => Some('-'),
        other => Some(other),
    };
    text.chars().filter_map(shown).collect()
}

/// The lines of some text, whichever way they end.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().flat_map(|line| line.split('\r'))
}

#[derive(Debug)]
pub struct Line {
    /// From 1.
    pub number: u64,
    pub text: String,
}

/// Reads [`tidy`] lines in constant memory, and never waits for more than the line asked for.
pub struct Lines<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    /// The next line is the last.
    put_back: Vec<Line>,
    count: u64,
    after_carriage_return: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        let decoded =
            DecodeReaderBytesBuilder::new().encoding(Some(UTF_8)).bom_override(true).build(input);
        let input = BufReader::new(decoded);
        Self { input, put_back: Vec::new(), count: 0, after_carriage_return: false }
    }

    pub fn read(&mut self) -> io::Result<Option<Line>> {
        if let Some(line) = self.put_back.pop() {
            return Ok(Some(line));
        }
        let mut bytes = Vec::new();
        loop {
            match self.input.by_ref().bytes().next().transpose()? {
                Some(b'\n') if bytes.is_empty() && self.after_carriage_return => {}
                Some(0) => return Err(invalid(NOT_TEXT)),
                None if bytes.is_empty() => return Ok(None),
                end @ (None | Some(b'\r' | b'\n')) => {
                    (self.count, self.after_carriage_return) = (self.count + 1, end == Some(b'\r'));
                    let text = tidy(&String::from_utf8_lossy(&bytes)).into_owned();
                    return Ok(Some(Line { number: self.count, text }));
                }
                Some(_) if bytes.len() == LONGEST => return Err(too_long(self.count + 1)),
                Some(byte) => bytes.push(byte),
            }
            self.after_carriage_return = false;
        }
    }

    /// The next lines, for as long as they belong together.
    pub fn read_while(&mut self, mut belongs: impl FnMut(&str) -> bool) -> io::Result<Vec<Line>> {
        let (mut taken, mut length) = (Vec::new(), 0);
        while let Some(line) = self.read()? {
            if !belongs(&line.text) {
                self.put_back.push(line);
                break;
            }
            length += line.text.len() + 1;
            taken.push(line);
            if length > LONGEST {
                return Err(too_long(taken[0].number));
            }
        }
        Ok(taken)
    }

    /// Makes these the next lines again.
    pub fn put_back(&mut self, lines: Vec<Line>) {
        self.put_back.extend(lines.into_iter().rev());
    }

    pub fn is_at_end(&mut self) -> io::Result<bool> {
        Ok(self.put_back.is_empty() && self.input.fill_buf()?.is_empty())
    }
}

pub const NOT_TEXT: &str = "it is not text: save it as UTF-8, and a spreadsheet as CSV";

pub fn joined(lines: &[Line]) -> String {
    lines.iter().map(|line| &*line.text).collect::<Vec<_>>().join("\n")
}

pub fn too_long(line: u64) -> io::Error {
    invalid(format!("what starts at line {line} is longer than the limit of {LONGEST} bytes"))
}

pub fn invalid(cause: impl ToString) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, cause.to_string())
}
