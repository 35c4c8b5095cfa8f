//! Why some text is refused, and what would settle it.

use crate::{Board, BoardError, Player, Unreachable};

pub(super) type Result<T> = std::result::Result<T, ParsePositionError>;

/// Why some text is not a position or a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// The text has none of the forms, or does not fit the given board. The message says how.
    #[error("{0}")]
    Syntax(String),
    /// The text cannot be read without this setting. The message says why.
    #[error("{1}")]
    Needs(Setting, String),
    /// Nothing states k on a large board. This is the board by the classic rule.
    #[error("nothing says how many in a row win on this {}x{} board", .0.width(), .0.height())]
    UnstatedK(Board),
    /// A fault, and the line or game of a file that it is in.
    #[error("{0}: {1}")]
    At(String, Box<Self>),
    /// The rows do not make a board.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// No game reaches the position.
    #[error("no game reaches this position: {0}")]
    Unreachable(#[from] Unreachable),
}

/// Something that a [`Reader`](super::Reader) can be told. A front end names its own flag for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setting {
    /// The board's size.
    Board,
    /// How many in a row win.
    K,
    /// Whose turn it is.
    ToMove,
    /// What is written for X, O and a free cell.
    Marks,
    /// Which columns of a file hold the board.
    Columns,
    /// How cells are numbered.
    Numbering,
    /// Whether the columns skip `i`.
    Lettering,
}

impl ParsePositionError {
    /// The setting that might let the same text be read.
    pub fn setting(&self) -> Option<Setting> {
        match *self {
            Self::Needs(setting, _) => Some(setting),
            Self::At(_, ref cause) => cause.setting(),
            Self::UnstatedK(_) | Self::Board(BoardError::InARow { .. }) => Some(Setting::K),
            // These two would be in order if O had begun.
            Self::Unreachable(Unreachable::MoveAfterWin(Player::X)) => Some(Setting::ToMove),
            Self::Unreachable(Unreachable::MarkCounts { x, o }) if o == x + 1 => {
                Some(Setting::ToMove)
            }
            _ => None,
        }
    }

    /// Where nothing states k on a large board, the k that a full side would be.
    pub fn full_side(&self) -> Option<usize> {
        match self {
            Self::UnstatedK(board) => Some(board.k()),
            Self::At(_, cause) => cause.full_side(),
            _ => None,
        }
    }
}

pub(super) fn syntax<T>(cause: impl Into<String>) -> Result<T> {
    Err(ParsePositionError::Syntax(cause.into()))
}

pub(super) fn needs<T>(setting: Setting, cause: impl Into<String>) -> Result<T> {
    Err(ParsePositionError::Needs(setting, cause.into()))
}
