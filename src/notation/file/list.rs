//! A file with no header. Each paragraph is one board, or else has a position on every line.
//!
//! A program on a pipe may be waiting for its answer, so a line that is a position is given at once.

use std::io::{self, Read};

use crate::notation::context::Context;
use crate::notation::error::{Result, Setting, needs, syntax};
use crate::notation::facts::Facts;
use crate::notation::position::rows::SEPARATORS;
use crate::notation::position::{array, drawing, json, labels};
use crate::notation::record::moves;
use crate::notation::text::{self, Line, Lines};
use crate::notation::{ParsePositionError, Reading, caption, forms};
use crate::{Board, Player};

const MISPLACED: &str = "a caption could belong to the board above it or to the one below: put \
                         each above its board, from the first board on";

/// The next position or fault of a list or a table, and its line.
pub type Next = io::Result<Option<(u64, Result<Reading>)>>;

pub struct List<R> {
    lines: Lines<R>,
    /// The reader's settings, with the caption above the next board and its line.
    above: (Facts, Option<u64>),
    /// What the captions of earlier boards stated.
    earlier: Facts,
    /// Whether the first board had a caption above it, once there has been a board.
    has_captions: Option<bool>,
    /// Whether `noughts` wrote the words, and so put them below its boards.
    is_ours: bool,
    /// The lines of this paragraph, up to one more than a board can have.
    paragraph: Vec<Line>,
}

pub fn is_empty(context: Context, line: &str) -> bool {
    line.is_empty() || line.trim_start().starts_with('#') && !context.marks.has("#")
}

impl<R: Read> List<R> {
    pub fn new(context: Context, lines: Lines<R>) -> Self {
        let (above, earlier) = ((context.facts, None), Facts::default());
        Self { lines, above, earlier, has_captions: None, is_ours: false, paragraph: Vec::new() }
    }

    pub fn read(&mut self, given: Context) -> Next {
        loop {
            let Some(line) = self.lines.read()? else {
                let unused =
                    self.above.1.take().map(|line| (line, syntax("no board follows this")));
                return Ok(self.end_paragraph(given).or(unused));
            };
            let (context, number) = (Context { facts: self.facts(), ..given }, line.number);
            let alone = forms::read(context, &line.text);
            let is_void = is_void(&line.text, &alone);
            if is_empty(given, &line.text) || is_void && !self.paragraph.is_empty() {
                match self.end_paragraph(given) {
                    Some(fault) => return Ok(Some(fault)),
                    None => continue,
                }
            }
            let read = if alone.is_err() && caption::has_sign(given.marks, &line.text) {
                match self.read_caption(given, &line) {
                    Ok(()) => continue,
                    Err(cause) => return Ok(Some((number, Err(cause)))),
                }
            } else if stays_open(&line.text) {
                self.read_brackets(context, line)?
            } else if self.paragraph.is_empty() && may_start_board(context, &line.text, &alone) {
                let Some(read) = self.read_board(context, line)? else { continue };
                read
            } else {
                self.paragraph.extend((self.paragraph.len() <= Board::MAX_SIDE).then_some(line));
                alone
            };
            self.has_captions.get_or_insert(self.above.1.is_some());
            self.earlier = Facts { to_move: self.above.0.to_move, ..context.facts };
            self.above = (given.facts, None);
            return Ok(Some((number, read)));
        }
    }

    /// A caption's k and size hold down to the next that states them. Its turn may or may not.
    fn facts(&self) -> Facts {
        let (above, earlier) = (self.above.0, self.earlier);
        Facts {
            width: above.width.or(earlier.width),
            height: above.height.or(earlier.height),
            k: above.k.or(earlier.k),
            to_move: above.to_move,
            is_turn_unclear: above.is_turn_unclear
                || earlier.is_turn_unclear
                || earlier.to_move == Some(Player::O),
        }
    }

    fn read_caption(&mut self, context: Context, line: &Line) -> Result<()> {
        self.is_ours |= caption::is_ours(&line.text);
        let words = forms::without_comments(context.marks, &line.text);
        let stated = caption::read(context.marks, &words, self.is_ours)?;
        if self.has_captions == Some(false) {
            return syntax(MISPLACED);
        }
        self.above = (self.above.0.and(stated)?, Some(line.number));
        self.paragraph.clear();
        Ok(())
    }

    /// Reads an array or a JSON object, down to the line that closes it.
    fn read_brackets(&mut self, context: Context, first: Line) -> io::Result<Result<Reading>> {
        let (mut open, mut lines) = (depth(&first.text), vec![first]);
        while open > 0 && lines.len() < text::LONGEST / 16 {
            let Some(line) = self.lines.read()? else { break };
            open += depth(&line.text);
            lines.push(line);
        }
        Ok(forms::read(context, &text::joined(&lines)))
    }

    /// Reads a board of several lines, or gives `None` if they turn out to be empty rows.
    fn read_board(&mut self, context: Context, first: Line) -> io::Result<Option<Result<Reading>>> {
        let (marks, width, mut count) = (context.marks, first.text.len(), 0);
        let mut rows = vec![first];
        rows.extend(self.lines.read_while(|line| {
            count += 1;
            let is_own = !drawing::is_strokes(line) && stands_alone(context, line);
            let is_gap = is_empty(context, line) || line.trim().is_empty() && line.len() != width;
            count < 4 * Board::MAX_SIDE && !(is_own || is_gap || caption::has_sign(marks, line))
        })?);
        let mut text = text::joined(&rows);
        let below = match rows.len() {
            1 => Vec::new(),
            _ => {
                self.lines.read_while(|it| is_empty(context, it) || caption::has_sign(marks, it))?
            }
        };
        self.is_ours |= below.iter().any(|line| caption::is_ours(&line.text));
        let mut context = Ok(context);
        if self.is_ours || self.has_captions.is_none() && self.lines.is_at_end()? {
            for line in below.iter().filter(|line| !line.text.trim_start().starts_with('#')) {
                let stated = caption::read(marks, &line.text, self.is_ours || line.text.is_empty());
                context = context.and_then(|context| context.stating(stated?));
            }
        } else {
            self.lines.put_back(below);
        }
        let is_labelled = context.clone().is_ok_and(|context| {
            context.facts.height.is_some() || labels::Axis::across(marks, &rows[0].text).is_some()
        });
        let read = context.and_then(|context| forms::read(context, &text));
        text.retain(|character| character != '\n');
        Ok(match read.as_ref().map(|it| it.record.position().board().size()) {
            _ if is_void(&text, &read) => None,
            Ok((width, height)) if height > width && height % width == 0 && !is_labelled => {
                Some(needs(
                    Setting::Board,
                    "this could be one tall board or several: give its size, or part them with empty lines",
                ))
            }
            _ => Some(read),
        })
    }

    /// A fault, if the positions of the paragraph could as well be the rows of one board.
    fn end_paragraph(&mut self, context: Context) -> Option<(u64, Result<Reading>)> {
        let lines = std::mem::take(&mut self.paragraph);
        let (count, first, text) = (lines.len(), lines.first()?, text::joined(&lines));
        let reader = context.reader.clone().assuming_k();
        let is_square = |it: Reading| it.record.position().board().size() == (count, count);
        let is_spaced_out = text.split([' ', '\n']).all(|word| word.len() < 2)
            && lines.iter().all(|line| line.text.len() == first.text.len())
            && (2 * count - 1..=3 * count).contains(&first.text.len());
        let may_be_rows = count >= 3
            && self.earlier.width.is_none()
            && (is_spaced_out || forms::read(reader.context(), &text).is_ok_and(is_square));
        let cause =
            format!("these {count} lines could also be the rows of one board: give its size");
        may_be_rows.then(|| (first.number, needs(Setting::Board, cause)))
    }
}

/// Whether this is a spreadsheet's empty row, or spaces too few to be an empty board.
fn is_void(text: &str, read: &Result<Reading>) -> bool {
    let is_padding =
        |character| matches!(character, ' ' | '"') || SEPARATORS[..3].contains(&character);
    text.chars().all(is_padding) && (read.is_err() || !text.contains(' '))
}

/// Whether the line is a position, or has a sign that no row of one has.
fn stands_alone(context: Context, line: &str) -> bool {
    let is_framed = line.trim().starts_with('|')
        || drawing::is_part(context.marks, line)
            && line.contains(' ')
            && !line.contains(&SEPARATORS[..3]);
    line.contains(['/', '{'])
        || moves::has_names(context.marks, line)
        || !is_framed && forms::read(context, line).is_ok()
}

fn may_start_board(context: Context, line: &str, alone: &Result<Reading>) -> bool {
    let is_row = |line| array::has_sign(line) && line.matches(array::OPENERS).count() == 1;
    match alone {
        // Nine dashes may be an empty board or a rule, and `0 1 2` a game or labels.
        Ok(reading) if reading.record.moves().is_empty() => {
            is_void(line, alone) || line.chars().all(|it| "-_".contains(it))
        }
        Ok(_) => context.reader.numbering.is_none() && !moves::has_names(context.marks, line),
        Err(ParsePositionError::Unreachable(_)) => false,
        Err(_) if line.contains('/') || json::has_sign(line) => false,
        Err(_) => is_row(line) || drawing::is_part(context.marks, line),
    }
}

/// Whether the line leaves a bracket open and has at most one row, so cannot be a faulty whole.
fn stays_open(line: &str) -> bool {
    let line = line.trim_end();
    (line.ends_with(array::OPENERS) || line.ends_with([',', ']']))
        && depth(line) > 0
        && line.matches(array::CLOSERS).count() <= 1
        && array::has_sign(line)
}

fn depth(line: &str) -> isize {
    line.matches(array::OPENERS).count() as isize - line.matches(array::CLOSERS).count() as isize
}
