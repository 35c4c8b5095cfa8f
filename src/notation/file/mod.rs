//! Files of positions, one to a line, as people and spreadsheets save them.

mod columns;
mod header;
mod likeness;

use std::collections::VecDeque;
use std::io::{self, Read};

use super::lines::{LONGEST, Line, Lines};
use super::position::fields;
use super::{BoardSpec, ParsePositionError};
use crate::{Board, Position};

/// More lines than this above the data are not a heading.
const MOST_HEADINGS: usize = 20;

/// Reads positions one line at a time, in constant memory.
///
/// Each item is a line's number, from 1, and what the line holds. Empty lines give nothing. The
/// input may be UTF-8 or UTF-16, and a position may sit among labels in CSV or its like. An
/// [`io::Error`] is the last item; its kind is `InvalidData` if the input is not lines of text.
///
/// ```
/// use noughts::notation::{BoardSpec, Entry, PositionFile};
///
/// let csv = "board,name\r\nx../.o./...,corner\r\n";
/// let mut file = PositionFile::new(csv.as_bytes(), BoardSpec::default());
/// assert_eq!(file.next().transpose()?, Some((1, Entry::Heading)));
/// assert_eq!(file.next().transpose()?, Some((2, Entry::Position("x../.o./...".parse()?))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct PositionFile<R> {
    lines: Lines<R>,
    /// Lines that were read in search of a closing quote.
    ahead: VecDeque<Line>,
    spec: BoardSpec,
    layout: columns::Layout,
    headings_left: usize,
    failed: bool,
}

/// What one line of a [`PositionFile`] holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// A position.
    Position(Position),
    /// A title or header: a line above the data that is nothing like a position.
    Heading,
    /// Something that should have been a position.
    Bad(ParsePositionError),
}

impl<R: Read> PositionFile<R> {
    /// Reads each position as [`BoardSpec::parse_position`] does. It buffers the input itself.
    pub fn new(input: R, spec: BoardSpec) -> Self {
        let (lines, ahead) = (Lines::new(input), VecDeque::new());
        let layout = columns::Layout::default();
        Self { lines, ahead, spec, layout, headings_left: MOST_HEADINGS, failed: false }
    }

    fn read(&mut self) -> io::Result<Option<(u64, Entry)>> {
        loop {
            let waiting = self.ahead.pop_front();
            let next = if waiting.is_some() { waiting } else { self.lines.read()? };
            let Some(Line { number, text }) = next else { return Ok(None) };
            let Some(text) = text else {
                let cause = format!("the line is longer than the limit of {LONGEST} characters");
                return Ok(Some((number, Entry::Bad(ParsePositionError::Syntax(cause)))));
            };
            let text = self.with_quoted_lines(text)?;
            if let Some(entry) = self.entry(&text) {
                return Ok(Some((number, entry)));
            }
        }
    }

    fn entry(&mut self, text: &str) -> Option<Entry> {
        let entry = match columns::read(self.spec, text, &mut self.layout)? {
            Ok(position) => Entry::Position(position),
            Err(_) if self.headings_left > 0 && !likeness::is_like_data(text) => {
                self.layout.follow_header(text);
                Entry::Heading
            }
            Err(cause) => Entry::Bad(cause),
        };
        self.headings_left = if entry == Entry::Heading { self.headings_left - 1 } else { 0 };
        Some(entry)
    }

    /// Joins the lines of a spreadsheet cell that has several. If the quote is never closed, the
    /// later lines are left to stand alone, so that one slip does not swallow them.
    fn with_quoted_lines(&mut self, first: String) -> io::Result<String> {
        if !first.contains('"') || fields::split(&first).is_ok() {
            return Ok(first);
        }
        let mut joined = first.clone();
        for index in 0..Board::MAX_SIDE {
            if index == self.ahead.len() {
                self.ahead.extend(self.lines.read()?);
            }
            let next = self.ahead.get(index).and_then(|line| line.text.as_deref());
            let Some(next) = next.filter(|next| joined.len() + next.len() < LONGEST) else { break };
            joined.extend(["\n", next]);
            if fields::split(&joined).is_ok() {
                self.ahead.drain(..=index);
                return Ok(joined);
            }
        }
        Ok(first)
    }
}

impl<R: Read> Iterator for PositionFile<R> {
    type Item = io::Result<(u64, Entry)>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        self.read().inspect_err(|_| self.failed = true).transpose()
    }
}
