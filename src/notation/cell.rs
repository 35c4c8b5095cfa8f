//! Cells by name: `b2`.

use std::fmt;
use std::str::FromStr;

use super::quote;
use crate::{Board, Cell};

pub(super) type Parsed = Result<Cell, ParseCellError>;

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

/// How columns are lettered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lettering {
    /// `a` to `z`, then `aa`.
    #[default]
    Alphabet,
    /// The same with no `i`, as on a Go board. The ninth column is `j`.
    SkipI,
}

/// The column that is `i` in the alphabet.
const I: usize = 8;

impl Lettering {
    /// The letters of a column counted from 0.
    pub fn column(self, column: usize) -> String {
        column_name(column + usize::from(self == Self::SkipI && column >= I))
    }

    /// A cell's name, such as `b2`.
    pub fn name(self, cell: Cell) -> String {
        format!("{}{}", self.column(cell.column()), cell.row() + 1)
    }

    pub(crate) fn parse_name(self, board: Board, text: &str) -> Parsed {
        let (column, row_from_1) = match split_name(text) {
            Some(parts) => parts,
            None if text.is_empty() => return Err(ParseCellError::Empty),
            None => return Err(ParseCellError::Syntax(text.to_owned())),
        };
        let column = match (self, column) {
            (Self::SkipI, I) => None,
            (Self::SkipI, I..) => Some(column - 1),
            _ => Some(column),
        };
        let cell = row_from_1.checked_sub(1).zip(column).and_then(|(row, at)| board.cell(row, at));
        cell.ok_or_else(|| ParseCellError::OffBoard(text.to_owned()))
    }
}

/// The letters of a column counted from 0: `a` to `z`, then `aa`.
pub fn column_name(column: usize) -> String {
    let mut name = if column < 26 { String::new() } else { column_name(column / 26 - 1) };
    name.push(char::from(b'a' + (column % 26) as u8));
    name
}

/// The inverse of [`column_name`], in either case.
pub(super) fn parse_letters(text: &str) -> Option<usize> {
    let add = |sum, letter: u8| sum * 26 + usize::from(letter.to_ascii_lowercase() - b'a') + 1;
    (matches!(text.len(), 1 | 2) && text.bytes().all(|byte| byte.is_ascii_alphabetic()))
        .then(|| text.bytes().fold(0, add) - 1)
}

/// A run of digits. One too large to hold is still a number, and off every board.
pub(super) fn parse_digits(text: &str) -> Option<usize> {
    (!text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| text.parse().unwrap_or(usize::MAX))
}

/// The letters and the digits of a name, as numbers.
pub(super) fn split_name(text: &str) -> Option<(usize, usize)> {
    let (letters, digits) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
    parse_letters(letters).zip(parse_digits(digits))
}

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Lettering::Alphabet.parse_name(Board::LARGEST, text.trim())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Lettering::Alphabet.name(*self))
    }
}
