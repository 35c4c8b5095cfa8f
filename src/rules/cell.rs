//! A place on a board.

/// A cell, by row and column from the top left, both counted from 0.
///
/// Cells sort in reading order. They parse from and print as names such as `b2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// Callers keep both below [`Board::MAX_SIDE`](super::Board::MAX_SIDE).
    pub(crate) const fn new(row: usize, column: usize) -> Self {
        Self { row: row as u8, column: column as u8 }
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> usize {
        self.column as usize
    }
}
