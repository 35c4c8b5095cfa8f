//! Telling which form some text is in. Each form has its own reader, and a sign that is tried here.

use std::borrow::Cow;
use std::collections::HashSet;

use super::context::Context;
use super::error::{Result, Setting, needs, syntax};
use super::position::rows::SEPARATORS;
use super::position::{array, drawing, json, rows};
use super::record::{moves, psq, saved, sgf};
use super::{Lettering, Marks, caption, text};
use crate::Record;

/// A game, and the letters of its columns, so that an answer can use them too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// A position is a game with no moves.
    pub record: Record,
    /// The reader's, unless the labels of a drawing skip `i`.
    pub lettering: Lettering,
}

/// Whether this starts a record that brings its own board, and is read as a whole.
pub fn is_document(text: &str) -> bool {
    saved::has_sign(text) || psq::has_sign(text) || sgf::has_sign(text)
}

/// Every game of a [document](is_document).
pub fn read_document(context: Context, text: &str) -> Result<Vec<Reading>> {
    let records = if sgf::has_sign(text) {
        sgf::read(context, text)?
    } else if psq::has_sign(text) {
        psq::read(context, text)?
    } else {
        vec![saved::read_record(context, text)?]
    };
    Ok(records.into_iter().map(|record| reading(context, record)).collect())
}

/// One game, or one position as a game with no moves. The text is [tidy](text::tidy).
pub fn read(context: Context, text: &str) -> Result<Reading> {
    if is_document(text) {
        let games = <[Reading; 1]>::try_from(read_document(context, text)?);
        let several = |all: Vec<_>| syntax(format!("this holds {} games: give one", all.len()));
        return games.map(|[only]| only).or_else(several);
    } else if json::has_sign(text) {
        let (context, board) = json::unwrap(context, text)?;
        return read(context, &board);
    }
    let text = without_comments(context.marks, text);
    match text.trim_matches(['\r', '\n']) {
        lines if lines.contains(['\r', '\n']) => read_lines(context, lines),
        line => Ok(reading(context, read_line(context, line)?)),
    }
}

/// A comment runs from a `#` at the start of a line, or after a space or tab, to the line's end.
/// The two characters `\n`, as programs print them, are a line end too.
pub fn without_comments<'a>(marks: &Marks, text: &'a str) -> Cow<'a, str> {
    if !text.contains(['#', '\\']) || marks.has("#") {
        return text.into();
    }
    let text = text.replace("\\n", "\n");
    let kept = text::lines(&text).filter(|line| !line.trim_start().starts_with('#'));
    let uncommented = |line: &str| {
        let comment = [" #", "\t#"].iter().filter_map(|sign| line.find(sign)).min();
        line[..comment.unwrap_or(line.len())].to_owned()
    };
    kept.map(uncommented).collect::<Vec<_>>().join("\n").into()
}

fn reading(context: Context, record: Record) -> Reading {
    Reading { record, lettering: context.reader.lettering }
}

fn read_line(context: Context, line: &str) -> Result<Record> {
    // Large files are mostly in the usual form, which has no room for words or moves.
    if line.bytes().all(|byte| b"xo./".contains(&byte)) {
        return rows::read(context, line)?.record(context);
    }
    let (context, line) = caption::split_off(context, line)?;
    if moves::has_sign(context, line) {
        return moves::read(context, line);
    } else if array::has_sign(line) {
        return array::read(context, line)?.record(context);
    }
    let (board, label) = split_label(context.marks, line);
    let context = match label {
        "" => context,
        _ => context.stating(caption::read(context.marks, label, true)?)?,
    };
    let read = |text: &str| rows::read(context, text.trim_matches('"'));
    match read(board) {
        Err(_) if has_other_columns(context, line) => needs(Setting::Columns, caption::NO_HEADER),
        sketch => sketch?.record(context),
    }
}

/// Parts a board from the one label that may follow it, and from a spreadsheet's padding.
fn split_label<'a>(marks: &Marks, line: &'a str) -> (&'a str, &'a str) {
    let unpadded = line.trim_end_matches(SEPARATORS);
    let quoted = unpadded.strip_suffix('"').and_then(|start| start.rfind('"'));
    let split = unpadded[..quoted.unwrap_or(unpadded.len())].rfind(SEPARATORS);
    let (board, label) = unpadded.split_at(split.unwrap_or(unpadded.len()));
    let label = label.get(1..).unwrap_or_default().trim_matches('"');
    let is_cells = marks.symbol(label).is_some() || marks.read_run(label).is_ok();
    match split {
        None if marks.symbol(board).is_none() => (board, ""),
        Some(_) if !is_cells && !label.contains('/') => (board, label),
        _ => (line, ""),
    }
}

/// Whether some of the line's fields would be a board without the rest, or could be its header.
fn has_other_columns(context: Context, line: &str) -> bool {
    let fields = line.split(SEPARATORS).map(|field| field.trim_matches('"'));
    let is_cell = |field: &&str| context.marks.symbol(field).is_some();
    let is_board = |field| !is_cell(&field) && rows::read(context, field).is_ok();
    let names: HashSet<&str> = fields.clone().collect();
    line.contains(SEPARATORS)
        && (fields.clone().any(is_board) || fields.filter(is_cell).count() >= 9 || names.len() >= 9)
}

/// A board or a game on several lines, perhaps with captions above and below.
fn read_lines(mut context: Context, text: &str) -> Result<Reading> {
    let (marks, lines): (_, Vec<&str>) = (context.marks, text::lines(text).collect());
    let is_caption = |line: &&str| line.is_empty() || caption::has_sign(marks, line);
    let start = lines.iter().position(|line| !is_caption(line)).unwrap_or(lines.len());
    let end = match lines.get(start) {
        Some(first) if !array::has_sign(first) => lines.iter().rposition(|line| !is_caption(line)),
        _ => None,
    };
    let end = end.map_or(lines.len(), |last| last + 1);
    let captions = lines[..start].iter().chain(&lines[end..]).filter(|line| !line.is_empty());
    let are_ours = captions.clone().any(|line| caption::is_ours(line));
    for line in captions {
        context = context.stating(caption::read(marks, line, are_ours)?)?;
    }
    let (lines, text) = (&lines[start..end], lines[start..end].join("\n"));
    if lines.len() < 2 || moves::has_names(marks, &text) || array::has_sign(&text) {
        return Ok(reading(context, read_line(context, &text)?));
    }
    let (sketch, skips_i) = drawing::read(context, lines)?;
    let lettering = if skips_i { Lettering::SkipI } else { context.reader.lettering };
    Ok(Reading { record: sketch.record(context)?, lettering })
}
