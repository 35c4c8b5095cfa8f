//! Positions as rows of characters, with or without separators between the cells.

use super::ParsePositionError;
use super::fields::{self, SEPARATORS};
use super::grid::Grid;

const LINE_ENDS: [char; 2] = ['\r', '\n'];

pub fn read(text: &str) -> Result<Grid, ParsePositionError> {
    let text = text.trim_matches(LINE_ENDS);
    let has_rows = text.contains(['/', '\r', '\n']);
    let separated = text.contains(SEPARATORS);
    let rows = split(text);
    let framed = separated && rows.clone().all(|row| unframed(row).is_some());
    let mut grid = Grid::default();
    for row in rows {
        if separated {
            let row = unframed(row).filter(|_| framed).unwrap_or(row);
            fields::split(row)?.iter().try_for_each(|field| grid.push_field(field))?;
        } else {
            grid.push_characters(row)?;
        }
        if has_rows {
            grid.end_row()?;
        }
    }
    Ok(grid)
}

/// A `/` may also end the last row, or come just before a line end.
fn split(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(LINE_ENDS).flat_map(|line| line.split_terminator('/'))
}

/// The inside of a row drawn as `|x| |o|`. In `|x|` and `|x||`, the outer bars part blank cells.
fn unframed(row: &str) -> Option<&str> {
    let inside = row.strip_prefix('|')?.strip_suffix('|')?;
    (inside.contains('|') && !inside.split('|').any(str::is_empty)).then_some(inside)
}
