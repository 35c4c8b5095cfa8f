//! Finding the position among the columns of one line.

use std::borrow::Cow;

use super::header::Shuffle;
use super::likeness::is_like_position;
use crate::Position;
use crate::notation::BoardSpec;
use crate::notation::ParsePositionError::{self, Ambiguous};
use crate::notation::position::fields::{self, SEPARATORS};
use crate::notation::position::grid::{Grid, Symbol, not_a_cell};

type Field<'a> = Cow<'a, str>;
type Parsed = Result<Position, ParsePositionError>;

/// With no size given, fewer cells than this are a board only if they can be nothing else.
const USUAL_CELLS: usize = 9;
/// How many labels may look like cells, as a winner's `x` does, before the size is in doubt.
const LABELS_LIKE_CELLS: usize = 2;

/// What earlier lines have shown of the columns.
#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    columns: usize,
    /// A later line with as many columns has as many, even if one is empty or looks like a cell.
    leading_labels: usize,
    shuffle: Option<Shuffle>,
}

impl Layout {
    pub fn follow_header(&mut self, line: &str) {
        self.shuffle = Shuffle::of_header(line).or(self.shuffle);
    }
}

/// The position on a line, or `None` if the line is empty.
pub fn read(spec: BoardSpec, line: &str, layout: &mut Layout) -> Option<Parsed> {
    let parsed = find(spec, line, layout);
    // Spaces are free cells, so enough of them are an empty board. Bare separators are not.
    let is_filler = |character| matches!(character, ' ' | '"') || SEPARATORS.contains(&character);
    let is_board = |position: &Position| {
        line.trim_start_matches('"').starts_with(' ') && fits(spec, position.board().cell_count())
    };
    (!line.chars().all(is_filler) || parsed.as_ref().is_ok_and(is_board)).then_some(parsed)
}

fn find(spec: BoardSpec, line: &str, layout: &mut Layout) -> Parsed {
    if let Some(shuffle) = layout.shuffle {
        return shuffle.read(spec, line);
    }
    if line.trim_start().starts_with('[') {
        return spec.parse_position(leading_array(line));
    }
    let drawn_with_bars = line.starts_with('|') && line.ends_with('|');
    if drawn_with_bars || !(line.contains(SEPARATORS) || line.contains('"')) {
        return spec.parse_position(line);
    }
    let fields = fields::split(line)?;
    let known = if fields.len() == layout.columns { layout.leading_labels } else { 0 };
    let Some(start) = (known..fields.len()).find(|&index| !is_label(&fields[index..])) else {
        return spec.parse_position(&fields[0]);
    };
    let position = after_labels(spec, &fields, start)?;
    let is_small = spec.size.is_none() && position.board().cell_count() < USUAL_CELLS;
    if is_small && !line.contains(['/', '[', '\n']) && could_hold_more(&fields[start..]) {
        return Err(Ambiguous(
            "this could be a very small board with labels, or a faulty larger one: \
             put / between the rows, or give --board"
                .into(),
        ));
    }
    (layout.columns, layout.leading_labels) = (fields.len(), start);
    Ok(position)
}

/// Whether there are columns enough for a usual board, or the first two could both be rows.
fn could_hold_more(fields: &[Field]) -> bool {
    let are_rows = |a: &str, b: &str| a.len() > 1 && a.len() == b.len() && is_like_position(b);
    fields.len() >= USUAL_CELLS || matches!(fields, [a, b, ..] if are_rows(a, b))
}

fn after_labels(spec: BoardSpec, fields: &[Field], start: usize) -> Parsed {
    let (labels, fields) = fields.split_at(start);
    let (cells, rest) = fields.split_at(fields.iter().take_while(|field| is_cell(field)).count());
    match rest.first() {
        Some(next) if is_row_break(next) => rows_of_columns(spec, fields, cells.len() + 1),
        Some(next) if is_whole_position(next, cells) => spec.parse_position(next),
        // A spreadsheet pads a title with empty columns. They are not an empty board.
        _ if start > 0 && cells.iter().all(|cell| cell.is_empty()) => Err(not_a_cell(&labels[0])),
        _ => cell_to_a_column(spec, cells, rest),
    }
}

/// A line's JSON array, without the labels after it.
fn leading_array(line: &str) -> &str {
    let mut depth = 0;
    let end = line.find(|character| {
        depth += i32::from(character == '[') - i32::from(character == ']');
        character == ']' && depth == 0
    });
    end.map_or(line, |end| &line[..=end])
}

/// One cell at most. Several spaces are more than one.
fn is_cell(field: &str) -> bool {
    Symbol::of_field(field).is_some_and(|symbol| symbol != Symbol::Blank || field.len() < 4)
}

/// Whether the first of these fields is a name or number before the position.
fn is_label(fields: &[Field]) -> bool {
    let [field, rest @ ..] = fields else { return false };
    let text = field.trim();
    // One stray letter is likelier to be a mistyped cell, unless whole rows follow.
    if text.chars().count() == 1 && text.parse::<u8>().is_err() {
        let has_rows =
            |next: &Field| next.contains('/') && !is_row_break(next) && is_like_position(next);
        return rest.first().is_some_and(has_rows);
    }
    // Bob is spelt with nothing but cells.
    let is_name = text.starts_with(char::is_uppercase)
        && (2..USUAL_CELLS).contains(&text.len())
        && text.chars().skip(1).all(char::is_lowercase);
    is_name || !is_cell(field) && !is_like_position(field)
}

/// The last cell of one row and the first of the next, as in `x,o,./.,x,.`.
fn is_row_break(field: &str) -> bool {
    field.split_once('/').is_some_and(|(last, first)| {
        Symbol::of_field(last).is_some() && Symbol::of_field(first).is_some()
    })
}

fn is_whole_position(field: &str, cells_before: &[Field]) -> bool {
    let in_rows = field.contains(['/', '[']);
    is_like_position(field)
        && cells_before.len() <= LABELS_LIKE_CELLS
        && (in_rows || cells_before.iter().all(|cell| cell.is_empty()))
}

fn rows_of_columns(spec: BoardSpec, fields: &[Field], width: usize) -> Parsed {
    let last_break = fields.iter().rposition(|field| is_row_break(field)).unwrap_or(0);
    spec.parse_position(&fields[..fields.len().min(last_break + width)].join(","))
}

fn cell_to_a_column(spec: BoardSpec, cells: &[Field], rest: &[Field]) -> Parsed {
    let cells = without_empty_margins(spec, cells)?;
    let count = match spec.size {
        Some((width, height)) => width * height,
        None => square_count(cells, rest)?,
    };
    if let Some(next) = rest.first().filter(|_| cells.len() < count) {
        return Err(not_a_cell(next));
    }
    let mut grid = Grid::default();
    cells.iter().take(count).try_for_each(|cell| grid.push_field(cell))?;
    grid.into_position(spec)
}

/// Empty columns are free cells, except round a board that is whole without them.
fn without_empty_margins<'a>(
    spec: BoardSpec,
    cells: &'a [Field<'a>],
) -> Result<&'a [Field<'a>], ParsePositionError> {
    let margin = cells.iter().take_while(|cell| cell.is_empty()).count();
    let length = cells[margin..].iter().take_while(|cell| !cell.is_empty()).count();
    let (inside, after) = cells[margin..].split_at(length);
    let least = spec.size.map_or(USUAL_CELLS, |(width, height)| width * height);
    if length == cells.len() || length < least || after.iter().any(|cell| !cell.is_empty()) {
        return Ok(cells);
    }
    if inside.iter().any(|cell| Symbol::of_field(cell) == Some(Symbol::Free)) {
        return Ok(inside);
    }
    match (fits(spec, length), margin > 0 || fits(spec, cells.len())) {
        (false, _) => Ok(cells),
        (true, false) => Ok(inside),
        (true, true) => Err(Ambiguous(
            "the empty columns could be free cells or a margin: write . for a free cell, \
             or delete the margin"
                .into(),
        )),
    }
}

fn fits(spec: BoardSpec, count: usize) -> bool {
    match spec.size {
        Some((width, height)) => count == width * height,
        None => count >= USUAL_CELLS && count.isqrt().pow(2) == count,
    }
}

/// How many leading cells make the board, when only labels can be left over.
fn square_count(cells: &[Field], rest: &[Field]) -> Result<usize, ParsePositionError> {
    let (written, cells) = (cells.iter().filter(|cell| !cell.is_empty()).count(), cells.len());
    let square = cells.isqrt().pow(2);
    let later = rest.iter().filter(|field| is_cell(field) && !field.trim().is_empty()).count();
    let is_clear = match square {
        USUAL_CELLS.. => cells - square + later <= LABELS_LIKE_CELLS,
        _ => (cells, written, later) == (4, 4, 0),
    };
    let one_short = (cells + 1).isqrt().pow(2) == cells + 1;
    match rest.first() {
        _ if is_clear => Ok(square),
        Some(next) if later > 0 || one_short || cells == square => Err(not_a_cell(next)),
        _ => Err(Ambiguous(format!(
            "the size of a board in {cells} columns is unclear: give --board"
        ))),
    }
}
