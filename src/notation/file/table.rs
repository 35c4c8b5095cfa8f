//! A file with a header, or with chosen columns: one separator and one layout.

use std::io::{self, Cursor, Read};

use csv::{ReaderBuilder, StringRecord, Terminator};

use super::header::Header;
use super::list::Next;
use crate::notation::context::Context;
use crate::notation::error::{Result, Setting, needs, syntax};
use crate::notation::facts::{self, Facts};
use crate::notation::position::drawing;
use crate::notation::position::sketch::Sketch;
use crate::notation::text::{self, Line, Lines};
use crate::notation::{Reading, caption, forms};

pub struct Table<R> {
    rows: csv::Reader<Feed<R>>,
    row: StringRecord,
    /// The reader's settings, and what the titles state.
    facts: Facts,
    /// One column with the whole board, or one for each cell in reading order.
    board: Vec<usize>,
    /// The columns that may state something, and their keys.
    statements: Vec<(usize, String)>,
    /// How many fields a row may have.
    width: usize,
}

impl<R: Read> Table<R> {
    pub fn new(
        context: Context,
        titles: &[Line],
        header: &Header,
        lines: Lines<R>,
    ) -> Result<Self> {
        let board = header.board_columns(context)?;
        let mut lines = lines;
        if header.line.is_none() && lines.is_at_end().unwrap_or(false) {
            return needs(Setting::Columns, "no line has a board in those columns");
        }
        let mut facts = context.facts;
        for title in titles {
            let words = forms::without_comments(context.marks, &title.text);
            facts = facts.and(caption::read(context.marks, &words, true)?)?;
        }
        let keys = header.names.iter().map(|name| facts::key(name)).enumerate();
        let statements =
            keys.filter(|(at, key)| facts::is_statement(key) && !board.contains(at)).collect();
        let width = if context.reader.columns.is_some() { usize::MAX } else { header.names.len() };
        let feed = Feed { lines, rest: Cursor::default(), row: RowSoFar::default() };
        let mut builder = ReaderBuilder::new();
        builder.delimiter(header.separator).terminator(Terminator::Any(b'\n'));
        let rows = builder.has_headers(false).flexible(true).from_reader(feed);
        Ok(Self { rows, row: StringRecord::new(), facts, board, statements, width })
    }

    pub fn read(&mut self, context: Context) -> Next {
        loop {
            let has_row =
                self.rows.read_record(&mut self.row).map_err(|it| match it.into_kind() {
                    csv::ErrorKind::Io(error) => error,
                    _ => text::invalid(text::NOT_TEXT),
                })?;
            let RowSoFar { start, lines, quotes, .. } =
                std::mem::take(&mut self.rows.get_mut().row);
            if !has_row {
                return Ok(None);
            } else if lines > 1 && quotes % 2 == 1 {
                return Ok(Some((start, syntax("a quotation mark is never closed"))));
            }
            // An empty row, or the rule under a Markdown header.
            let is_void = |field: &str| field.trim().is_empty() || drawing::is_strokes(field);
            let is_markdown = self.row.len() > 2 && self.row[0].is_empty() && self.row[1].len() > 2;
            match self.read_row(Context { facts: self.facts, ..context }) {
                _ if self.row.as_slice().is_empty() => {}
                read if (read.is_err() || is_markdown) && self.row.iter().all(is_void) => {}
                read => return Ok(Some((start, read))),
            }
        }
    }

    fn read_row(&self, mut context: Context) -> Result<Reading> {
        let (row, marks) = (&self.row, context.marks);
        if let Some(at) = self.board.iter().find(|&&at| at >= row.len()) {
            return syntax(format!(
                "the board needs column {}, but the row has {}",
                at + 1,
                row.len()
            ));
        } else if row.iter().skip(self.width).any(|field| !field.trim().is_empty()) {
            return syntax(format!("the row has more fields than the header's {}", self.width));
        }
        for (at, key) in &self.statements {
            let value = row.get(*at).unwrap_or_default().trim().trim_matches('"');
            context = context.stating(Facts::named(marks, key, value)?)?;
        }
        if let [whole] = self.board[..] {
            return forms::read(context, &row[whole]);
        }
        let cells =
            self.board.iter().map(|&at| marks.read_field(&row[at])).collect::<Result<_>>()?;
        let record = Sketch::of_run(context, cells)?.record(context)?;
        Ok(Reading { record, lettering: context.reader.lettering })
    }
}

/// Gives the parser one line at a time, so that it waits for no more than a row.
struct Feed<R> {
    lines: Lines<R>,
    rest: Cursor<String>,
    row: RowSoFar,
}

/// The parser is lenient: it would let one stray quote swallow the rows below it.
#[derive(Default)]
struct RowSoFar {
    start: u64,
    /// The end of the file counts as one.
    lines: usize,
    quotes: usize,
    bytes: usize,
}

impl<R: Read> Read for Feed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.rest.position() == self.rest.get_ref().len() as u64 {
            let (line, row) = (self.lines.read()?, &mut self.row);
            let Some(Line { number, text }) = line else {
                row.lines += 1;
                return Ok(0);
            };
            if row.lines == 0 && (text.is_empty() || text.starts_with("# ")) {
                continue;
            } else if row.lines == 0 {
                row.start = number;
            }
            (row.lines, row.bytes) = (row.lines + 1, row.bytes + text.len() + 1);
            row.quotes += text.matches('"').count();
            if row.bytes > text::LONGEST {
                return Err(text::too_long(row.start));
            }
            self.rest = Cursor::new(text + "\n");
        }
        self.rest.read(buffer)
    }
}
