//! Cells by name: `b2`.

use std::fmt;
use std::str::FromStr;

use super::quote;
use crate::{Board, Cell};

/// Why some text does not name a cell.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseCellError {
    /// There is no text.
    #[error("no cell was given")]
    Empty,
    /// The text has none of the forms.
    #[error("{} is not a cell", quote(.0))]
    Syntax(String),
    /// The text names a cell past the edge.
    #[error("{} is off the board", quote(.0))]
    OffBoard(String),
}

/// The letters of a column counted from 0: `a` to `z`, then `aa`.
pub fn column_name(column: usize) -> String {
    let mut name = if column < 26 { String::new() } else { column_name(column / 26 - 1) };
    name.push(char::from(b'a' + (column % 26) as u8));
    name
}

/// A run of digits. One too large to hold is still a number, and off every board.
pub(super) fn parse_digits(text: &str) -> Option<usize> {
    (!text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| text.parse().unwrap_or(usize::MAX))
}

pub(super) fn parse_name(text: &str, board: Board) -> Result<Cell, ParseCellError> {
    if text.is_empty() {
        return Err(ParseCellError::Empty);
    }
    let (letters, digits) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
    let (1..=2, Some(row_from_1)) = (letters.len(), parse_digits(digits)) else {
        return Err(ParseCellError::Syntax(text.to_owned()));
    };
    let column_from_1 = letters
        .bytes()
        .fold(0, |sum, letter| sum * 26 + usize::from(letter.to_ascii_lowercase() - b'a') + 1);
    row_from_1
        .checked_sub(1)
        .and_then(|row| board.cell(row, column_from_1 - 1))
        .ok_or_else(|| ParseCellError::OffBoard(text.to_owned()))
}

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse_name(text.trim(), Board::LARGEST)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", column_name(self.column()), self.row() + 1))
    }
}
