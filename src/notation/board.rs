//! Boards as `N`, `WxH` or `W,H,K`.

use std::fmt;
use std::str::FromStr;

use super::{ParsePositionError, quote};
use crate::{Board, BoardError};

pub(super) const GOMOKU_K: usize = 5;

/// What a user has said about a board. The size, k or both may be left open.
///
/// ```
/// use noughts::notation::BoardSpec;
///
/// let spec: BoardSpec = "7x6".parse()?;
/// assert_eq!(spec.board()?.k(), 6);
/// assert_eq!(spec.with_k(4).board()?.to_string(), "7,6,4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardSpec {
    pub(super) size: Option<(usize, usize)>,
    pub(super) k: Option<usize>,
}

/// Why some text is not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// The text has none of the forms.
    #[error("{} is not a board: write N, WxH or W,H,K, such as 4, 7x6 or 15,15,5", quote(.0))]
    Syntax(String),
    /// The numbers are out of range.
    #[error(transparent)]
    Board(#[from] BoardError),
}

impl BoardSpec {
    /// The same size with `k` in a row.
    #[must_use]
    pub fn with_k(self, k: usize) -> Self {
        Self { k: Some(k), ..self }
    }

    /// The board by the classic rule: 3×3 unless a size was given, with k the shorter side unless it
    /// was given.
    pub fn board(self) -> Result<Board, BoardError> {
        let (width, height) = self.size.unwrap_or(Board::CLASSIC.size());
        Board::new(width, height, self.k.unwrap_or(width.min(height)))
    }

    /// Like [`board`](Self::board), but k is never assumed where the shorter side is over 5. People
    /// who leave it out there mostly mean five in a row.
    pub fn unambiguous_board(self) -> Result<Board, ParsePositionError> {
        match self.board()? {
            board if self.k.is_none() && board.k() > GOMOKU_K => {
                Err(ParsePositionError::UnstatedK(board))
            }
            board => Ok(board),
        }
    }
}

impl From<Board> for BoardSpec {
    fn from(board: Board) -> Self {
        Self { size: Some(board.size()), k: Some(board.k()) }
    }
}

impl FromStr for BoardSpec {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers: Result<Vec<usize>, _> =
            text.splitn(4, ['x', 'X', '×', ',']).map(|part| part.trim().parse()).collect();
        let (size, k) = match numbers.as_deref() {
            Ok(&[side]) => ((side, side), None),
            Ok(&[width, height]) => ((width, height), None),
            Ok(&[width, height, k]) => ((width, height), Some(k)),
            _ => return Err(ParseBoardError::Syntax(text.to_owned())),
        };
        let spec = Self { size: Some(size), k };
        spec.board()?;
        Ok(spec)
    }
}

impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(text.parse::<BoardSpec>()?.board()?)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{},{},{}", self.width(), self.height(), self.k()))
    }
}
