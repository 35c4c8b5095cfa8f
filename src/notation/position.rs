//! Positions as `x.o/.x./...`.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::BoardSpec;
use crate::{BoardError, Player, Position, Unreachable};

/// Why some text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// A character is neither a mark nor a free cell.
    #[error("{0:?} is not a cell: write x, o, or . for a free one")]
    Character(char),
    /// The rows differ in length from each other or from the given board.
    #[error("the rows do not all fit one board")]
    Shape,
    /// The rows do not make a board.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// No game reaches the position.
    #[error("no game reaches this position: {0}")]
    Unreachable(#[from] Unreachable),
}

impl BoardSpec {
    /// Reads a position. Its rows give the size, which must agree with this one's if it has one.
    pub fn parse_position(self, text: &str) -> Result<Position, ParsePositionError> {
        let mark = |character: char| match character {
            'x' => Ok(Some(Player::X)),
            'o' => Ok(Some(Player::O)),
            '.' => Ok(None),
            other => Err(ParsePositionError::Character(other)),
        };
        let rows: Vec<Vec<Option<Player>>> =
            text.split('/').map(|row| row.chars().map(mark).collect()).collect::<Result<_, _>>()?;
        let (width, height) = (rows[0].len(), rows.len());
        if rows.iter().any(|row| row.len() != width)
            || self.size.is_some_and(|size| size != (width, height))
        {
            return Err(ParsePositionError::Shape);
        }
        let board = self.board_sized(width, height)?;
        Ok(Position::from_marks(board, |cell| rows[cell.row()][cell.column()])?)
    }
}

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        BoardSpec::default().parse_position(text)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.board().cells() {
            if cell.column() == 0 && cell.row() > 0 {
                f.write_char('/')?;
            }
            f.write_char(match self.mark(cell) {
                Some(Player::X) => 'x',
                Some(Player::O) => 'o',
                None => '.',
            })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self}, k={})", self.board().k())
    }
}
