//! Cells by number, as players type them.

use super::cell::{Lettering, ParseCellError, Parsed, parse_digits};
use crate::{Board, Cell};

/// How cells are numbered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Numbering {
    /// From 0 at the top left, row by row.
    #[default]
    From0,
    /// From 1 at the top left, row by row.
    From1,
    /// From 1 at the bottom left, like a numeric keypad.
    Numpad,
}

impl Numbering {
    /// The number that picks this cell of the board.
    pub fn number(self, board: Board, cell: Cell) -> usize {
        self.row_order(board, cell.row()) * board.width() + cell.column() + self.first()
    }

    /// Reads a typed move: a name (`b2`), a cell number (`4`), or a row and column (`1 1`, `1,1`,
    /// and on boards of up to nine cells `11`).
    pub fn parse_cell(self, board: Board, text: &str) -> Result<Cell, ParseCellError> {
        Lettering::Alphabet.parse_cell(self, board, text)
    }

    /// `None` if the text is not numbers, and `Some(None)` if they are off the board.
    fn parse_number(self, board: Board, text: &str) -> Option<Option<Cell>> {
        let number = |text: &str| parse_digits(text.trim());
        Some(match text.split_once(',').or_else(|| text.split_once(char::is_whitespace)) {
            Some((row, column)) => self.by_row_and_column(board, number(row)?, number(column)?),
            None if text.len() == 2 && board.cell_count() <= 9 => {
                self.by_row_and_column(board, number(text)? / 10, number(text)? % 10)
            }
            None => self.by_number(board, number(text)?),
        })
    }

    fn by_number(self, board: Board, number: usize) -> Option<Cell> {
        let index = number.checked_sub(self.first()).filter(|&index| index < board.cell_count())?;
        board.cell(self.row_order(board, index / board.width()), index % board.width())
    }

    fn by_row_and_column(self, board: Board, row: usize, column: usize) -> Option<Cell> {
        board.cell(row.checked_sub(self.first())?, column.checked_sub(self.first())?)
    }

    fn first(self) -> usize {
        usize::from(self != Self::From0)
    }

    /// Where a row comes in the count. This is its own inverse.
    fn row_order(self, board: Board, row: usize) -> usize {
        if self == Self::Numpad { (board.height() - 1).saturating_sub(row) } else { row }
    }
}

impl Lettering {
    /// Reads a move as [`Numbering::parse_cell`] does, with names in these letters.
    pub fn parse_cell(self, numbering: Numbering, board: Board, text: &str) -> Parsed {
        let text = text.trim();
        match numbering.parse_number(board, text) {
            Some(cell) => cell.ok_or_else(|| ParseCellError::OffBoard(text.to_owned())),
            None => self.parse_name(board, text),
        }
    }
}
