//! Cutting rows into cells. The trouble is that a blank may be a free cell, or only spacing.

use super::sketch::Sketch;
use crate::notation::Marks;
use crate::notation::context::Context;
use crate::notation::error::{Result, Setting, needs};
use crate::notation::marks::Symbol;

/// What may stand between the cells of a row, or between the columns of a file.
pub const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
pub const UNCLEAR_BLANKS: &str = "the blanks could be free cells, or only spacing: give the board's size, or write . for a free cell";

/// Whether the text starts with a row and a `/`.
pub fn has_sign(marks: &Marks, text: &str) -> bool {
    text.split_once('/').is_some_and(|(row, _)| !row.is_empty() && !marks.has_words(row))
}

/// Reads the usual form, which is rows with `/` between them, or one run of cells.
pub fn read(context: Context, text: &str) -> Result<Sketch> {
    let marks = context.marks;
    if text.contains('/') {
        let sketch = cut(context, &text.split_terminator('/').collect::<Vec<_>>())?;
        // After the last `/` may have stood a row of blanks, which has been trimmed away.
        let is_whole = sketch.height == 1 || sketch.is_square() || sketch.shows_free_cells();
        return match text.ends_with('/') && !is_whole && context.facts.height.is_none() {
            true => needs(Setting::Board, UNCLEAR_BLANKS),
            false => Ok(sketch),
        };
    } else if text.contains(SEPARATORS) {
        let fields = text.split(SEPARATORS).map(|field| marks.read_field(field));
        let mut cells = fields.collect::<Result<Vec<_>>>()?;
        // Where free cells are written, empty fields at the end are a spreadsheet's padding.
        let written = cells.iter().rposition(|&it| it != Symbol::Blank).map_or(0, |last| last + 1);
        if !cells[..written].contains(&Symbol::Blank) && cells.contains(&Symbol::Free) {
            cells.truncate(written.max(9));
        }
        return Sketch::of_run(context, cells);
    }
    let tight = marks.read_run(text).and_then(|cells| Sketch::of_run(context, cells));
    if !text.contains(' ') {
        return tight;
    }
    let spaced = words(marks, text).and_then(|cells| Sketch::of_run(context, cells));
    let spaced = spaced.and_then(|it| match it.shows_free_cells() || !text.trim().contains("  ") {
        true => Ok(it),
        false => tight.clone(),
    });
    // A row such as `X . O . X` has nine characters, and is no 3x3 board.
    let is_spaced_out = text.split(' ').all(|word| word.chars().count() < 2);
    match (tight, spaced) {
        (_, spaced) if !marks.allow_spaces() => spaced,
        (Ok(tight), Ok(spaced)) if tight != spaced => needs(Setting::Board, UNCLEAR_BLANKS),
        (Ok(tight), spaced) if is_spaced_out && tight.shows_free_cells() => spaced,
        (Err(_), Ok(spaced)) => Ok(spaced),
        (tight, _) => tight,
    }
}

pub fn cut(context: Context, rows: &[&str]) -> Result<Sketch> {
    if rows.iter().any(|row| row.contains(SEPARATORS)) {
        cut_at_separators(context, rows)
    } else {
        cut_at_spaces(context, rows)
    }
}

/// A blank column at either side may be free cells, or lie outside a frame.
fn cut_at_separators(context: Context, rows: &[&str]) -> Result<Sketch> {
    let cells = |row: &&str| row.split(SEPARATORS).map(|it| context.marks.read_field(it)).collect();
    let all = Sketch::of_rows(rows.iter().map(cells))?;
    let count = all.width;
    let [left, right] = [0, count - 1].map(|at| usize::from(all.is_blank_column(at)));
    let inside = left..count - right;
    let has_frame = |row: &&str| row.starts_with('|') && row.ends_with('|') && !row.contains("||");
    let has_margins = all.shows_free_cells() || rows.iter().all(has_frame);
    match context.facts.width {
        Some(width) if inside.len() == width => Ok(all.columns(inside, 1)),
        Some(width) if inside.len() > width || width >= count => Ok(all),
        None if has_margins && inside.len() >= 3 => Ok(all.columns(inside, 1)),
        None if all.is_square() && !has_margins || inside.len() == count => Ok(all),
        _ => needs(Setting::Board, UNCLEAR_BLANKS),
    }
}

fn cut_at_spaces(context: Context, rows: &[&str]) -> Result<Sketch> {
    let marks = context.marks;
    let tight = Sketch::of_rows(rows.iter().map(|row| marks.read_run(row)));
    if !rows.iter().any(|row| row.contains(' ')) {
        return tight;
    }
    let spaced = Sketch::of_rows(rows.iter().map(|row| words(marks, row)));
    let Some(tight) = tight.as_ref().ok().filter(|_| marks.allow_spaces()) else {
        return if marks.allow_spaces() && spaced.is_err() { tight } else { spaced };
    };
    if let Some(width) = context.facts.width {
        let mut readings = spaced.into_iter().chain(every_other_column(tight));
        return Ok(readings.find(|it| it.width == width).unwrap_or_else(|| tight.clone()));
    }
    // Spacing and indents leave whole columns blank.
    let may_be_tight = tight.is_square() || !(0..tight.width).any(|at| tight.is_blank_column(at));
    let spaced =
        spaced.ok().filter(|it| it.width >= 3 && (it.is_square() || it.shows_free_cells()));
    match (may_be_tight, spaced) {
        (true, None) => Ok(tight.clone()),
        (false, Some(spaced)) => Ok(spaced),
        _ => needs(Setting::Board, UNCLEAR_BLANKS),
    }
}

/// The readings of rows such as `X   O`, which have blanks both for cells and between them.
fn every_other_column(tight: &Sketch) -> impl Iterator<Item = Sketch> {
    let has_gaps_from =
        |gap: usize| (gap..tight.width).step_by(2).all(|at| tight.is_blank_column(at));
    (0..2).filter(move |first| has_gaps_from(1 - first)).map(|it| tight.columns(it..tight.width, 2))
}

/// The cells of a row in which spaces are only spacing.
fn words(marks: &Marks, row: &str) -> Result<Vec<Symbol>> {
    let cells = |word| marks.read_field(word).map(|it| vec![it]).or_else(|_| marks.read_run(word));
    Ok(row.split_whitespace().map(cells).collect::<Result<Vec<_>>>()?.concat())
}
