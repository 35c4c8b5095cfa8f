//! Headers that name the squares of 3×3, so that their columns may come in any order.
//!
//! Names such as `a1` are not followed: some people letter the columns, and others the rows.

use crate::Position;
use crate::notation::position::fields;
use crate::notation::position::grid::Grid;
use crate::notation::{BoardSpec, ParsePositionError};

const ROWS: [&str; 3] = ["top", "middle", "bottom"];
const COLUMNS: [&str; 3] = ["left", "middle", "right"];

/// The column that holds each square, in reading order.
#[derive(Clone, Copy, Debug)]
pub struct Shuffle([usize; 9]);

impl Shuffle {
    /// `None` unless the header names all nine squares, other than side by side in reading order.
    pub fn of_header(line: &str) -> Option<Self> {
        let squares: Vec<_> = fields::split(line).ok()?.iter().map(|name| square(name)).collect();
        let mut columns = [0; 9];
        for (index, column) in columns.iter_mut().enumerate() {
            *column = squares.iter().position(|&square| square == Some(index))?;
        }
        columns.windows(2).any(|pair| pair[1] != pair[0] + 1).then_some(Self(columns))
    }

    pub fn read(self, spec: BoardSpec, line: &str) -> Result<Position, ParsePositionError> {
        let (fields, mut grid) = (fields::split(line)?, Grid::default());
        let too_few = || ParsePositionError::Syntax("it has fewer columns than the header".into());
        for row in self.0.chunks(COLUMNS.len()) {
            for &column in row {
                grid.push_field(fields.get(column).ok_or_else(too_few)?)?;
            }
            grid.end_row()?;
        }
        grid.into_position(spec)
    }
}

/// The square that `TL`, `top_left` or `Top-left-square` names, counted in reading order.
fn square(name: &str) -> Option<usize> {
    let mut name = name.to_ascii_lowercase();
    name.retain(char::is_alphanumeric);
    let name = name.strip_suffix("square").unwrap_or(&name);
    ROWS.iter().flat_map(|row| COLUMNS.map(|column| (row, column))).position(|(row, column)| {
        name == [row, column].concat() || name == [&row[..1], &column[..1]].concat()
    })
}
