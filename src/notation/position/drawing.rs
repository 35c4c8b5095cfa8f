//! A board on several lines: bare rows, or rows with rules, a frame or labels.
//!
//! ```text
//!     a   b   c        X | O |          ┌───┬───┬───┐        0 1 2
//!   +---+---+---+     ---+---+---       │ X │ O │ 3 │      0 X O .
//! 1 | X | O | . |        | X |          ├───┼───┼───┤      1 . X .
//! ```
//!
//! The parts come off in turn: the rules, the labels, and the frame.

use super::labels::{self, Axis};
use super::rows::{self, SEPARATORS, UNCLEAR_BLANKS};
use super::sketch::Sketch;
use crate::notation::Marks;
use crate::notation::context::Context;
use crate::notation::error::{Result, Setting, needs, syntax};
use crate::notation::marks::Symbol;

const DASHES: [char; 2] = ['-', '_'];

/// Whether the line is labels, a rule, or a row, and so may be a part of a drawing.
pub fn is_part(marks: &Marks, line: &str) -> bool {
    let has_walls = line.contains(['|', '│']);
    let line = plain(marks, line);
    let is_cells = |text: &str| text.split([' ', '|']).all(|word| marks.read_run(word).is_ok());
    let (label, rest) = labels::split_label(&line);
    let words = || line.split([' ', '|']);
    let is_numbered = line.contains([' ', '|'])
        && words().all(|word| marks.read_field(word).is_ok())
        && words().filter_map(|word| word.parse::<u16>().ok()).is_sorted_by(|a, b| a < b);
    is_strokes(&line)
        || is_cells(&line)
        || label.len() <= 2
            && !rest.trim().is_empty()
            && is_cells(rest.trim_end().trim_end_matches(label))
        || Axis::across(marks, &line).is_some()
        || is_numbered
        || has_walls && !marks.has_words(&line)
}

/// The board, and whether its labels skip `i`.
pub fn read(context: Context, lines: &[&str]) -> Result<(Sketch, bool)> {
    let (marks, is_sized) = (context.marks, context.facts.width.is_some());
    if lines.iter().any(|line| line.is_empty() || line.contains('/')) {
        return syntax("this looks like several boards, and one is wanted");
    }
    let is_listed = lines.iter().any(|line| line.contains(&SEPARATORS[..3]));
    let lines: Vec<String> = lines.iter().map(|line| plain(marks, line)).collect();
    let (mut rows, rule) = without_rules(context, &lines)?;
    let across = labels::strip_columns(marks, &mut rows)?;
    let down = labels::strip_rows(marks, &mut rows);
    let has_walls = rows.iter().any(|row| row.contains('|'));

    // The drawing may show its own width: by its labels, by the parts of a rule, or by a frame.
    let parts =
        rule.map(|rule| rule.split(['+', '|']).filter(|it| it.contains(['-', '='])).count());
    let mut inner = context;
    inner.facts.width = (across.map(|axis| axis.length))
        .or(context.facts.width)
        .or(parts.filter(|&parts| parts > 1 && has_walls));
    let sketch = match inside_frame(&rows) {
        Some(inside) => rows::cut(inner, &inside).or_else(|_| {
            inner.facts.width.get_or_insert(inside.len());
            rows::cut(inner, &inside)
        }),
        None => rows::cut(inner, &rows),
    }?;

    let (width, height) = (sketch.width, sketch.height);
    if !(is_sized || across.is_some() && down.is_some()) {
        // Blank lines may be padding. With its ends trimmed, `X O  ` looks like a row of three.
        let may_be_padded = sketch.is_blank_row(0) && rule.is_some_and(|rule| rule.contains('|'))
            || (is_listed || !has_walls)
                && (sketch.is_blank_row(0) || sketch.is_blank_row(height - 1));
        let may_be_trimmed = !has_walls
            && rows.iter().all(|row| row.len() == width && !row.ends_with(' '))
            && (1..width).step_by(2).all(|at| sketch.column(at).all(|it| it == Symbol::Blank));
        if width.min(height) < 3 {
            let cause = format!("this drawing would be only {width}x{height}: if it is, say so");
            return needs(Setting::Board, cause);
        } else if may_be_trimmed || may_be_padded && !sketch.is_square() {
            return needs(Setting::Board, UNCLEAR_BLANKS);
        }
    }
    let skips_i = across.into_iter().chain(down).any(|axis| axis.skips_i);
    Ok((labels::orient(&sketch, across, down)?, skips_i))
}

/// The other lines, and the first rule. The trouble is that a dash is also a free cell.
fn without_rules<'a>(
    context: Context,
    lines: &'a [String],
) -> Result<(Vec<&'a str>, Option<&'a str>)> {
    if context.facts.height == Some(lines.len()) {
        return Ok((lines.iter().map(String::as_str).collect(), None));
    }
    let others = || lines.iter().filter(|line| !is_strokes(line));
    let cells_touch = !lines.iter().any(|line| line.contains([' ', '|', '.', '·']));
    let is_sure_rule = |line: &str| {
        let is_long = line.contains("--") || line.contains("__");
        is_strokes(line)
            && (line.contains(['+', '=', ':']) && !context.marks.has("+")
                || is_long && !cells_touch)
    };
    // In `X|O|X` over `-|-|-`, the dashes are a rule if they are every second line and no cell.
    let alternate = lines.len() >= 5
        && lines.iter().zip([false, true].iter().cycle()).all(|(it, &odd)| is_strokes(it) == odd)
        && !others().any(|line| line.contains(DASHES));
    if alternate && cells_touch && context.facts.height.is_none() && lines[0].len() == lines.len() {
        return needs(Setting::Board, "the dashes could be rules, or free cells: give the size");
    }
    let is_rule = |line: &&String| is_sure_rule(line) || alternate && is_strokes(line);
    let rule = lines.iter().find(is_rule);
    let indent = rule.map_or(0, |rule| rule.len() - rule.trim_start().len());
    // Labels apart, rules part every row from the next, or only the first from the rest.
    let is_row = |line: &&String| Axis::across(context.marks, line).is_none();
    let bands = lines.split(|line| is_rule(&line)).map(|band| band.iter().filter(is_row).count());
    let bands: Vec<usize> = bands.filter(|&rows| rows > 0).collect();
    if !matches!(bands[..], [_] | [1, _]) && bands.iter().any(|&rows| rows > 1) {
        return syntax("a cell of this drawing is more than one line tall: draw one line a row");
    }
    let unindented = |line: &'a String| {
        line.get(..indent).filter(|it| it.trim().is_empty()).map_or(&**line, |_| &line[indent..])
    };
    let rows = lines.iter().filter(|line| !is_rule(line)).map(unindented).collect();
    Ok((rows, rule.map(String::as_str)))
}

/// The rows without their frame, if they have one and no walls between the cells.
fn inside_frame<'a>(rows: &[&'a str]) -> Option<Vec<&'a str>> {
    let inside = |row: &&'a str| {
        let inside = row.trim_start().strip_prefix('|')?;
        let inside = inside.trim_end().strip_suffix('|').unwrap_or(inside);
        // `  | X |  ` is three cells, of which only the middle one is marked.
        let least = if row.starts_with('|') { 3 } else { 6 };
        (inside.len() >= least && !inside.contains('|')).then_some(inside)
    };
    rows.iter().map(inside).collect()
}

pub fn is_strokes(line: &str) -> bool {
    line.contains(['-', '_', '=', '+']) && line.chars().all(|stroke| "-_=+:| ".contains(stroke))
}

/// The line with `|`, `-` and `+` for its walls and strokes, and no emphasis round its marks.
fn plain(marks: &Marks, line: &str) -> String {
    let in_ascii = |character: char| match character {
        _ if marks.has(character.encode_utf8(&mut [0; 4])) => character,
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' | '｜' | ',' | ';' | '\t' => '|',
        '─' | '━' | '═' | '┄' | '┈' | '╌' | '–' | '—' | '―' | '‾' => '-',
        '\u{2500}'..='\u{257f}' => '+',
        '[' | ']' | '(' | ')' | '*' => ' ',
        other => other,
    };
    line.chars().map(in_ascii).collect()
}
