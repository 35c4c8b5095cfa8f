//! Positions as `x.o/.x./...`, and in the other ways that people write them.

mod array;
pub(super) mod fields;
pub(super) mod grid;
mod rows;

use std::fmt::{self, Write};
use std::str::FromStr;

use super::BoardSpec;
use crate::{BoardError, Player, Position, Unreachable};

/// Why some text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// The text has none of the forms, or does not fit the given board. The message says how.
    #[error("{0}")]
    Syntax(String),
    /// The text could mean more than one position. The message says why.
    #[error("{0}")]
    Ambiguous(String),
    /// The rows do not make a board.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// No game reaches the position.
    #[error("no game reaches this position: {0}")]
    Unreachable(#[from] Unreachable),
}

impl BoardSpec {
    /// Reads a position. Its rows give the size, which must agree with this one's if it has one.
    ///
    /// A cell is `x` or `o` in either case, or one of `.`, `-`, `_`, `b`, `e` and a space if it is
    /// free. Rows end at `/` or a line end. Commas, semicolons, tabs or `|` may part the cells. A
    /// JSON array of rows also works, and so does one run of cells, which is square unless a size
    /// was given.
    ///
    /// ```
    /// use noughts::notation::BoardSpec;
    ///
    /// for text in ["XO-\n-X-\n---", "x,o,b,b,x,b,b,b,b", r#"["xo ", " x ", "   "]"#] {
    ///     assert_eq!(BoardSpec::default().parse_position(text)?.to_string(), "xo./.x./...");
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse_position(self, text: &str) -> Result<Position, ParsePositionError> {
        let text = text.trim_start_matches('\u{feff}');
        let grid =
            if text.trim_start().starts_with('[') { array::read(text)? } else { rows::read(text)? };
        grid.into_position(self)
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
