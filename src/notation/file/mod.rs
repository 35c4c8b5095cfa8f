//! Files of positions. A file has one form, which is settled before any position is read.
//!
//! | The file starts with | It is |
//! |---|---|
//! | The sign of a saved game, `.psq` or SGF | A document, read whole |
//! | A header with names that we know, or the reader has columns | A [`table`] |
//! | Anything else | A [`list`] of positions and games |

mod columns;
mod header;
mod list;
mod table;

use std::collections::VecDeque;
use std::fmt;
use std::io::{self, Read};

pub use columns::{Columns, ParseColumnsError};
use header::Header;
use list::List;
use table::Table;

use super::error::{Result, syntax};
use super::text::{self, Lines};
use super::{Lettering, ParsePositionError, Reader, Reading, forms};
use crate::Position;

/// What one line of a [`PositionFile`] holds, or one drawing or game that starts there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// A position.
    Position(Position),
    /// A table's header, or a title above it.
    Heading,
    /// Something that should have been a position.
    Bad(ParsePositionError),
}

/// Reads a file one position at a time, in constant memory.
///
/// Each item is the number of a line, from 1, and what starts there. A game stands for its last
/// position. An [`io::Error`] is the last item; its kind is `InvalidData` if the input is at fault.
///
/// ```
/// use noughts::notation::{Entry, Reader};
///
/// let mut file = Reader::default().file("board,name\r\nx../.o./...,corner\r\n".as_bytes());
/// assert_eq!(file.next().transpose()?, Some((1, Entry::Heading)));
/// assert_eq!(file.next().transpose()?, Some((2, Entry::Position("x../.o./...".parse()?))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct PositionFile<R> {
    reader: Reader,
    form: Form<R>,
    /// What was found while the form was settled. `None` is a heading.
    found: VecDeque<(u64, Option<Result<Reading>>)>,
    lettering: Lettering,
}

enum Form<R> {
    Unsettled(Lines<R>),
    List(List<R>),
    Table(Table<R>),
    Ended,
}

impl<R: Read> PositionFile<R> {
    /// The letters that the last position was written with.
    pub fn lettering(&self) -> Lettering {
        self.lettering
    }

    pub(super) fn new(input: R, reader: Reader) -> Self {
        let (form, lettering) = (Form::Unsettled(Lines::new(input)), reader.lettering);
        Self { reader, form, found: VecDeque::new(), lettering }
    }

    /// Every game, or the first fault with its line.
    pub(super) fn readings(&mut self) -> Result<Vec<Reading>> {
        let mut readings = Vec::new();
        while let Some((line, found)) = self.read().or_else(|cause| syntax(cause.to_string()))? {
            let on_line = |cause| ParsePositionError::At(format!("line {line}"), Box::new(cause));
            readings.extend(found.transpose().map_err(on_line)?);
        }
        Ok(readings)
    }

    pub(super) fn is_table(&self) -> bool {
        matches!(self.form, Form::Table(_))
    }

    fn read(&mut self) -> io::Result<Option<(u64, Option<Result<Reading>>)>> {
        if let Form::Unsettled(_) = self.form
            && let Form::Unsettled(lines) = std::mem::replace(&mut self.form, Form::Ended)
        {
            self.form = self.settle(lines)?;
        }
        let next = match (self.found.pop_front(), &mut self.form) {
            (None, Form::List(list)) => list.read(self.reader.context()),
            (None, Form::Table(table)) => table.read(self.reader.context()),
            (found, _) => return Ok(found),
        };
        let next = next.inspect_err(|_| self.form = Form::Ended)?;
        Ok(next.map(|(line, read)| (line, Some(read))))
    }

    fn settle(&mut self, mut lines: Lines<R>) -> io::Result<Form<R>> {
        let context = self.reader.context();
        let (titles, header) = Header::find(context, &mut lines)?;
        let is_written = |line: &&text::Line| !list::is_empty(context, &line.text);
        let numbers = titles.iter().filter(is_written).map(|line| line.number);
        if let Some(header) = header {
            match Table::new(context, &titles, &header, lines) {
                Ok(table) => {
                    self.found.extend(numbers.chain(header.line).map(|line| (line, None)));
                    return Ok(Form::Table(table));
                }
                Err(cause) => self.found.push_back((header.line.unwrap_or(1), Some(Err(cause)))),
            }
            return Ok(Form::Ended);
        }
        let first = titles.iter().find(is_written).filter(|line| forms::is_document(&line.text));
        let Some(first) = first.map(|line| line.number) else {
            lines.put_back(titles);
            return Ok(Form::List(List::new(context, lines)));
        };
        lines.put_back(titles.into_iter().filter(|line| line.number >= first).collect());
        match forms::read_document(context, &text::joined(&lines.read_while(|_| true)?)) {
            Ok(games) => self.found.extend(games.into_iter().map(|game| (first, Some(Ok(game))))),
            Err(cause) => self.found.push_back((first, Some(Err(cause)))),
        }
        Ok(Form::Ended)
    }
}

impl<R: Read> Iterator for PositionFile<R> {
    type Item = io::Result<(u64, Entry)>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.read().transpose()?.map(|(line, found)| match found {
            Some(Ok(Reading { record, lettering })) => {
                self.lettering = lettering;
                (line, Entry::Position(record.into_position()))
            }
            Some(Err(cause)) => (line, Entry::Bad(cause)),
            None => (line, Entry::Heading),
        }))
    }
}

impl<R> fmt::Debug for PositionFile<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PositionFile").field("reader", &self.reader).finish_non_exhaustive()
    }
}
